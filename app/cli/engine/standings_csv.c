#include "cli/engine/standings_csv.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "command/output.h"
#include "media/output.h"

/* Without it, Excel takes UTF-8 for its own code page. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define HEADINGS                                                                                   \
    "rank,name,points,games,wins,draws,losses,score,elo,elo_margin,head_to_head,"                  \
    "sonneborn_berger,forfeits,forfeit_reason"

/* Text that stays text */

static bool starts_formula(const char *text)
{
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    const struct span rest = span_of(text + strspn(text, " \""));
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (span_starts_with(rest, signs[i])) {
            return true;
        }
    }
    return false;
}

/* Such as 007, 3/4 or 1e5, which would come back as 7, a date and 100000. */
static bool would_change_as_number(const char *text)
{
    enum { MOST_DIGITS_SHOWN = 11 };
    const size_t length = strlen(text);
    const bool is_plain = strspn(text, "0123456789") == length && length <= MOST_DIGITS_SHOWN &&
                          (text[0] != '0' || length == 1);
    return is_digit(text[0]) && strspn(text, "0123456789 .,:/-+%eE") == length && !is_plain;
}

/* The text is printable. Where semicolons part the cells, a new one starts after each. */
static void add_text(struct buffer *out, const char *text)
{
    buffer_add(out, starts_formula(text) || would_change_as_number(text) ? ",\"'" : ",\"");
    for (; *text != '\0'; text++) {
        buffer_add_char(out, *text);
        if (*text == '"' || (*text == ';' && starts_formula(text + 1))) {
            buffer_add_char(out, *text == '"' ? '"' : '\'');
        }
    }
    buffer_add_char(out, '"');
}

/* The table */

static void add_quarters(struct buffer *out, int64_t quarters)
{
    buffer_printf(out, ",%" PRId64, quarters / 4);
    buffer_add_fraction(out, quarters % 4 * 250);
}

static void add_row(const struct ranking *ranking, int row, struct buffer *out)
{
    const struct ranked_player *player = &ranking->players[row];
    const struct standing *standing = player->standing;
    const struct tally *tally = &standing->tally;
    buffer_add_number(out, player->rank);
    add_text(out, standing->name.text);
    add_quarters(out, 2 * player->half_points);
    buffer_printf(out, ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%.4f,%.1f,%.1f",
                  tally_games(tally), tally->wins, tally->draws, tally->losses, tally_score(tally),
                  tally_elo(tally), tally_elo_margin(tally));
    add_quarters(out, 2 * player->head_to_head);
    add_quarters(out, player->sonneborn_berger);
    buffer_printf(out, ",%" PRId64, standing->forfeits);
    add_text(out, message_words(&standing->first_offence, NULL).text);
    for (int column = 0; column < ranking->count; column++) {
        const struct meeting *meeting = ranking_meeting(ranking, row, column);
        if (meeting->games > 0) {
            add_quarters(out, 2 * (int64_t)meeting->half_points);
        } else {
            buffer_add_char(out, ',');
        }
    }
}

static void add_table(const struct standings *standings, const char *line_end, struct buffer *out)
{
    struct ranking ranking;
    ranking_make(&ranking, standings);
    buffer_add(out, HEADINGS);
    for (int column = 0; column < ranking.count; column++) {
        add_text(out, ranking.players[column].standing->name.text);
    }
    for (int row = 0; row < ranking.count; row++) {
        buffer_add(out, line_end);
        add_row(&ranking, row, out);
    }
    buffer_add(out, line_end);
}

/* The file */

static bool is_standard_output(const char *path)
{
    return path != NULL && strcmp(path, "-") == 0;
}

bool standings_csv_is_printed(const struct call *call)
{
    return is_standard_output(call_text(call, "csv"));
}

static bool holds_standings(const char *path)
{
    char start[sizeof BYTE_ORDER_MARK HEADINGS] = {0};
    FILE *file = fopen(path, "rbe");
    if (file == NULL) {
        return false;
    }
    const size_t length = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    return length == 0 || strcmp(start, BYTE_ORDER_MARK HEADINGS) == 0;
}

static dmk_status check_place(const struct call *call, const char *path, struct fault *fault)
{
    const char *games_path = call_text(call, "output");
    struct stat file;
    struct stat games;
    const bool exists = stat(path, &file) == 0 && S_ISREG(file.st_mode);
    if (games_path != NULL && (strcmp(path, games_path) == 0 ||
                               (exists && stat(games_path, &games) == 0 &&
                                games.st_dev == file.st_dev && games.st_ino == file.st_ino))) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the games and the CSV each need a file of their own");
    }
    /* It does not suggest --force, which would cost a match its games. */
    if (exists && !call_has(call, "force") && !holds_standings(path)) {
        return FAIL(fault, DMK_REFUSED,
                    "{0} holds something other than standings: name another file, or delete it",
                    as_text(path));
    }
    return DMK_OK;
}

dmk_status standings_csv_check(const struct call *call, struct fault *fault)
{
    const char *path = call_text(call, "csv");
    if (path == NULL) {
        return DMK_OK;
    }
    if (is_standard_output(path)) {
        return call_has(call, "json") || is_standard_output(call_text(call, "output"))
                   ? FAIL(fault, DMK_BAD_ARGUMENT,
                          "the CSV cannot share standard output with JSON or games: name a file")
                   : DMK_OK;
    }
    TRY(check_place(call, path, fault));
    /* To open a pipe and close it would end its reader. */
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISFIFO(file.st_mode)) {
        struct output *trial = NULL;
        TRY(output_open(&trial, path, IF_EXISTS_REPLACE, fault));
        output_abandon(trial);
    }
    return DMK_OK;
}

dmk_status standings_csv_save(const struct call *call, const struct standings *standings,
                              struct fault *fault)
{
    const char *path = call_text(call, "csv");
    struct buffer text = {0};
    if (path == NULL) {
        return DMK_OK;
    }
    if (is_standard_output(path)) {
        add_table(standings, "\n", &text);
        return output_buffer(&text, fault);
    }
    TRY(check_place(call, path, fault));
    buffer_add(&text, BYTE_ORDER_MARK);
    add_table(standings, "\r\n", &text);
    const dmk_status status =
        text.failed ? fault_no_memory(fault)
                    : output_save(path, text.bytes, text.length, IF_EXISTS_REPLACE, fault);
    buffer_free(&text);
    return status;
}
