/* A review's graph of White's winning chances, with its faults marked below. */
#pragma once

#include "coach/review/review.h"
#include "terminal/draw/canvas.h"

/* The last row of the area has the marks. A click gives `first_spot` plus the ply. */
void chances_graph_draw(struct canvas *canvas, const struct review *review, int focus,
                        int first_spot, struct area area);
