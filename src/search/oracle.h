/* Perfect knowledge of some endgames, such as tables hold. libdamoku has none of its own: the
 * program hands an engine one. Several threads may ask it at once. */
#pragma once

#include "core/position.h"
#include "search/score.h"

/* For the side to move. */
enum known_result { NOT_KNOWN, KNOWN_LOSS, KNOWN_DRAW, KNOWN_WIN };

/* One that has data of its own is the first member of a larger struct. */
struct oracle {
    const char *family; /* games of other families do not ask it */

    /* `board` is the family's own, as its search holds it. */
    enum known_result (*probe)(const struct oracle *oracle, const void *board);

    /* Optional. Keeps those of the legal `moves`, of which there is at least one, that are sure to
     * reach the best result among them. With NOT_KNOWN it keeps them all. */
    enum known_result (*narrow)(const struct oracle *oracle, const struct position *root,
                                struct history history, struct move_list *moves);
};

/* The score of a position that lies `ply` moves from the root, or SCORE_NONE. */
static inline int known_result_score(enum known_result known, int ply)
{
    switch (known) {
    case KNOWN_WIN:
        return SCORE_TABLE_WIN - ply;
    case KNOWN_LOSS:
        return ply - SCORE_TABLE_WIN;
    case KNOWN_DRAW:
        return SCORE_DRAW;
    default:
        return SCORE_NONE;
    }
}
