/* Levels: how an engine is held back, so that it errs as a person does. */
#pragma once

#include "core/position.h"

enum { LEVEL_COUNT = 12, FULL_STRENGTH = LEVEL_COUNT };

/* Bound by nodes and never by time, so that a level is the same on any machine. */
struct handicap {
    uint64_t nodes;
    int depth;
    int noise;       /* how far it may misjudge a move at the root, in score units */
    int oversight;   /* the chance, in thousandths, that it fails to see a reply */
    int inattention; /* and that it never thinks of one of its own moves */
};

/* A phrase, for a level from 1 to LEVEL_COUNT. */
const char *level_name(int level);

MUST_CHECK dmk_status level_read(struct span text, int *level, struct fault *fault);

/* How a level plays in this position. NULL at full strength, which 0 asks for too. */
const struct handicap *level_handicap(int level, const struct position *position);

/* Drops the moves that it does not think of. One always stays, as does any that wins at once. */
void handicap_drop_moves(const struct handicap *handicap, const struct position *position,
                         uint64_t seed, struct move_list *moves);
