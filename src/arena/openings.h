/* The openings of a match: read from a file, given outright, or made at random as they are needed.
 * The same call gives the same openings on every machine. */
#pragma once

#include "record/record.h"
#include "search/engine.h"

enum { USUAL_PLIES = -1, MAX_OPENING_PLIES = 200 };

struct opening_line {
    struct position start;
    size_t first_move; /* in the openings' `moves` */
    int plies;
    uint64_t key; /* of the position at its end */
};

/* Set the first three fields, and zero the rest. */
struct openings {
    struct settings settings;
    int plies; /* of a random opening, or to which a file's lines are cut; or USUAL_PLIES */
    bool awaits_shuffle; /* into an order that the seed decides */

    struct opening_line *lines;
    size_t count;
    size_t capacity;
    struct move_list moves;
    bool is_complete;     /* no more are to be made */
    uint64_t fingerprint; /* of those that were not made at random */
    struct engine *judge; /* of the balance of random ones */
};

void openings_free(struct openings *openings);

/* Adds the line up to the cursor as an opening. None is then made at random. */
MUST_CHECK dmk_status openings_use(struct openings *openings, const struct record *record,
                                   struct fault *fault);

/* Reads any file of positions, opening lists or games. */
MUST_CHECK dmk_status openings_load(struct openings *openings, const char *path,
                                    struct fault *fault);

/* Starts `record` with the opening of a round, from 0. When they run out, they come round again. */
MUST_CHECK dmk_status openings_play(struct openings *openings, int64_t round, uint64_t seed,
                                    struct record *record, struct fault *fault);

/* For random_openings.c: keeps the line up to the cursor. */
MUST_CHECK dmk_status openings_add(struct openings *openings, const struct record *record,
                                   struct fault *fault);

/* Adds a balanced opening that is new, or sets `is_complete` if it finds none. `scratch` is a
 * record to work in. */
MUST_CHECK dmk_status openings_add_random(struct openings *openings, uint64_t seed,
                                          struct record *scratch, struct fault *fault);
