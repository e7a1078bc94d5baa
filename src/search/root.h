/* The root of a search: its moves, kept best first, and one iteration over them. */
#pragma once

#include "search/engine.h"
#include "search/searcher.h"

struct root_move {
    struct move move;
    int score; /* with its bias, from the last search that found it best; or SCORE_NONE */
    int bias;  /* how much a weak level misjudges it, or its known result counts */
    enum known_result known;
    uint64_t nodes; /* spent on it so far */
    struct line *line;
};

/* Set the first three, and zero the rest. Its memory is reused from search to search. */
struct root {
    const struct searcher *searcher;
    void *worker;
    struct search_thread *thread;

    struct move_list listed;
    struct root_move *moves;
    struct line *lines;
    int count;
    size_t capacity;
};

/* Takes up a position, for the worker too, with these moves or with NULL all legal ones. Gives
 * DMK_GAME_OVER if there is none. */
MUST_CHECK dmk_status root_open(struct root *root, const struct position *position,
                                struct history history, const struct move_list *candidates,
                                struct fault *fault);
void root_free(struct root *root);

/* Gives each move a bias of up to `noise` either way, most of them small. */
void root_add_noise(struct root *root, int noise, uint64_t seed);

/* Ranks this move by its known result first, and only then by what the search makes of it. */
void root_set_known(struct root *root, int rank, enum known_result known);

/* Brings the best `lines` moves to the front, with scores. Returns false if it was stopped. */
bool root_iterate(struct root *root, int depth, int lines);

/* The move of this rank with its line and its score, less the bias. Short of a mate, a known result
 * is the score. */
void root_read_line(const struct root *root, int rank, struct scored_line *out);
