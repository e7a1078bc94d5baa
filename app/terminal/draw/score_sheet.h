/* The moves of a game in numbered rows. */
#pragma once

#include "record/record.h"
#include "terminal/draw/canvas.h"

/* How many rows the first `plies` moves of the cursor's line take. */
int score_sheet_rows(const struct record *record, int plies);

/* Draws the line up to the cursor from row `first_row` on. The move that led to ply `marked` stands
 * out. */
void score_sheet_draw(struct canvas *canvas, const struct record *record, int marked, int first_row,
                      struct area area);
