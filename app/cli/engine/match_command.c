#include <signal.h>

#include "cli/commands.h"
#include "cli/engine/match_progress.h"
#include "cli/engine/standings_report.h"
#include "cli/game_flags.h"

enum {
    DEFAULT_GAMES = 20,
    DEFAULT_SPRT_GAMES = 100000,
    TIMED_MARGIN_MS = 1000,
    UNLIMITED_MARGIN_MS = 10000,
    UNTIMED_MARGIN_MS = 60000
};

/* Reads a flag of `count` numbers with commas between, each up to the longest game. */
static dmk_status read_numbers(const struct call *call, const char *flag, const char *example,
                               int *const *numbers, int count, struct fault *fault)
{
    const char *text = call_text(call, flag);
    struct span rest = span_of(text != NULL ? text : "");
    for (int i = 0; text != NULL && i < count; i++) {
        const struct span number = i + 1 < count ? span_take_until(&rest, ',') : rest;
        if (!span_to_int(span_trim(number), 0, MAX_GAME_PLIES, numbers[i])) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "--{0} takes numbers such as {1}, not \"{2}\"",
                        as_text(flag), as_text(example), as_text(text));
        }
    }
    return DMK_OK;
}

static dmk_status read_adjudication(const struct call *call, struct adjudication *rules,
                                    struct fault *fault)
{
    int *const win[] = {&rules->win_score, &rules->win_moves};
    int *const draw[] = {&rules->draw_score, &rules->draw_moves, &rules->draw_after};
    TRY(read_numbers(call, "adjudicate-win", "800,4", win, COUNT_OF(win), fault));
    TRY(read_numbers(call, "adjudicate-draw", "10,8,40", draw, COUNT_OF(draw), fault));
    return call_int(call, "max-moves", 1, MAX_GAME_PLIES / 2, &rules->most_moves, fault);
}

static dmk_status read_terms(const struct call *call, struct terms *terms, struct fault *fault)
{
    const char *clock = call_text(call, "tc");
    if (clock != NULL && call_has(call, "movetime")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "give either --tc or --movetime");
    }
    if (clock != NULL) {
        TRY(time_control_read(&terms->clock, span_of(clock), MS_PER_SECOND, fault));
    }
    int move_time_ms = 0;
    TRY(call_int(call, "movetime", 1, INT32_MAX, &move_time_ms, fault));
    TRY(call_uint64(call, "nodes", 1, INT64_MAX, &terms->limits.nodes, fault));
    TRY(call_int(call, "depth", 1, MAX_DEPTH, &terms->limits.depth, fault));
    terms->limits.move_time_ms = move_time_ms;

    int margin_ms = UNLIMITED_MARGIN_MS;
    if (clock != NULL || move_time_ms > 0) {
        margin_ms = TIMED_MARGIN_MS;
    } else if (terms->limits.nodes > 0 || terms->limits.depth > 0) {
        margin_ms = UNTIMED_MARGIN_MS;
    }
    TRY(call_int(call, "margin", 0, INT32_MAX, &margin_ms, fault));
    terms->margin_ms = margin_ms;
    return read_adjudication(call, &terms->adjudication, fault);
}

static dmk_status read_schedule(const struct call *call, struct match *match, struct fault *fault)
{
    TRY(call_sprt(call, &match->sprt, fault));
    struct schedule *schedule = &match->schedule;
    *schedule = (struct schedule){.player_count = call->operand_count - 1,
                                  .gauntlet = call_has(call, "gauntlet"),
                                  .games_each =
                                      sprt_is_set(match->sprt) ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES,
                                  .shard = WHOLE_SHARD};
    TRY(call_int(call, "games", 1, MAX_GAMES_EACH, &schedule->games_each, fault));
    const char *shard = call_text(call, "shard");
    if (shard == NULL) {
        return DMK_OK;
    }
    if (!call_has(call, "seed")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a shard needs --seed, the same as the other shards");
    }
    if (sprt_is_set(match->sprt)) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "a shard cannot end a test alone: give --sprt to \"damoku merge\"");
    }
    return shard_read(&schedule->shard, span_of(shard), fault);
}

static dmk_status read_openings(const struct call *call, struct openings *openings,
                                struct fault *fault)
{
    TRY(call_settings(call, call->operands[0], &openings->settings, fault));
    if (openings->settings.game->seats != 2) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a match needs a game for two players");
    }
    openings->plies = USUAL_PLIES;
    openings->awaits_shuffle = call_has(call, "shuffle");
    TRY(call_int(call, "plies", 0, MAX_OPENING_PLIES, &openings->plies, fault));

    const char *path = call_text(call, "openings");
    if (!call_has(call, "position") && !call_has(call, "moves")) {
        return path != NULL ? openings_load(openings, path, fault) : DMK_OK;
    }
    if (path != NULL) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "give either --openings, or one opening with --position and --moves");
    }
    struct record record = {0};
    dmk_status status = call_record(call, call->operands[0], &record, fault);
    if (status == DMK_OK) {
        status = openings_use(openings, &record, fault);
    }
    record_free(&record);
    return status;
}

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

static dmk_status hold_match(const struct call *call, struct match *match, struct fault *fault)
{
    *match = (struct match){.players = call->operands + 1,
                            .mark.seed = call->seed,
                            .jobs = 1,
                            .path = call_text(call, "output"),
                            .adopts_seed = !call_has(call, "seed"),
                            .starts_anew = call_has(call, "force"),
                            .signals = &signals};
    TRY(call_int(call, "jobs", 1, MAX_JOBS, &match->jobs, fault));
    TRY(read_terms(call, &match->terms, fault));
    TRY(read_schedule(call, match, fault));
    TRY(read_openings(call, &match->openings, fault));

    struct match_progress progress = {.call = call};
    match_progress_follow(&progress, match);
    catch_interruptions();
    const dmk_status status = match_run(match, fault);
    match_progress_end(&progress);
    TRY(status);
    TRY(standings_print(call, &match->standings, match->sprt, match->mark.seed, fault));
    if (match_is_finished(match)) {
        return DMK_OK;
    }
    return match->path != NULL
               ? FAIL(fault, DMK_REFUSED, "the match was interrupted: the same command resumes it")
               : FAIL(fault, DMK_REFUSED, "the match was interrupted");
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct match match;
    const dmk_status status = hold_match(call, &match, fault);
    openings_free(&match.openings);
    return status;
}

static const struct flag flags[] = {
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
    FLAG_JSON,
    {0},
};

static const char *const examples[] = {
    "damoku match chess level:5 level:4 --games 100 --jobs 2",
    "damoku match chess damoku uci:stockfish,Hash=16 --tc 5+0.05 -o games.pgn",
    "damoku match gomoku \"bot:python3 mine.py\" random level:1 --gauntlet",
    "damoku match russian uci:new/damoku-uci uci:old/damoku-uci --nodes 5000 --sprt 0,10",
    NULL,
};

const struct command match_command = {
    .name = "match",
    .summary = PHRASE("Referee games between engines or bots"),
    .description = PHRASE("A player is damoku, level:N, novice, random, uci:COMMAND, hub:COMMAND, "
                          "dxp:HOST:PORT, gomocup:COMMAND or bot:COMMAND, followed by any "
                          ",Option=value pairs. Each opening is played twice, with the sides "
                          "changed."),
    .operands = "GAME PLAYER PLAYER...",
    .least_operands = 3,
    .most_operands = 1 + MAX_PLAYERS,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
