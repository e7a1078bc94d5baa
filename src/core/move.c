#include "core/move.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

bool move_list_reserve(struct move_list *list, size_t more)
{
    if (list->count + more <= list->capacity) {
        return true;
    }
    struct move *grown = array_reserve(list->borrowed ? NULL : list->moves, &list->capacity,
                                       list->count + more, sizeof *grown);
    if (grown == NULL) {
        list->failed = true;
        return false;
    }
    if (list->borrowed) {
        memcpy(grown, list->moves, list->count * sizeof *grown);
        list->borrowed = false;
    }
    list->moves = grown;
    return true;
}

void move_list_free(struct move_list *list)
{
    if (!list->borrowed) {
        free(list->moves);
    }
    *list = (struct move_list){0};
}

bool move_list_has(const struct move_list *list, struct move move)
{
    for (size_t i = 0; i < list->count; i++) {
        if (move_equals(list->moves[i], move)) {
            return true;
        }
    }
    return false;
}

void move_list_remove(struct move_list *list, struct move move)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (!move_equals(list->moves[i], move)) {
            list->moves[kept++] = list->moves[i];
        }
    }
    list->count = kept;
}

void move_list_shuffle(struct move_list *list, struct random *random)
{
    for (int last = (int)list->count - 1; last > 0; last--) {
        const int other = random_below(random, last + 1);
        const struct move moved = list->moves[last];
        list->moves[last] = list->moves[other];
        list->moves[other] = moved;
    }
}
