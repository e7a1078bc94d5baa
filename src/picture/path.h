/* Outlines, in a small part of SVG's path language: the absolute commands M, L, C and Z, each with
 * its letter, and plain decimals parted by spaces. Nothing here depends on the locale. */
#pragma once

#include "base/text.h"
#include "picture/canvas.h"

struct path_step {
    char command;
    struct point points[3]; /* one for M and L, three for C */
};

/* Takes the next step off the front of `path`. False at its end, and at anything malformed. */
bool path_take_step(struct span *path, struct path_step *step);

/* Adds an M or an L. */
void path_add_step(struct buffer *path, char command, struct point point);

/* Adds a number to three decimal places, less trailing zeros. */
void path_add_number(struct buffer *out, double number);
