/* Short ways to make a diagram, and to look into the files that it becomes. */
#pragma once

#include "painter/picture_file.h"
#include "picture/replay.h"
#include "support/testing.h"

#define PLAIN_STYLE ((struct diagram_style){0})

/* A diagram of a set-up; `text` is NULL for the start. */
struct diagram drawing_of_setup(const char *game, const char *text, struct diagram_style style);

/* Starts `record` and plays the moves. The caller frees it. */
void drawing_play(struct record *record, const char *game, const char *text, const char *moves);

/* The caller frees the file. */
struct buffer drawing_encode(struct picture picture, enum picture_format format, int pixels);

/* How often `part` occurs among the bytes of a file. */
int drawing_count(const struct buffer *file, const char *part);

/* A group's teardown, so that a leak check sees only our own memory. */
int drawing_release_caches(void **state);
