/* What a waiting player may enter: the moves that one reply or another would make legal. */
#include "core/steps.h"
#include "json/board.h"

/* These bound the work in set-ups of draughts that have millions of captures. Where one is very
 * long, each reply may take long to find a few, so the list ends there. */
enum { MAX_PREMOVES_TRIED = 5000, MAX_PREMOVE_STEPS = 10 };

struct premoves {
    json_t *entries;
    struct move_list seen;
    size_t tried;
    struct move move;
    const struct position *position;
};

static bool list_premove(const struct route *route, void *context)
{
    struct premoves *list = context;
    if (step_is_cell(route->steps[0])) {
        json_t *entry = OBJECT({"move", json_of_move_text(list->position, list->move)},
                               {"route", json_of_route(position_game(list->position), route)},
                               {"changes", json_null()});
        list->entries = json_with_item(list->entries, entry);
    }
    list->tried += route->count > MAX_PREMOVE_STEPS ? MAX_PREMOVES_TRIED : 0;
    return ++list->tried < MAX_PREMOVES_TRIED;
}

static void add_premoves(struct premoves *list, const struct position *position)
{
    struct move_list legal = {0};
    list->seen.failed |= position_moves(position, &legal, NULL) != DMK_OK;
    list->position = position;
    for (size_t i = 0; i < legal.count && list->tried++ < MAX_PREMOVES_TRIED; i++) {
        list->move = legal.moves[i];
        if (!move_list_has(&list->seen, list->move)) {
            move_list_add(&list->seen, list->move);
            position_game(position)->rules->routes(position, list->move, list_premove, list);
        }
    }
    move_list_free(&legal);
}

json_t *json_of_premoves(const struct position *position)
{
    struct premoves list = {.entries = json_array()};
    struct move_list replies = {0};
    list.seen.failed = position_moves(position, &replies, NULL) != DMK_OK;
    for (size_t i = 0; i < replies.count && list.tried++ < MAX_PREMOVES_TRIED; i++) {
        struct position after = *position;
        position_play(&after, replies.moves[i]);
        if (position_turn(&after).seat != position_turn(position).seat) {
            add_premoves(&list, &after);
        }
    }
    if (list.seen.failed) {
        json_decref(list.entries);
        list.entries = NULL;
    }
    move_list_free(&replies);
    move_list_free(&list.seen);
    return list.entries;
}
