/* Shows a game in play, and passes on what its people do. */
#include "service/game_state.h"
#include "service/line.h"
#include "service/routes.h"
#include "json/board.h"

static dmk_status reply_with_state(struct request *request)
{
    game_state_write(request->game, request->role, request->language, &request->reply.body);
    return DMK_OK;
}

dmk_status play_get_state(struct request *request, struct fault *fault)
{
    TRY(open_game_enter(request, AS_STORED, fault));
    return reply_with_state(request);
}

dmk_status play_watch(struct request *request, struct fault *fault)
{
    TRY(open_game_enter(request, AS_STORED, fault));
    TRY(open_game_watch(request, fault));
    return STATUS_LATER;
}

/* A page cannot see our pings, so it asks whether we are still there. */
void play_receive(struct request *request, struct span message)
{
    (void)message;
    request->sent_revision = 0;
}

dmk_status play_get_view(struct request *request, struct fault *fault)
{
    TRY(open_game_enter(request, AS_LAST_SHOWN, fault));
    /* It shares the session's arrays, and a rewind changes nothing in them. */
    struct record earlier = request->game->session.game.live.record;
    const int64_t ply = request->numbers[1];
    if (ply > earlier.ply) {
        return FAIL(fault, STATUS_NOT_FOUND, "the game has only {0}",
                    as_count(earlier.ply, "{0} move", "{0} moves"));
    }
    record_rewind(&earlier, (int)ply);
    return request_reply(request, json_of_record_view(&earlier, request->language), fault);
}

dmk_status play_get_links(struct request *request, struct fault *fault)
{
    const struct service_options *options = &request->service->options;
    if (options->describe_link == NULL) {
        return FAIL(fault, STATUS_NOT_FOUND, "there is nothing at {0}", as_text(request->path));
    }
    TRY(open_game_enter(request, AS_STORED, fault));
    TRY(game_session_admit_spectators(&request->game->session, fault));
    const struct played_game *game = &request->game->session.game;
    json_t *links = json_array();
    for (int holder = 0; holder < GUEST_KEYS; holder++) {
        const struct guest_key *key = &game->keys.of[holder];
        if (guest_key_exists(key)) {
            links = json_with_item(
                links,
                OBJECT_WITH(options->describe_link(game->id, key->text, options->context),
                            {"seat", json_of_index(holder != SPECTATORS_KEY ? holder : NO_SEAT)},
                            {"key", json_string(key->text)}));
        }
    }
    return request_reply(request, OBJECT({"links", links}), fault);
}

/* Actions */

static dmk_status check_stamp(const struct request *request, enum action_kind kind,
                              struct fault *fault)
{
    const char *stamp = NULL;
    TRY(field_text(request->json, "stamp", &stamp, fault));
    if (stamp != NULL &&
        strcmp(stamp, stamp_of(&request->game->session.game.live.record).text) != 0) {
        return FAIL(fault, STATUS_STALE, "the position has changed meanwhile");
    }
    TRY(game_session_check(&request->game->session, request->role, kind, fault));
    return kind == ACTION_MOVE ? field_require(request->json, "stamp", fault) : DMK_OK;
}

static dmk_status read_action(const struct request *request, struct action *action,
                              struct fault *fault)
{
    const struct position *position = record_position(&request->game->session.game.live.record);
    const json_t *body = request->json;
    int kind = 0;
    int64_t level = 0;
    TRY(field_require(body, "action", fault));
    TRY(field_code(body, "action", action_codes, &kind, fault));
    const bool has_move = field_get(body, "route") != NULL || field_get(body, "text") != NULL;
    const bool moves = kind == ACTION_MOVE || (kind == ACTION_DRAW && has_move);
    TRY(check_stamp(request, moves ? ACTION_MOVE : kind, fault));
    TRY(moves ? read_required_move(body, position, request->language, &action->move, fault)
              : DMK_OK);
    TRY(kind == ACTION_REMATCH ? field_number(body, "level", 1, LEVEL_COUNT, &level, fault)
                               : DMK_OK);
    TRY(kind == ACTION_NAME ? field_require(body, "name", fault) : DMK_OK);
    action->kind = kind;
    action->level = (int)level;
    return kind == ACTION_NAME ? field_text(body, "name", &action->name, fault) : DMK_OK;
}

static dmk_status reply_with_rematch(struct request *request, struct fault *fault)
{
    const struct game_session *session = &request->game->session;
    if (!live_is_over(&session->game.live)) {
        return FAIL(fault, DMK_REFUSED, "the game is not over yet");
    }
    *fault = session->rematch.job.fault;
    TRY(session->rematch.job.status);
    return reply_with_state(request);
}

static void reply_after_rematch(struct request *request)
{
    struct fault fault;
    if (!request->game->session.rematch.job.is_running) {
        request_finish(request, reply_with_rematch(request, &fault), &fault);
    }
}

dmk_status play_post_action(struct request *request, struct fault *fault)
{
    struct action action = {.is_agreed = true}; /* a page asks both people before it sends this */
    TRY(open_game_enter(request, AS_LAST_SHOWN, fault));
    struct game_session *session = &request->game->session;
    const bool was_starting_rematch = session->rematch.job.is_running;
    TRY(read_action(request, &action, fault));
    TRY(game_session_act(session, request->role, action, fault));
    if (session->rematch.job.is_running && !was_starting_rematch) {
        request->on_game_tick = reply_after_rematch;
        return STATUS_LATER;
    }
    request->game->due_ms = game_session_tick(session);
    return reply_with_state(request);
}
