#include "cli/engine/standings_report.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/output_json.h"
#include "command/output.h"
#include "json/json.h"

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

static double mean_move_ms(const struct standing *standing)
{
    return (double)standing->used.time_ms / (double)max_int64(standing->used.moves, 1);
}

/* For scripts */

static json_t *standing_json(const struct standing *standing)
{
    const struct tally *tally = &standing->tally;
    json_t *pairs = json_array();
    for (int i = 0; i < PAIR_SCORES; i++) {
        pairs = json_with_item(pairs, json_integer(tally->pairs[i]));
    }
    return OBJECT(
        {"name", json_string(standing->name.text)}, {"games", json_integer(tally_games(tally))},
        {"wins", json_integer(tally->wins)}, {"draws", json_integer(tally->draws)},
        {"losses", json_integer(tally->losses)}, {"score", json_real(tally_score(tally))},
        {"elo", json_real(tally_elo(tally))}, {"elo_margin", json_real(tally_elo_margin(tally))},
        {"forfeits", json_integer(standing->forfeits)},
        {"opponent_forfeits", json_integer(standing->opponent_forfeits)}, {"pairs", pairs},
        {"move_ms", standing->used.moves > 0 ? json_real(mean_move_ms(standing)) : json_null()});
}

static json_t *sprt_json(struct sprt sprt, const struct tally *tally)
{
    static const char *const verdicts[] = {[SPRT_H0] = "H0", [SPRT_H1] = "H1"};
    if (!sprt_is_set(sprt)) {
        return json_null();
    }
    return json_pack("{sfsfss?}", "llr", sprt_llr(sprt, tally), "bound", sprt_bound(), "accepted",
                     verdicts[sprt_judge(sprt, tally)]);
}

static json_t *standings_json(const struct standings *standings, struct sprt sprt, uint64_t seed)
{
    json_t *players = json_array();
    for (int i = 0; i < standings->player_count; i++) {
        players = json_with_item(players, standing_json(&standings->players[i]));
    }
    return OBJECT_WITH(standing_json(&standings->players[0]),
                       {"sprt", sprt_json(sprt, &standings->players[0].tally)},
                       {"seed", json_sprintf("%" PRIu64, seed)}, {"players", players});
}

/* For people */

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
        buffer_printf(out, " %8.1f", mean_move_ms(standing));
    } else {
        buffer_printf(out, " %8s", "-");
    }
    buffer_printf(out, "  %s\n", standing->name.text);
}

/* Lists the players who have played, the best first. Returns how many they are. */
static int rank_players(const struct standings *standings, const struct standing **ranked)
{
    int count = 0;
    for (int i = 0; i < standings->player_count; i++) {
        const struct standing *standing = &standings->players[i];
        if (tally_games(&standing->tally) == 0) {
            continue;
        }
        int place = count++;
        for (; place > 0 && tally_score(&ranked[place - 1]->tally) < tally_score(&standing->tally);
             place--) {
            ranked[place] = ranked[place - 1];
        }
        ranked[place] = standing;
    }
    return count;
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
    const struct standing *ranked[MAX_PLAYERS];
    const int count = rank_players(standings, ranked);
    struct buffer rows = {0};
    for (int i = 0; i < count; i++) {
        write_row(ranked[i], &rows);
    }
    output_message(
        call, MESSAGE("  wins  draws losses   score      Elo   ± 95%  forfeits  ms/move  player"));
    TRY(output_buffer(&rows, fault));
    if (sprt_is_set(sprt)) {
        output_message(call, describe_test(sprt, &standings->players[0].tally));
    }
    return DMK_OK;
}
