/* Levels: how an engine is held back, so that it errs as a person does. */
#pragma once

#include "base/common.h"

enum { LEVEL_COUNT = 12, FULL_STRENGTH = LEVEL_COUNT };

/* Bound by nodes and never by time, so that a level is the same on any machine. */
struct handicap {
    uint64_t nodes;
    int depth;
    int noise;     /* how far it may misjudge a move at the root, in score units */
    int oversight; /* the chance, in thousandths, that it fails to see a reply */
};

/* A phrase, for a level from 1 to LEVEL_COUNT. */
const char *level_name(int level);

/* For a family that has no table of its own. */
extern const struct handicap default_handicaps[LEVEL_COUNT - 1];
