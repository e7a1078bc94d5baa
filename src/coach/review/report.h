/* A review as a page of text, 80 columns wide. */
#pragma once

#include "base/language.h"
#include "coach/review/review.h"

/* `id` is the game's in the library, or 0. The record's cursor is at the end of its main line. */
MUST_CHECK dmk_status report_write(const struct record *record, int64_t id,
                                   const struct review *review, const struct language *language,
                                   struct buffer *out, struct fault *fault);

/* Its parts. */

/* A paragraph for each fault, with an empty line before it. */
MUST_CHECK dmk_status report_write_moves(const struct review *review,
                                         const struct language *language, struct buffer *out,
                                         struct fault *fault);

/* "Game 12. Chess: Ana against Ben" */
struct message report_heading(const struct record *record, int64_t id);

/* "White", for a review that has a move. */
struct argument report_side(const struct review *review, dmk_colour side);

/* "12... Qd7??" */
struct move_text report_numbered_move(const struct reviewed_move *move);

/* For `as_moves`. */
struct words line_words(const struct position *position, const struct line *line);
