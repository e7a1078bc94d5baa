#include <inttypes.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/game_flags.h"
#include "cli/output_json.h"
#include "command/output.h"
#include "players/player.h"
#include "players/user_endgames.h"
#include "protocols/outside_players.h"
#include "search/score_text.h"
#include "json/json.h"

enum { DEFAULT_MOVE_TIME_MS = 1000 };

struct analysis {
    const struct call *call;
    const struct position *position;
    bool has_heading;
    dmk_status status; /* of printing */
    struct fault *fault;
};

static json_t *line_json(const struct position *position, const struct scored_line *scored)
{
    const struct line *line = &scored->line;
    return OBJECT(
        {"best", json_of_move_text(position, line->moves[0])},
        {"score", scored->score != SCORE_NONE ? json_of_score(scored->score) : json_null()},
        {"pv", json_of_line(position, line->moves, (size_t)line->length)});
}

static json_t *report_json(const struct analysis *analysis, const struct report *report)
{
    json_t *lines = json_array();
    for (int i = 0; i < report->line_count; i++) {
        lines = json_with_item(lines, line_json(analysis->position, &report->lines[i]));
    }
    const struct words advice = message_words(&report->advice, analysis->call->language);
    return OBJECT_WITH(line_json(analysis->position, &report->lines[0]),
                       {"depth", json_integer(report->depth)},
                       {"nodes", json_integer((json_int_t)report->nodes)},
                       {"time_ms", json_integer(report->elapsed_ms)}, {"lines", lines},
                       {"advice", json_of_text(advice.text[0] != '\0' ? advice.text : NULL)});
}

static dmk_status print_rows(const struct analysis *analysis, const struct report *report)
{
    struct buffer rows = {0};
    struct buffer moves = {0};
    for (int i = 0; i < report->line_count; i++) {
        const struct line *line = &report->lines[i].line;
        buffer_clear(&moves);
        position_write_line(analysis->position, line->moves, (size_t)line->length,
                            NOTATION_STANDARD, &moves);
        buffer_printf(&rows, "%5d %7s %11" PRIu64 " %7.2f  ", report->depth,
                      score_text(report->lines[i].score).text, report->nodes,
                      (double)report->elapsed_ms / 1000);
        language_write_moves(analysis->call->language, buffer_text(&moves), &rows);
        buffer_add_char(&rows, '\n');
        rows.failed |= moves.failed;
    }
    buffer_free(&moves);
    return output_buffer(&rows, analysis->fault);
}

static void print_iteration(const struct report *report, void *context)
{
    struct analysis *analysis = context;
    if (analysis->status != DMK_OK) {
        return;
    }
    if (call_has(analysis->call, "json")) {
        analysis->status = output_json(report_json(analysis, report), analysis->fault);
    } else {
        if (!analysis->has_heading) {
            output_message(analysis->call, MESSAGE("depth   score       nodes    time  line"));
            analysis->has_heading = true;
        }
        analysis->status = print_rows(analysis, report);
    }
    fflush(stdout);
}

static dmk_status print_conclusion(const struct analysis *analysis, const struct answer *answer)
{
    /* A player may give a move and no score. */
    const struct scored_line bare = {SCORE_NONE, {1, {answer->move}}};
    struct report report = answer->report;
    if (report.line_count == 0 || !move_equals(report_best_move(&report), answer->move)) {
        report.line_count = 1;
        report.lines = &bare;
    }
    if (call_has(analysis->call, "json")) {
        return output_json(report_json(analysis, &report), analysis->fault);
    }
    const struct move_text best =
        position_move_text(analysis->position, answer->move, NOTATION_STANDARD);
    struct message why = report.advice;
    if (message_is_empty(&why) && report.lines[0].score != SCORE_NONE) {
        why = score_describe(analysis->position, report.lines[0].score);
    }
    output_message(analysis->call,
                   message_is_empty(&why)
                       ? MESSAGE("Best move: {0}", as_moves(best.text))
                       : MESSAGE("Best move: {0} ({1})", as_moves(best.text), as_message(&why)));
    return DMK_OK;
}

