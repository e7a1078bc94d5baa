/* Finding good moves, in the present position of a game. */
#ifndef DAMOKU_SEARCH_H
#define DAMOKU_SEARCH_H

#include "game.h"

DMK_BEGIN

typedef struct dmk_result {
    size_t size;
    char best[256]; /* in canonical notation */
    int score;      /* for the side to move; under a forced end, beyond every evaluation */
    int mate;       /* the moves to a forced win, negative for a loss, or 0 */
    int depth;      /* in plies */
    uint64_t nodes; /* the positions searched */
} dmk_result;

/* Called on the caller's thread: with the best line's result after each depth, and between those
 * with NULL about every 20 ms. Returning false ends the search, which still gives a move. */
typedef bool dmk_progress(const dmk_result *so_far, void *context);

/* Scores a board from White's view. Values count up to 20,000 either way. It is called on the
 * caller's thread, and the board lasts for the call alone. */
typedef int dmk_evaluation(const dmk_board *board, void *context);

typedef struct dmk_minimax {
    size_t size;
    int depth;                /* in plies, from 1 to 120 */
    bool alpha_beta;          /* skip what cannot change the result */
    dmk_evaluation *evaluate; /* NULL uses `dmk_board_evaluate` */
    void *context;
    dmk_progress *progress; /* may be NULL; it always gets NULL, and false cancels the search */
} dmk_minimax;

/* The textbook search, for any two-player game. Fails with DMK_BAD_ARGUMENT, DMK_GAME_OVER,
 * DMK_REFUSED if it is cancelled or, in minesweeper, DMK_UNSUPPORTED. */
DMK_API dmk_status dmk_game_minimax(const dmk_game *game, const dmk_minimax *minimax,
                                    dmk_result *result, dmk_error *error);

/* The real engine, for any game. It keeps what it learns from one search to the next. */
typedef struct dmk_engine dmk_engine;

/* A search ends at the first limit that it reaches; 0 sets none. With none at all, each level has
 * a number of nodes of its own. */
typedef struct dmk_search {
    size_t size;
    int level; /* from 1 to 12; 0 is full strength too */
    int depth;
    uint64_t nodes;
    int64_t milliseconds;
    uint64_t seed;          /* varies the play of levels 1 to 11 */
    int lines;              /* how many of the best moves to score, up to 64; 0 is 1 */
    dmk_progress *progress; /* may be NULL */
    void *context;
} dmk_search;

/* `threads` is from 1 to 256, and the hash table from 1 to 65,536 MB; else DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_engine_new(int threads, int hash_megabytes, dmk_engine **engine,
                                  dmk_error *error);
DMK_API void dmk_engine_free(dmk_engine *engine);

/* Returns when the search has ended. `line` may be NULL, or gets the moves that it expects, in
 * canonical notation. Fails with DMK_BAD_ARGUMENT, DMK_GAME_OVER or DMK_SYSTEM. */
DMK_API dmk_status dmk_engine_search(dmk_engine *engine, const dmk_game *game,
                                     const dmk_search *search, dmk_result *result, dmk_moves **line,
                                     dmk_error *error);

/* The lines of the last search, the best first; or, within `progress`, those so far. `moves` may be
 * NULL. Fails with DMK_BAD_ARGUMENT. */
DMK_API int dmk_engine_line_count(const dmk_engine *engine);
DMK_API dmk_status dmk_engine_line(const dmk_engine *engine, int index, dmk_notation notation,
                                   dmk_result *result, dmk_moves **moves, dmk_error *error);

/* Forgets earlier searches. After it, a search on one thread that is limited by nodes or depth
 * gives the same result on every machine. */
DMK_API void dmk_engine_forget(dmk_engine *engine);

/* Ends the running search early or, if none is running, the next. It still gives a move. This may
 * be called from any thread. */
DMK_API void dmk_engine_stop(dmk_engine *engine);

DMK_END

#endif
