/* A hash of all that a game says, which tells copies from different games. It leaves out what
 * writing a file changes: the order of tags, empty tags, those that only restate the game, and the
 * spacing of comments. Libraries store it, so it never changes. */
#pragma once

#include "record/record.h"

/* Begins with the game, its start's text, its tags and its result. The cursor is at the end. */
uint64_t fingerprint_begin(const struct record *record, const char *start);

/* Adds a line, given as to `stored_line_write`. */
uint64_t fingerprint_add_line(uint64_t hash, const struct record *record, int first_ply,
                              int parent);

/* Adds a text, less its white space. */
uint64_t fingerprint_add_text(uint64_t hash, const char *text);
