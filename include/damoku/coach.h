/* The coach: what to play and why, and what went wrong. */
#ifndef DAMOKU_COACH_H
#define DAMOKU_COACH_H

#include "search.h"

DMK_BEGIN

/* ---- Hints and threats ----------------------------------------------------------------------- */

typedef struct dmk_question {
    size_t size;
    uint64_t nodes;         /* 0 is the game's usual number */
    dmk_progress *progress; /* may be NULL; it always gets NULL, and false cancels the question */
    void *context;
} dmk_question;

/* Its sentences give more and more away. In minesweeper there is only the last, and no kind. */
typedef struct dmk_hint {
    size_t size;
    char idea[512];   /* "Look for a fork." */
    char piece[512];  /* "Move the knight on d5." */
    char text[512];   /* "Nc7+ forks the king and the rook." */
    char best[256];   /* in canonical notation */
    const char *kind; /* of the reason, such as "fork"; it lasts for ever */
    int cell_count;
    int cells[32]; /* to mark with `piece`: the piece itself, or where to look */
} dmk_hint;

typedef struct dmk_threat {
    size_t size;
    char text[512];   /* the answer, also if there is no threat */
    char move[256];   /* in canonical notation; empty if there is none */
    const char *kind; /* NULL if there is none; it lasts for ever */
} dmk_threat;

/* What to play in the present position, and what the opponent would do if it were their turn. Both
 * make the engine forget its earlier searches. `question` may be NULL. They fail with
 * DMK_BAD_ARGUMENT, DMK_GAME_OVER, DMK_SYSTEM, or DMK_REFUSED if they are cancelled or stopped. A
 * threat in minesweeper is DMK_UNSUPPORTED. */
DMK_API dmk_status dmk_engine_hint(dmk_engine *engine, const dmk_game *game,
                                   const dmk_question *question, dmk_hint *hint, dmk_error *error);
DMK_API dmk_status dmk_engine_threat(dmk_engine *engine, const dmk_game *game,
                                     const dmk_question *question, dmk_threat *threat,
                                     dmk_error *error);

/* ---- Reviews --------------------------------------------------------------------------------- */

/* A review does not change when its game does. */
typedef struct dmk_review dmk_review;

typedef struct dmk_review_options {
    size_t size;
    uint64_t nodes; /* for each position; 0 is the game's usual number */
    int threads;    /* up to 256, and 0 is 1; they change only how long it takes */

    /* May be NULL. Called on the caller's thread; returning false cancels the review. */
    bool (*progress)(int done, int total, void *context);
    void *context;

    /* May be NULL. It cancels the review within a position too: it is asked many times a second, on
     * any of the review's threads. */
    bool (*is_cancelled)(void *context);
} dmk_review_options;

/* Judges every move of the main line. `options` may be NULL. Fails with DMK_BAD_ARGUMENT,
 * DMK_SYSTEM, DMK_REFUSED if it is cancelled or, in minesweeper, DMK_UNSUPPORTED. */
DMK_API dmk_status dmk_review_new(const dmk_game *game, const dmk_review_options *options,
                                  dmk_review **review, dmk_error *error);
DMK_API void dmk_review_free(dmk_review *review);

/* How many moves it has judged. */
DMK_API int dmk_review_plies(const dmk_review *review);

/* From 0 to 100, or -1 for a side that never moved. */
DMK_API double dmk_review_accuracy(const dmk_review *review, dmk_colour colour);

/* The ply, from 1, at which the game was lost; or 0. */
DMK_API int dmk_review_turning_point(const dmk_review *review);

/* Its two pointers last for ever. */
typedef struct dmk_verdict {
    size_t size;
    const char *label;    /* "best", "good", "forced", "inaccuracy", "mistake" or "blunder" */
    char best[256];       /* in canonical notation */
    double white_chances; /* after the move, from 0 to 100 */
    const char *kind;     /* of the reason, such as "fork"; NULL but for the last three labels */
    char reason[512];     /* a sentence, or empty */
} dmk_verdict;

/* On the move of a ply, from 1. `line` may be NULL, or gets the moves that follow a fault and show
 * its cost, in canonical notation. Fails with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_review_verdict(const dmk_review *review, int ply, dmk_verdict *verdict,
                                      dmk_moves **line, dmk_error *error);

/* A new game to write or to walk: the reviewed one with its accuracies, and at each fault a glyph,
 * a comment, the better line and the one that shows the cost. Its own notes stay. */
DMK_API dmk_status dmk_review_game(const dmk_review *review, dmk_game **game, dmk_error *error);

/* The review as a page of text, 80 columns wide. Release it with `dmk_text_free`. */
DMK_API dmk_status dmk_review_write(const dmk_review *review, char **text, dmk_error *error);

DMK_END

#endif
