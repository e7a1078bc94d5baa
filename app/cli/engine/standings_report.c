#include "cli/engine/standings_report.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/engine/crosstable.h"
#include "cli/engine/standings_csv.h"
#include "cli/engine/standings_json.h"
#include "cli/output_json.h"
#include "cli/table.h"
#include "command/output.h"

static bool read_elo(struct span text, double *elo)
{
    enum { MOST_THOUSANDTHS = 1000 * 1000 };
    text = span_trim(text);
    const bool negative = span_starts_with(text, "-");
    int64_t thousandths = 0;
    const bool readable =
        span_to_thousandths(span_after(text, negative), MOST_THOUSANDTHS, &thousandths);
    *elo = (double)(negative ? -thousandths : thousandths) / 1000;
    return readable;
}

dmk_status call_sprt(const struct call *call, struct sprt *sprt, struct fault *fault)
{
    const char *text = call_text(call, "sprt");
    if (text == NULL) {
        return DMK_OK;
    }
    struct span rest = span_of(text);
    if (!read_elo(span_take_until(&rest, ','), &sprt->elo0) || !read_elo(rest, &sprt->elo1) ||
        !sprt_is_set(*sprt)) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "--sprt takes two differences in Elo, the lower first, as in 0,5, not \"{0}\"",
                    as_text(text));
    }
    return DMK_OK;
}

struct figure {
    char text[80];
};

static struct figure elo_figure(const struct tally *tally)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%+.1f ± %.1f", tally_elo(tally),
             tally_elo_margin(tally));
    return figure;
}

static struct figure llr_figure(struct sprt sprt, const struct tally *tally)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%.2f (±%.2f)", sprt_llr(sprt, tally), sprt_bound());
    return figure;
}

struct message standings_in_brief(const struct standings *standings, struct sprt sprt)
{
    const struct tally *tally = &standings->players[0].tally;
    const struct message brief =
        MESSAGE("+{0} ={1} -{2}, Elo {3}", as_number(tally->wins), as_number(tally->draws),
                as_number(tally->losses), as_text(elo_figure(tally).text));
    return sprt_is_set(sprt)
               ? MESSAGE("{0}, LLR {1}", as_message(&brief), as_text(llr_figure(sprt, tally).text))
               : brief;
}

static void write_row(const struct standing *standing, struct buffer *out)
{
    const struct tally *tally = &standing->tally;
    buffer_printf(out, "%6" PRId64 " %6" PRId64 " %6" PRId64 " %6.1f%% %+8.1f %7.1f %9" PRId64,
                  tally->wins, tally->draws, tally->losses, 100 * tally_score(tally),
                  tally_elo(tally), tally_elo_margin(tally), standing->forfeits);
    if (standing->used.moves > 0) {
        buffer_printf(out, " %8.1f", standing_move_ms(standing));
    } else {
        buffer_printf(out, " %8s", "-");
    }
    buffer_printf(out, "  %s\n", standing->name.text);
}

static void print_forfeits(const struct call *call, const struct standing *standing)
{
    const struct message *first = &standing->first_offence;
    const struct message *last = &standing->last_offence;
    output_message(call, MESSAGE("{0} forfeited {1}: {2}", as_text(standing->name.text),
                                 as_count(standing->forfeits, "{0} game", "{0} games"),
                                 as_message(first)));
    if (strcmp(message_words(first, NULL).text, message_words(last, NULL).text) != 0) {
        output_message(call, MESSAGE("  The last time: {0}", as_message(last)));
    }
}

static dmk_status print_tournament(const struct call *call, const struct ranking *ranking,
                                   struct fault *fault)
{
    struct buffer table = {0};
    crosstable_write(ranking, call->language, terminal_columns(STDOUT_FILENO), &table);
    TRY(output_buffer(&table, fault));
    const char *gap = "\n";
    for (int i = 0; i < ranking->count; i++) {
        if (ranking->players[i].standing->forfeits > 0) {
            fputs(gap, stdout);
            gap = "";
            print_forfeits(call, ranking->players[i].standing);
        }
    }
    return DMK_OK;
}

static struct message describe_test(struct sprt sprt, const struct tally *tally)
{
    static const char *const sentences[] = {
        [SPRT_OPEN] = PHRASE("The test needs more games: LLR {0}"),
        [SPRT_H0] = PHRASE("The test accepts H0, the lower figure: LLR {0}"),
        [SPRT_H1] = PHRASE("The test accepts H1, the higher figure: LLR {0}"),
    };
    return MESSAGE(sentences[sprt_judge(sprt, tally)], as_text(llr_figure(sprt, tally).text));
}

dmk_status standings_print(const struct call *call, const struct standings *standings,
                           struct sprt sprt, uint64_t seed, struct fault *fault)
{
    if (call_has(call, "json")) {
        return output_json(standings_json(standings, sprt, seed), fault);
    }
    if (standings_csv_is_printed(call)) {
        return DMK_OK;
    }
    struct ranking ranking;
    ranking_make(&ranking, standings);
    struct buffer rows = {0};
    for (int i = 0; i < ranking.count; i++) {
        write_row(ranking.players[i].standing, &rows);
    }
    output_message(
        call, MESSAGE("  wins  draws losses   score      Elo   ± 95%  forfeits  ms/move  player"));
    TRY(output_buffer(&rows, fault));
    TRY(ranking.count > 2 ? print_tournament(call, &ranking, fault) : DMK_OK);
    if (sprt_is_set(sprt)) {
        output_message(call, describe_test(sprt, &standings->players[0].tally));
    }
    return DMK_OK;
}
