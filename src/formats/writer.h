/* Writes games, strictly, as UTF-8 that is safe to show on a terminal. */
#pragma once

#include "formats/format.h"
#include "record/record.h"

/* What a format could not hold of a game. */
enum loss {
    LOSS_TAGS,
    LOSS_VARIATIONS,
    LOSS_COMMENTS,
    LOSS_BRACES, /* within a comment */
    LOSS_NAGS,
    LOSS_CLOCKS,
    LOSS_RULES, /* the variant or the opening rule */
    LOSS_SETUP,
    LOSS_RESULT,
    LOSS_KINDS
};

/* Zeroed, nothing was lost. */
struct losses {
    bool of[LOSS_KINDS];
};

/* The warning for people: "PSQ cannot hold comments, so they are left out". */
struct message loss_describe(enum loss loss, enum format format);

/* Adds the whole game to `out`, wherever its cursor stands, and what was lost to `losses`, which
 * may be NULL. Games that are written one after another make a file. A failure adds nothing. */
MUST_CHECK dmk_status writer_add_game(struct buffer *out, const struct record *record,
                                      enum format format, struct losses *losses,
                                      struct fault *fault);
