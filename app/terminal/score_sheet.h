/* The moves of a game in numbered rows. */
#pragma once

#include "record/record.h"
#include "terminal/canvas.h"

/* Shows as many of the last moves up to the cursor as fit. */
void score_sheet_draw(struct canvas *canvas, const struct record *record, struct area area);
