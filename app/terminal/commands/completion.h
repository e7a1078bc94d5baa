/* Finishes the last word of a line: a command, a move, a piece, a game or a file. */
#pragma once

#include "terminal/play/play.h"

struct completion {
    struct span typed; /* the word so far */
    int count;
    char common[256]; /* the longest start that all the words which fit share */
    char listed[400]; /* those words, as many as there is room for */
};

/* `play` is NULL while a game is being chosen. */
struct completion completion_of(const struct play *play, struct span line);

/* What to add to the line. */
static inline const char *completion_rest(const struct completion *completion)
{
    return completion->count > 0 ? completion->common + completion->typed.length : "";
}
