/* What lies behind the public handles, and the conversions between public and internal types. */
#pragma once

#include <damoku/damoku.h>

#include "record/record.h"

struct dmk_board {
    struct setup setup;
    struct setup start; /* for a reset */
    struct settings settings;
};

struct dmk_game {
    struct record record;
    struct dmk_board board; /* follows the record's cursor */
};

/* A caller may pass any number as a colour. */
static inline bool api_is_side(dmk_colour colour)
{
    return colour == DMK_WHITE || colour == DMK_BLACK;
}

/* Returns `status`, and puts a failure into words for the caller. */
dmk_status api_report(dmk_status status, const struct fault *fault, dmk_error *error);

/* For a struct that begins with its size. When one grows, `least` must stay its first size. */
MUST_CHECK dmk_status api_check_size(size_t size, size_t least, const char *type,
                                     struct fault *fault);

/* Hands text out as snprintf would. */
size_t api_copy_text(const char *text, char *out, size_t size);

MUST_CHECK dmk_status api_board_start(struct dmk_board *board, const char *game,
                                      const char *options, struct fault *fault);

enum move_relation {
    MOVES_ARE_ALTERNATIVES,
    MOVES_ARE_A_LINE,
    MOVES_HAVE_POSITIONS /* `position` is an array, with one for each */
};

MUST_CHECK dmk_status api_moves_new(const struct position *position, const struct move *moves,
                                    size_t count, enum move_relation relation,
                                    dmk_notation notation, dmk_moves **list, struct fault *fault);
