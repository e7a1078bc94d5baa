/* A loop over the games that a match's file holds, the last of which may be cut short. */
#pragma once

#include "arena/file/match_file.h"
#include "arena/match.h"

/* It may change both. */
typedef dmk_status held_game_visitor(struct game_result *result, struct record *record,
                                     void *context, struct fault *fault);

/* Visits each whole game, and gives their length in bytes. It refuses a file that holds anything
 * but games of some match. */
MUST_CHECK dmk_status each_held_game(const struct match *match, const struct match_file *file,
                                     held_game_visitor *visit, void *context, size_t *whole_length,
                                     struct fault *fault);

dmk_status refuse_foreign_file(const struct match *match, struct fault *fault);
