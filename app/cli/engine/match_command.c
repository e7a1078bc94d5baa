#include <signal.h>

#include "cli/commands.h"
#include "cli/engine/match_flags.h"
#include "cli/engine/match_progress.h"
#include "cli/engine/player_list.h"
#include "cli/engine/standings_csv.h"
#include "cli/engine/standings_report.h"

static struct search_signals signals;

static void interrupt(int signal_number)
{
    (void)signal_number;
    atomic_store(&signals.stop, true);
}

/* The first signal ends the match with its standings, and a second ends the program at once. */
static void catch_interruptions(void)
{
    const struct sigaction action = {.sa_handler = interrupt,
                                     .sa_flags = (int)SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

static dmk_status report_interruption(const struct match *match, struct fault *fault)
{
    if (match->path == NULL) {
        return FAIL(fault, DMK_REFUSED, "the match was interrupted");
    }
    return match->starts_anew || match->replayed_count > 0
               ? FAIL(fault, DMK_REFUSED,
                      "the match was interrupted: the same command resumes it, without --force and "
                      "--replay")
               : FAIL(fault, DMK_REFUSED, "the match was interrupted: the same command resumes it");
}

static dmk_status hold_match(const struct call *call, struct match *match, struct fault *fault)
{
    TRY(match_read_flags(match, call, fault));
    TRY(standings_csv_check(call, fault));

    struct match_progress progress = {.call = call};
    match_progress_follow(&progress, match);
    catch_interruptions();
    const dmk_status status = match_run(match, fault);
    match_progress_end(&progress);
    TRY(status);
    TRY(standings_print(call, &match->standings, match->sprt, match->mark.seed, fault));
    return match_is_finished(match) ? standings_csv_save(call, &match->standings, fault)
                                    : report_interruption(match, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct player_list list = {0};
    dmk_status status = player_list_read(&list, call, fault);
    struct match match = {.players = (const char *const *)list.texts,
                          .schedule.player_count = list.count,
                          .signals = &signals};
    if (status == DMK_OK) {
        status = hold_match(call, &match, fault);
    }
    match_free(&match);
    player_list_free(&list);
    return status;
}

static const struct flag flags[] = {
    {"players", "FILE", PHRASE("Add the players in this file, one a line"), 0},
    {"games", "N", PHRASE("Play this many games for each pairing (20)"), 0},
    {"gauntlet", NULL, PHRASE("Let the first player meet each other, instead of all meeting all"),
     0},
    {"tc", "10+0.1", PHRASE("Play with clocks: seconds + seconds a move"), 0},
    {"movetime", "MS", PHRASE("Give each move this many milliseconds"), 0},
    {"nodes", "N", PHRASE("Search this many positions a move"), 0},
    {"depth", "N", PHRASE("Search this many plies deep"), 0},
    {"margin", "MS", PHRASE("Forfeit a player that overruns its move time by this much (1000)"), 0},
    {"openings", "FILE", PHRASE("Take the openings from this file, instead of at random"), 0},
    {"shuffle", NULL, PHRASE("Take them in a random order"), 0},
    {"plies", "N", PHRASE("Make the openings this long, or cut them to it"), 0},
    FLAG_POSITION,
    FLAG_MOVES,
    {"adjudicate-win", "SCORE,MOVES", PHRASE("End a game that both see as won for this long"), 0},
    {"adjudicate-draw", "SCORE,MOVES,AFTER", PHRASE("End a game that both see as level"), 0},
    {"max-moves", "N", PHRASE("Draw a game after this many moves of each player"), 0},
    FLAG_SPRT,
    {"jobs", "N", PHRASE("Play this many games at once (1)"), 'j'},
    {"shard", "I/N", PHRASE("Play only part I of N, to be joined by \"damoku merge\""), 0},
    {"output", "FILE", PHRASE("Write the games here, and go on from any that it holds"), 'o'},
    {"force", NULL, PHRASE("Replace the file if it exists"), 0},
    {"changed", "replay|keep",
     PHRASE("What to do with the games of players whose command or files have changed"), 0},
    {"replay", "NAME", PHRASE("Play this player's games again"), 0},
    FLAG_CSV,
    FLAG_JSON,
    {0},
};

static const char *const examples[] = {
    "damoku match chess level:5 level:4 --games 100 --jobs 2",
    "damoku match chess damoku uci:stockfish,Hash=16 --tc 5+0.05 -o games.pgn",
    "damoku match gomoku \"bot:python3 mine.py\" random level:1 --gauntlet",
    "damoku match checkers --players class.txt --games 2 -o class.pdn --csv class.csv",
    "damoku match russian uci:new/damoku-uci uci:old/damoku-uci --nodes 5000 --sprt 0,10",
    NULL,
};

const struct command match_command = {
    .name = "match",
    .summary = PHRASE("Referee games between engines or bots"),
    .description = PHRASE(
        "A player is damoku, level:N, novice, random, uci:COMMAND, hub:COMMAND, "
        "dxp:HOST:PORT, gomocup:COMMAND or bot:COMMAND, followed by any "
        ",Option=value pairs, such as ,Name=Ana. Each opening is played twice, with the sides "
        "changed. With one more player and the same file of games, only the new pairings are "
        "played."),
    .operands = "GAME PLAYER PLAYER...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
