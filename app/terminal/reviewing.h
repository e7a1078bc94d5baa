/* The review of a game, made on a thread of its own and kept in the library with its drills. */
#pragma once

#include <pthread.h>

#include "base/language.h"
#include "store/drills/drills.h"

struct review_order {
    const struct record *record; /* copied at once; NULL loads the library's game */
    int64_t id;                  /* 0 for a game that is not in the library */
    enum whose_mistakes whose;
    bool flipped;
    bool saves;       /* the annotated game, when it is done */
    struct span path; /* as typed; empty for a new name */
};

/* Zeroed, it is idle. While it is busy, the fields from `record` on belong to its thread. It must
 * not move. */
struct reviewing {
    bool busy;
    atomic_bool finished;
    atomic_bool is_making_drills;
    atomic_int percent;
    struct search_signals signals;
    pthread_t thread;

    struct record record; /* its cursor is at the end of the main line */
    int64_t id;
    enum whose_mistakes whose;
    struct review review;
    bool was_played_here;
    int drill_count;
    struct message trouble; /* why the library does not have the review; or empty */
    dmk_status status;
    struct fault fault;
};

/* `store` is open if the order has no record. Free the reviewing even if this fails. */
MUST_CHECK dmk_status reviewing_begin(struct reviewing *reviewing, const struct review_order *order,
                                      struct store *store, struct fault *fault);

/* Makes the drills of another side, once the review is done. */
MUST_CHECK dmk_status reviewing_add_side(struct reviewing *reviewing, enum whose_mistakes whose,
                                         struct fault *fault);

/* True, once, when it is done: `status` may then be read. */
bool reviewing_collect(struct reviewing *reviewing);

/* Cancels it if need be. */
void reviewing_free(struct reviewing *reviewing);

/* "Reviewing the game: 40%" */
struct message reviewing_describe_progress(const struct reviewing *reviewing);

/* Writes the game with the review's notes, and adds a paragraph that says so. */
MUST_CHECK dmk_status reviewing_save(const struct reviewing *reviewing, struct span path,
                                     const struct language *language, struct buffer *said,
                                     struct fault *fault);
