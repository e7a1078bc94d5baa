/* Suggests a move in a game in play. */
#include "base/random.h"
#include "protocols/opponent.h"
#include "protocols/user_endgames.h"
#include "server/actions.h"
#include "server/routes.h"
#include "server/shapes.h"
#include "server/visit.h"

/* The search is on a copy, as the game may go on meanwhile. */
struct moment {
    struct record *record;
    struct stamp stamp;
};

static dmk_status copy_moment(struct exchange *exchange, const struct stay *stay, void *context,
                              struct fault *fault)
{
    (void)exchange;
    struct moment *moment = context;
    TRY(action_check_hint(stay->room, stay->pass, fault));
    moment->stamp = room_stamp(stay->room);
    return record_copy(moment->record, &stay->room->live.record, fault);
}

static json_t *describe_chances(const struct position *position)
{
    struct chances chances;
    if (position_game(position)->rules->chances == NULL) {
        return json_null();
    }
    if (view_chances(&chances, position, NULL) != DMK_OK) {
        return NULL;
    }
    json_t *figures = json_array();
    for (int cell = 0; cell < setup_cell_count(&position->setup); cell++) {
        figures = json_with_item(figures, shape_index(chances.per_mille[cell]));
    }
    return SHAPE({"exact", json_boolean(chances.exact)}, {"per_mille", figures});
}

static dmk_status ask_adviser(struct exchange *exchange, const struct moment *moment,
                              struct player *adviser, struct fault *fault)
{
    const struct record *record = moment->record;
    struct question question = opponent_hint_question();
    struct answer answer;
    question.record = record;
    TRY(player_new_game(adviser, random_fresh_seed(), fault));
    TRY(player_ask(adviser, &question, &answer, fault));

    const struct position *position = record_position(record);
    const struct message text = message_is_empty(&answer.report.advice)
                                    ? position_describe_move(position, answer.move)
                                    : answer.report.advice;
    json_t *hint = SHAPE({"stamp", json_string(moment->stamp.text)},
                         {"move", shape_move(record, record->ply, answer.move, exchange->language)},
                         {"text", shape_message(&text, exchange->language)},
                         {"chances", describe_chances(position)});
    return exchange_reply(exchange, hint, fault);
}

static dmk_status give_hint(struct exchange *exchange, struct record *record, struct fault *fault)
{
    struct moment moment = {.record = record};
    struct player *adviser = NULL;
    TRY(visit_room(exchange, copy_moment, &moment, fault));
    TRY(site_reserve_search(exchange->site, fault));
    dmk_status status = open_with_endgames(&adviser, "damoku", record_game(record), fault);
    if (status == DMK_OK) {
        status = ask_adviser(exchange, &moment, adviser, fault);
    }
    player_close(adviser);
    quota_return(&exchange->site->searches);
    return status;
}

dmk_status hint_answer(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_record(exchange, give_hint, fault);
}
