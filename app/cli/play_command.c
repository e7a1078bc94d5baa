#include "cli/commands.h"
#include "cli/game_flags.h"
#include "search/level.h"
#include "terminal/terminal.h"

enum { LONGEST_MOVE_TIME_MS = 60 * MS_PER_MINUTE };

static dmk_status read_side(const char *text, enum side *side, struct fault *fault)
{
    static const char *const names[] = {
        [SIDE_WHITE] = "white", [SIDE_BLACK] = "black", [SIDE_RANDOM] = "random"};
    for (enum side named = SIDE_WHITE; named <= SIDE_RANDOM; named++) {
        if (span_is(span_of(text), names[named])) {
            *side = named;
            return DMK_OK;
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "--side must be white, black or random, not \"{0}\"",
                as_text(text));
}

static dmk_status read_plan(const struct call *call, struct plan *plan, struct fault *fault)
{
    *plan = (struct plan){.settings.seed = call->seed,
                          .two_players = call_has(call, "two-players"),
                          .level = DEFAULT_LEVEL,
                          .engine = call_text(call, "engine"),
                          .move_time_ms = DEFAULT_MOVE_TIME_MS};
    if (plan->engine != NULL && (plan->two_players || call_has(call, "level"))) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "--engine cannot go with --level or --two-players");
    }
    TRY(call_int(call, "level", 1, LEVEL_COUNT, &plan->level, fault));
    TRY(call_int(call, "movetime", 1, LONGEST_MOVE_TIME_MS, &plan->move_time_ms, fault));
    if (call_has(call, "side")) {
        TRY(read_side(call_text(call, "side"), &plan->side, fault));
    }
    const char *clock = call_text(call, "clock");
    return clock != NULL ? time_control_read(&plan->clock, span_of(clock), MS_PER_MINUTE, fault)
                         : DMK_OK;
}

static dmk_status check_no_game_flags(const struct call *call, struct fault *fault)
{
    const struct flag_list known = command_flags(&play_command);
    for (int i = 0; i < known.first_common; i++) {
        const char *name = known.flags[i].name;
        const bool needs_game =
            i >= known.own_count || strcmp(name, "position") == 0 || strcmp(name, "moves") == 0;
        if (needs_game && call_has(call, name)) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "--{0} needs the name of a game", as_text(name));
        }
    }
    return DMK_OK;
}

static dmk_status play(const struct call *call, const struct record *record, struct fault *fault)
{
    struct launch launch = {
        .language = call->language, .record = record, .plain = call_has(call, "plain")};
    TRY(read_plan(call, &launch.plan, fault));
    TRY(record != NULL ? call_settings(call, call->operands[0], &launch.plan.settings, fault)
                       : check_no_game_flags(call, fault));
    return terminal_run(&launch, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    return call->operand_count > 0 ? call_with_record(call, play, fault) : play(call, NULL, fault);
}

static const struct flag flags[] = {
    {"level", "N", PHRASE("The computer's strength, from 1 to 12 (3 unless given)"), 0},
    {"side", "SIDE", PHRASE("Play white, black or random (you move first unless given)"), 0},
    {"two-players", NULL, PHRASE("Play a friend at this keyboard"), 0},
    {"clock", "5+3", PHRASE("Minutes for each side, plus seconds for each move"), 0},
    {"engine", "PLAYER", PHRASE("Play another opponent, such as uci:stockfish"), 0},
    {"movetime", "MS",
     PHRASE("Without a clock, the time a move for level 12 and other engines (1000 unless given)"),
     0},
    {"plain", NULL, PHRASE("Use lines of text, for screen readers and pipes"), 0},
    FLAG_POSITION,
    FLAG_MOVES,
    {0},
};

static const char *const examples[] = {
    "damoku chess --level 5 --side black --clock 5+3",
    "damoku russian --two-players",
    "damoku renju --opening taraguchi10",
    "damoku minesweeper --difficulty expert",
    "damoku play chess --plain --engine uci:stockfish",
    NULL,
};

const struct command play_command = {
    .name = "play",
    .summary = PHRASE("Play in the terminal, against the computer or a friend"),
    .description = PHRASE("With no game, it opens the menu. The word play may be left out."),
    .operands = "[GAME]",
    .most_operands = 1,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
