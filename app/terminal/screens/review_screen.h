/* The screen of a review: review_screen.c takes the keys, and review_drawing.c lays it out. */
#pragma once

#include "terminal/play/reviewing.h"
#include "terminal/screens/screen.h"

/* From REVIEW_PLIES on, each ply has a spot in the graph. */
enum review_spot {
    REVIEW_LEAVE = MAX_CELLS,
    REVIEW_BACK,
    REVIEW_ON,
    REVIEW_START,
    REVIEW_END,
    REVIEW_LAST_FAULT,
    REVIEW_NEXT_FAULT,
    REVIEW_TURNING_POINT,
    REVIEW_REFUTATION,
    REVIEW_BETTER,
    REVIEW_DRILL,
    REVIEW_SAVE,
    REVIEW_REPORT,
    REVIEW_FLIP,
    REVIEW_HELP,
    REVIEW_PLIES
};

enum review_track { TRACK_GAME, TRACK_REFUTATION, TRACK_BETTER };

struct review_screen {
    struct screen screen;
    struct review_session session;
    bool is_ready; /* the session is done, and its result has been taken */
    bool flipped;
    bool drills_next;    /* once the work in hand is done */
    bool saves_next;     /* likewise */
    struct buffer path;  /* for that */
    struct words notice; /* until the next key */

    int ply;                        /* the move in focus, from 1; 0 is the start */
    struct explanation explanation; /* of that move, if it is a fault */
    enum review_track track;
    int step; /* how many moves of a side line are on the board */
};

void review_screen_draw(struct screen *screen, struct canvas *canvas);

/* NULL at the start. */
static inline const struct reviewed_move *review_screen_move(const struct review_screen *screen)
{
    return screen->ply > 0 ? &screen->session.review.moves[screen->ply - 1] : NULL;
}

static inline bool review_screen_is_at_fault(const struct review_screen *screen)
{
    return screen->ply > 0 && label_is_fault(review_screen_move(screen)->judgement.label);
}

static inline const struct line *review_screen_line(const struct review_screen *screen,
                                                    enum review_track track)
{
    return track == TRACK_BETTER ? &screen->explanation.better : &screen->explanation.refutation;
}

/* The ply of the game from which that line starts. */
static inline int review_screen_fork(const struct review_screen *screen, enum review_track track)
{
    return screen->ply - (track == TRACK_BETTER ? 1 : 0);
}