static dmk_status read_limits(const struct call *call, struct question *question,
                              struct fault *fault)
{
    struct limits *limits = &question->limits;
    const bool limited =
        call_has(call, "nodes") || call_has(call, "depth") || call_has(call, "level");
    int move_time_ms = limited ? 0 : DEFAULT_MOVE_TIME_MS;
    TRY(call_int(call, "movetime", 1, INT32_MAX, &move_time_ms, fault));
    limits->move_time_ms = move_time_ms;
    TRY(call_uint64(call, "nodes", 1, INT64_MAX, &limits->nodes, fault));
    TRY(call_int(call, "depth", 1, MAX_DEPTH, &limits->depth, fault));
    return call_int(call, "lines", 1, MAX_LINES, &question->lines, fault);
}

static dmk_status open_analyst(const struct call *call, const struct game *game,
                               struct player **analyst, struct fault *fault)
{
    const char *named = call_text(call, "engine");
    if (named != NULL &&
        (call_has(call, "level") || call_has(call, "threads") || call_has(call, "hash"))) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "give another engine its options after its name, as in uci:COMMAND,Threads=2");
    }
    int level = FULL_STRENGTH;
    int threads = 1;
    int hash = DEFAULT_HASH_MB;
    TRY(call_int(call, "level", 1, LEVEL_COUNT, &level, fault));
    TRY(call_int(call, "threads", 1, MAX_THREADS, &threads, fault));
    TRY(call_int(call, "hash", 1, MAX_HASH_MB, &hash, fault));
    char own[64];
    snprintf(own, sizeof own, "level:%d,Threads=%d,Hash=%d", level, threads, hash);
    TRY(player_open(analyst, named != NULL ? named : own, game, outside_players, fault));
    struct fault unusable;
    if (offer_endgames(*analyst, game, &unusable) != DMK_OK) {
        output_error(call, &unusable.cause);
    }
    return DMK_OK;
}

static dmk_status consult(struct player *analyst, const struct question *question,
                          struct analysis *analysis)
{
    const struct call *call = analysis->call;
    /* Only a weak level is meant to differ from run to run. */
    const bool varies = call_has(call, "seed") || call_has(call, "level");
    struct answer answer;
    TRY(player_new_game(analyst, varies ? call->seed : 0, analysis->fault));
    TRY(player_ask(analyst, question, &answer, analysis->fault));
    TRY(analysis->status);
    return print_conclusion(analysis, &answer);
}

static dmk_status analyse(const struct call *call, const struct record *record, struct fault *fault)
{
    struct analysis analysis = {.call = call, .position = record_position(record), .fault = fault};
    struct question question = {
        .record = record, .on_report = print_iteration, .context = &analysis};
    TRY(read_limits(call, &question, fault));

    struct player *analyst = NULL;
    dmk_status status = open_analyst(call, record_game(record), &analyst, fault);
    if (status == DMK_OK) {
        status = consult(analyst, &question, &analysis);
    }
    player_close(analyst);
    if (status == DMK_REFUSED) {
        return FAIL(fault, status, "the engine failed: {0}", as_message(&fault->cause));
    }
    if (status == DMK_GAME_OVER) {
        TRY(record_check_in_play(record, fault));
    }
    return status;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    return call_with_record(call, analyse, fault);
}

static const struct flag flags[] = {
    FLAG_POSITION,
    FLAG_MOVES,
    {"movetime", "MS", PHRASE("Search for this many milliseconds (1000 if no limit is given)"), 0},
    {"nodes", "N", PHRASE("Search this many positions; on one thread the result repeats"), 0},
    {"depth", "N", PHRASE("Search this many plies deep"), 0},
    {"lines", "N", PHRASE("Score the best N moves"), 0},
    {"threads", "N", PHRASE("Search on this many threads (1)"), 0},
    {"hash", "MB", PHRASE("The size of the hash table (16)"), 0},
    {"level", "N", PHRASE("Think as this level does, from 1 to 12"), 0},
    {"engine", "PLAYER", PHRASE("Ask another engine, such as uci:stockfish"), 0},
    FLAG_JSON,
    {0},
};

static const char *const examples[] = {
    "damoku analyse chess --moves \"e4 e5 Qh5 Nc6 Bc4 Nf6\"",
    "damoku analyse draughts --depth 12 --lines 3",
    "damoku analyse renju --moves \"h8 i9 j10\" --nodes 50000 --json",
    NULL,
};

const struct command analyse_command = {
    .name = "analyse",
    .summary = PHRASE("Search a position for its best move"),
    .description = PHRASE("Scores are for the side to move, in pawns or men. #3 is a win in three "
                          "moves, and #-3 a loss."),
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
