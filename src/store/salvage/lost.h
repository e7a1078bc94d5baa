/* Counts the games that a damaged library held, to tell how many of them are lost. */
#pragma once

#include "store/salvage/scan.h"

/* The rows of one page. An id between these two that it lacks was deleted. */
struct id_range {
    int64_t first;
    int64_t last;
};

/* The games that were found, readable or not. Zeroed, it is empty. */
struct found_games {
    int64_t count;
    uint32_t last_page;
    struct id_range *ranges;
    size_t range_count;
    size_t capacity;
};

MUST_CHECK dmk_status found_games_add(struct found_games *found, const struct found_row *row,
                                      struct fault *fault);
void found_games_free(struct found_games *found);

/* Sets how many games there were. If that cannot be known, it sets the most that there can have
 * been, and gives false. */
bool count_games_held(struct store *damaged, struct found_games *found, int64_t *count);
