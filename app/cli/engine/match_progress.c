#include "cli/engine/match_progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/timer.h"
#include "base/wrap.h"
#include "cli/engine/standings_report.h"
#include "cli/output_json.h"
#include "cli/table.h"
#include "json/json.h"

enum { TERMINAL_INTERVAL_MS = 100, LOG_INTERVAL_MS = 2000 };

/* Of each player in a tournament. The report counts the rest. */
enum { MOST_FORFEITS_TOLD = 2 };

void match_progress_end(struct match_progress *progress)
{
    if (progress->has_open_line) {
        fputs("\r\033[K", stderr);
        progress->has_open_line = false;
    }
}

static void tell(struct match_progress *progress, struct message message, bool is_passing)
{
    match_progress_end(progress);
    progress->has_open_line = is_passing && isatty(STDERR_FILENO);
    const struct words words = message_words(&message, progress->call->language);
    struct span text = span_of(words.text);
    if (progress->has_open_line) {
        /* A line that wraps could not be replaced. */
        text = wrap_take_line(&text, max_int(terminal_columns(STDERR_FILENO) - 1, 2));
    }
    fprintf(stderr, "%.*s%s", (int)text.length, text.start, progress->has_open_line ? "" : "\n");
}

static void on_note(struct message note, void *context)
{
    tell(context, note, false);
}

static void on_start(const struct match *match, void *context)
{
    struct match_progress *progress = context;
    const int64_t played = match->standings.games;
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, match->mark.seed);
    if (played == 0) {
        tell(progress, MESSAGE("The match begins, with the seed {0}", as_text(seed)), false);
    } else if (match_is_finished(match)) {
        tell(progress,
             MESSAGE("{0} already holds the whole match: --force plays it again",
                     as_text(match->path)),
             false);
    } else {
        tell(progress,
             MESSAGE("The match goes on, with {0} in {1} and {2} to play",
                     as_count(played, "{0} game", "{0} games"), as_text(match->path),
                     as_number(match->games_left)),
             false);
    }
}

static void print_json(const struct game_result *result)
{
    const struct words offence = message_words(&result->offence, NULL);
    /* Memory that is too short for this line is too short for the last, which is checked. */
    if (output_json(OBJECT({"number", json_integer(result->number)},
                           {"white", json_string(result->names[DMK_WHITE].text)},
                           {"black", json_string(result->names[DMK_BLACK].text)},
                           {"winner", json_of_text(colour_code(result->outcome.winner))},
                           {"reason", json_string(result->outcome.ending->code)},
                           {"forfeit",
                            json_of_text(result->forfeiter != DMK_NOBODY ? offence.text : NULL)}),
                    NULL) == DMK_OK) {
        fflush(stdout);
    }
}

static void tell_of_repeats(struct match_progress *progress, const struct match *match,
                            int64_t round)
{
    const struct openings *openings = &match->openings;
    if (!progress->told_of_repeats && openings->is_complete && round >= (int64_t)openings->count) {
        progress->told_of_repeats = true;
        tell(progress,
             MESSAGE("The openings come round again, so players that never vary will repeat their "
                     "games"),
             false);
    }
}

static bool is_forfeit_to_tell(const struct match *match, const struct game_result *result)
{
    return result->forfeiter != DMK_NOBODY &&
           (!match_is_tournament(match) ||
            match->standings.players[result->players[result->forfeiter]].forfeits <=
                MOST_FORFEITS_TOLD);
}

/* The first player's figures or, where it is only one among many, the game that has just ended. */
static struct message latest_news(const struct match *match, const struct game_result *result)
{
    if (match_is_tournament(match) && !match->schedule.gauntlet && !sprt_is_set(match->sprt)) {
        return MESSAGE("{0} against {1}", as_text(result->names[result->first].text),
                       as_text(result->names[opposite(result->first)].text));
    }
    const struct message brief = standings_in_brief(&match->standings, match->sprt);
    const struct entry *first = &match->entries[0];
    return first->is_named ? MESSAGE("{0}: {1}", as_text(first->name.text), as_message(&brief))
                           : brief;
}

static void on_game(const struct match *match, const struct game_result *result, void *context)
{
    struct match_progress *progress = context;
    if (call_has(progress->call, "json")) {
        match_progress_end(progress);
        print_json(result);
    }
    if (is_forfeit_to_tell(match, result)) {
        tell(progress,
             MESSAGE("{0} forfeits game {1}: {2}", as_text(result->names[result->forfeiter].text),
                     as_number(result->number), as_message(&result->offence)),
             false);
    }
    tell_of_repeats(progress, match, result->round);

    const int64_t interval_ms = isatty(STDERR_FILENO) ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS;
    if (timer_now_ms() - progress->shown_ms >= interval_ms) {
        const struct message news = latest_news(match, result);
        progress->shown_ms = timer_now_ms();
        tell(progress,
             MESSAGE("{0} of {1} games: {2}", as_number(match->standings.games),
                     as_number(match->standings.games + match->games_left), as_message(&news)),
             true);
    }
}

void match_progress_follow(struct match_progress *progress, struct match *match)
{
    match->on_start = on_start;
    match->on_game = on_game;
    match->on_note = on_note;
    match->context = progress;
}
