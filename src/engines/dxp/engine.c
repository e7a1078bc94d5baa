/* Damoku as the follower in DXP: the other side proposes each game of international draughts. */
#include "engines/dxp/text.h"
#include "engines/engine_loop.h"
#include "games/catalogue.h"
#include "record/clock.h"

enum { NETWORK_DELAY_MS = 40, MOST_SHARES_PER_MOVE = 2 };

struct dxp_state {
    const struct game *game;
    bool is_playing;
    dmk_colour colour;
    int64_t period_ms;
    int period_moves; /* 0 if the period is the whole game */
    int64_t used_ms;
};

/* The clock */

/* Time that is left at the end of a period is not counted on. */
static struct limits limits_of(const struct dxp_state *dxp, const struct record *record)
{
    struct limits limits = {.time_left_ms = max_int64(dxp->period_ms - dxp->used_ms, 1),
                            .overhead_ms = NETWORK_DELAY_MS};
    if (dxp->period_moves > 0) {
        limits.moves_to_go = dxp->period_moves - record->ply / 2 % dxp->period_moves;
        /* The search's own plan looks less far ahead than a long period. */
        limits.move_time_ms =
            MOST_SHARES_PER_MOVE * limits.time_left_ms / limits.moves_to_go + NETWORK_DELAY_MS;
    }
    return limits;
}

static dmk_status think(struct engine_loop *loop, struct buffer *answer, struct fault *fault)
{
    struct dxp_state *dxp = loop->own;
    struct record *record = &loop->record;
    const struct search_request request = {.limits = limits_of(dxp, record)};
    struct report report;
    dmk_status status = engine_loop_search(loop, request, &report, fault);
    if (status == DMK_OK) {
        status = record_append(record, report_best_move(&report), fault);
    }
    if (status != DMK_OK) {
        dxp->is_playing = false;
        dxp_write_end((struct dxp_end){.result = DXP_UNKNOWN}, answer);
        return status;
    }
    dxp_write_move(&record->positions[record->ply - 1], report_best_move(&report),
                   report.elapsed_ms, answer);
    dxp->used_ms = request.limits.moves_to_go == 1 ? 0 : dxp->used_ms + report.elapsed_ms;
    return DMK_OK;
}

/* The course of a game */

static void end_game(struct engine_loop *loop, bool is_last)
{
    struct dxp_state *dxp = loop->own;
    const struct outcome outcome = record_board_outcome(&loop->record);
    struct dxp_end end = {DXP_UNKNOWN, is_last};
    if (outcome.winner != DMK_NOBODY) {
        end.result = outcome.winner == dxp->colour ? DXP_I_WIN : DXP_I_LOSE;
    } else if (outcome.ending != NULL) {
        end.result = DXP_DRAW;
    }
    dxp->is_playing = false;
    dxp_write_end(end, &loop->out);
}

/* Only the side to move may end a game. */
static void play_on(struct engine_loop *loop)
{
    struct dxp_state *dxp = loop->own;
    dxp->is_playing = true;
    if (position_turn(record_position(&loop->record)).colour != dxp->colour) {
        return;
    }
    if (record_board_outcome(&loop->record).ending != NULL) {
        end_game(loop, false);
    } else {
        engine_loop_think(loop, think, THINK_TO_THE_LIMITS);
    }
}

static dmk_status hear_request(struct engine_loop *loop, struct span text, struct fault *fault)
{
    struct dxp_state *dxp = loop->own;
    engine_loop_abandon(loop);
    struct dxp_request request;
    dmk_status status = dxp_read_request(text, dxp->game, &request, fault);
    if (status == DMK_OK) {
        status = record_start(&loop->record, &request.start, fault);
    }
    loop->has_position = status == DMK_OK;
    dxp->is_playing = false;

    char name[DXP_NAME_WIDTH + 1];
    snprintf(name, sizeof name, "Damoku %s", dmk_version());
    const int refusal = status == DMK_UNSUPPORTED ? DXP_WRONG_VERSION : DXP_DECLINED;
    dxp_write_accept(span_of(name), status == DMK_OK ? DXP_ACCEPTED : refusal, &loop->out);
    TRY(status);

    *dxp = (struct dxp_state){.game = dxp->game,
                              .colour = request.follower,
                              .period_ms = (int64_t)request.minutes * MS_PER_MINUTE,
                              .period_moves = request.moves};
    engine_loop_new_game(loop);
    play_on(loop);
    return DMK_OK;
}

/* After a bad move the two boards differ, so the game cannot go on. */
static dmk_status hear_move(struct engine_loop *loop, struct span text, struct fault *fault)
{
    const struct dxp_state *dxp = loop->own;
    if (!dxp->is_playing) {
        return FAIL(fault, DMK_REFUSED, "no game is being played");
    }
    struct move move;
    struct fault why;
    if (dxp_read_move(record_position(&loop->record), text, &move, &why) != DMK_OK ||
        record_append(&loop->record, move, &why) != DMK_OK) {
        const struct message cause = MESSAGE("illegal move: {0}", as_message(&why.cause));
        engine_loop_write_error(loop, &cause, &loop->out);
        end_game(loop, false);
    } else {
        play_on(loop);
    }
    return DMK_OK;
}

/* It is answered in kind, unless it is itself the answer to ours. */
static dmk_status hear_end(struct engine_loop *loop, struct span text, struct fault *fault)
{
    (void)fault;
    const struct dxp_state *dxp = loop->own;
    engine_loop_abandon(loop);
    loop->has_quit = dxp_read_end(text).is_last;
    if (dxp->is_playing) {
        end_game(loop, loop->has_quit);
    }
    return DMK_OK;
}

/* Taking back */

/* The ply at which `colour` makes the move with this number, where the game starts with move 1. */
static int ply_of(const struct record *record, int move_number, dmk_colour colour)
{
    const bool black_began = position_turn(&record->positions[0]).colour == DMK_BLACK;
    return 2 * (move_number - 1) + (colour == DMK_BLACK) - black_began;
}

static dmk_status hear_back_request(struct engine_loop *loop, struct span text, struct fault *fault)
{
    (void)fault;
    const struct dxp_state *dxp = loop->own;
    struct record *record = &loop->record;
    int move_number = 0;
    dmk_colour colour = DMK_WHITE;
    int ply = -1;
    if (dxp->is_playing && dxp_read_back_request(text, &move_number, &colour, NULL) == DMK_OK) {
        ply = ply_of(record, move_number, colour);
    }
    const bool is_possible = ply >= 0 && ply <= record->ply;
    dxp_write_back_accept(is_possible ? DXP_ACCEPTED : DXP_DECLINED, &loop->out);
    if (is_possible) {
        record_rewind(record, ply);
        play_on(loop);
    }
    return DMK_OK;
}

static dmk_status open_dxp(struct engine_loop *loop, struct fault *fault)
{
    struct dxp_state *dxp = loop->own;
    return catalogue_find(span_of("international"), &dxp->game, fault);
}

/* A take-back waits for our move: were it declined, a move that was withheld would be missed. */
static const struct protocol_command commands[] = {
    {"R", hear_request, AT_ONCE},      {"M", hear_move, IN_TURN}, {"E", hear_end, AT_ONCE},
    {"B", hear_back_request, IN_TURN}, {NULL, NULL, AT_ONCE},
};

const struct engine_protocol dxp_engine = {.commands = commands,
                                           .naming = BY_FIRST_LETTER,
                                           .line_end = LINE_ENDS_IN_NUL,
                                           .hangs_up = true,
                                           .state_size = sizeof(struct dxp_state),
                                           .open = open_dxp,
                                           .write_error = dxp_write_chat};
