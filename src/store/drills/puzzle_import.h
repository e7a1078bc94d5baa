/* Adds the puzzles of Lichess's files to the library. */
#pragma once

#include "formats/source.h"
#include "store/store.h"

/* Set the hooks, which may be NULL, and zero the rest. The counts add up over several files. */
struct puzzle_import {
    void (*on_fault)(const struct fault *bad_row, void *context); /* its line is set */
    void (*on_progress)(const struct puzzle_import *import);
    void *context;

    int64_t added;
    int64_t present; /* their positions had a puzzle already */
    int64_t faults;
};

/* A bad row, or a file that breaks off, is counted and is no failure. The puzzles are saved in
 * batches, so those that are counted stay even after one. */
MUST_CHECK dmk_status store_import_puzzles(struct store *store, struct source source,
                                           struct puzzle_import *import, struct fault *fault);
