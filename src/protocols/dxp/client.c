/* A player of international draughts behind a DXP server.
 *
 * The server keeps a game and a clock of its own, which is whole minutes for a number of moves. We
 * ask for those that come nearest to our limits, and hold it to them. Whenever its game is not
 * ours, as after an opening, an undo or the last of those moves, a new one starts where ours
 * stands. */
#include "protocols/client.h"
#include "base/timer.h"
#include "engines/dxp/text.h"
#include "record/clock.h"

/* A clock is taken to last for this many moves, and no period is shorter. */
enum { USUAL_MOVES = 60 };

struct dxp_state {
    bool in_game;
    bool is_thinking; /* it has just been asked to start at the cursor */
    struct bookmark bookmark;
    int moves_left;
    int64_t time_left_ms;
};

static void fit_period(const struct limits *limits, struct dxp_request *request)
{
    const int64_t pace_ms =
        limits->move_time_ms > 0
            ? limits->move_time_ms
            : max_int64(limits->time_left_ms / USUAL_MOVES + limits->increment_ms, 1);
    const int64_t minutes = (pace_ms * USUAL_MOVES + MS_PER_MINUTE - 1) / MS_PER_MINUTE;
    request->minutes = (int)min_int64(minutes, DXP_MOST_MINUTES);
    const int64_t moves = (int64_t)request->minutes * MS_PER_MINUTE / pace_ms;
    request->moves = (int)max_int64(min_int64(moves, DXP_MOST_MOVES), 1);
}

/* Skips all but the two kinds of message. We take no move back. */
static dmk_status receive(struct client *client, enum dxp_kind one, enum dxp_kind other,
                          struct span *message, struct fault *fault)
{
    for (;;) {
        TRY(client_receive(client, message, fault));
        if (message->start[0] == (char)one || message->start[0] == (char)other) {
            return DMK_OK;
        }
        if (message->start[0] == DXP_BACK_REQUEST) {
            dxp_write_back_accept(DXP_DECLINED, &client->out);
            TRY(client_send(client, "", fault));
        }
    }
}

/* The side that ends a game says so, and the other says so back. */
static dmk_status send_end(struct client *client, struct fault *fault)
{
    *(struct dxp_state *)client->state = (struct dxp_state){0};
    dxp_write_end((struct dxp_end){DXP_UNKNOWN, .is_last = false}, &client->out);
    return client_send(client, "", fault);
}

static dmk_status end_game(struct client *client, struct fault *fault)
{
    const struct dxp_state *state = client->state;
    struct span message;
    if (!state->in_game) {
        return DMK_OK;
    }
    TRY(send_end(client, fault));
    return receive(client, DXP_GAME_END, DXP_GAME_END, &message, fault);
}

static dmk_status start_game(struct client *client, const struct question *question,
                             struct fault *fault)
{
    const struct position *position = record_position(question->record);
    struct dxp_request request = {
        .name = span_of("Damoku"), .follower = position_turn(position).colour, .start = *position};
    fit_period(&question->limits, &request);
    dxp_write_request(&request, &client->out);
    TRY(client_send(client, "", fault));

    struct span message;
    struct span name;
    int code = 0;
    TRY(receive(client, DXP_GAME_ACCEPT, DXP_GAME_ACCEPT, &message, fault));
    if (dxp_read_accept(message, &name, &code, NULL) != DMK_OK || code != DXP_ACCEPTED) {
        return FAIL(fault, DMK_REFUSED, "it declined the game");
    }
    client_set_name(client, name, span_of(""));
    *(struct dxp_state *)client->state =
        (struct dxp_state){.in_game = true,
                           .is_thinking = true,
                           .moves_left = request.moves,
                           .time_left_ms = (int64_t)request.minutes * MS_PER_MINUTE};
    return DMK_OK;
}

static dmk_status prepare(struct client *client, const struct question *question,
                          struct fault *fault)
{
    const struct dxp_state *state = client->state;
    if (state->is_thinking ||
        (state->moves_left > 0 && bookmark_is_one_behind(state->bookmark, question->record))) {
        return DMK_OK;
    }
    TRY(end_game(client, fault));
    return start_game(client, question, fault);
}

static dmk_status resign(const struct position *position, struct answer *answer,
                         struct fault *fault)
{
    struct move_list legal = {0};
    const dmk_status status = position_moves(position, &legal, fault);
    if (status == DMK_OK) {
        answer->move = legal.moves[0];
        answer->has_resigned = true;
    }
    move_list_free(&legal);
    return status;
}

static dmk_status think(struct client *client, const struct question *question,
                        struct answer *answer, struct fault *fault)
{
    static const struct move_format format = {.read = dxp_read_move};
    struct dxp_state *state = client->state;
    const struct record *record = question->record;
    const bool is_first_move = state->is_thinking;
    state->is_thinking = false;
    state->bookmark = (struct bookmark){0};
    if (!is_first_move) {
        dxp_write_move(&record->positions[record->ply - 1], record_move(record, record->ply - 1), 0,
                       &client->out);
        TRY(client_send(client, "", fault));
    }

    struct span message;
    TRY(receive(client, DXP_MOVE, DXP_GAME_END, &message, fault));
    if (message.start[0] == DXP_MOVE) {
        TRY(client_read_move(client, &format, message, &answer->move, fault));
        state->bookmark = bookmark_after(record, answer->move);
        state->moves_left--;
        state->time_left_ms -= timer_now_ms() - client->asked_ms;
        return DMK_OK;
    }
    const enum dxp_result result = dxp_read_end(message).result;
    TRY(send_end(client, fault));
    if (result == DXP_I_LOSE) {
        return resign(record_position(record), answer, fault);
    }
    if (is_first_move) {
        return FAIL(fault, DMK_REFUSED, "it ended the game instead of moving");
    }
    /* Our rules say that the game goes on, whatever its own make of the moves so far. */
    TRY(start_game(client, question, fault));
    return think(client, question, answer, fault);
}

static int64_t time_allowed(const struct player *player, const struct limits *limits)
{
    (void)limits;
    const struct client *client = player->own;
    const struct dxp_state *state = client->state;
    return max_int64(state->time_left_ms, 1);
}

static const struct dialect dxp = {.port = DXP_PORT,
                                   .needs_time = true,
                                   .state_size = sizeof(struct dxp_state),
                                   .new_game = end_game,
                                   .prepare = prepare,
                                   .think = think};

static dmk_status open_dxp(struct player *player, struct player_text text, struct fault *fault)
{
    if (strcmp(player->game->name, "international") != 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "DXP is for international draughts alone");
    }
    return client_open(player, text, &dxp, fault);
}

const struct player_kind dxp_player = {"dxp", open_dxp, CLIENT_FUNCTIONS,
                                       .time_allowed = time_allowed, .is_server = true};
