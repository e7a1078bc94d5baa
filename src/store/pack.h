/* A game made ready for the library, so that the slow work is done before the library is locked. */
#pragma once

#include "store/visits.h"

/* Zeroed or used, it can be filled. */
struct packed_game {
    const struct game *game;
    uint64_t fingerprint;
    int plies;
    enum result result;
    const struct ending *ending;
    const struct ending *declared;
    int cursor; /* the record's node, numbered as written */
    struct buffer tags;
    struct buffer start;
    struct buffer moves;
    struct buffer visits;
};

MUST_CHECK dmk_status pack_game(struct packed_game *packed, const struct record *record,
                                struct fault *fault);
void pack_free(struct packed_game *packed);
