/* Puts a question to a family's motifs with lines that are written out, so that no example depends
 * on what the engine thinks today. */
#pragma once

#include "core/motif.h"
#include "search/score.h"
#include "support/testing.h"

struct example {
    enum motif_question question;
    const char *played; /* if allowed or missed */
    const char *line;
    int score;
    const char *otherwise; /* may be NULL */
    int otherwise_score;

    /* The answer. With no motif, none may be found. */
    const char *motif;
    const char *text;
    const char *proof; /* NULL for the whole line */
};

/* `start` is where the player stood. */
struct reason assert_example(struct position start, struct example example);

/* `expected` names the cells in any order, parted by spaces. */
void assert_targets(const struct position *position, const struct reason *reason,
                    const char *expected);
