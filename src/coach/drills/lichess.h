/* Lichess's puzzle files, read a row at a time.
 *
 * A header may name the columns FEN, Moves, Rating and Themes in any order; without one they follow
 * the id. Commas, semicolons or tabs part the fields, which may be in quotes. */
#pragma once

#include "coach/drills/puzzle.h"
#include "formats/source.h"

/* Gets each row in turn: either a puzzle, or a fault with its line. A failure ends the reading. */
typedef dmk_status puzzle_visitor(const struct puzzle *puzzle, const struct fault *bad_row,
                                  void *context, struct fault *fault);

MUST_CHECK dmk_status lichess_read(struct source source, puzzle_visitor *visit, void *context,
                                   struct fault *fault);
