/* What compulsory captures win: a small search that counts material and nothing else. It says what
 * a side can force, never whether that is wise. */
#pragma once

#include "draughts/board.h"

enum { LONGEST_TACTIC = 24 };

struct tactics {
    const struct game *game;
    dmk_colour gainer;
    int nodes_left;         /* once they are spent, the gainer makes no more offers */
    struct move_list stack; /* says whether memory ran out; the owner frees it */
};

struct tactic {
    int gain;
    int length;
    struct move moves[LONGEST_TACTIC];
};

/* What a move adds to the gainer's material. The gainer's own crowning is left out: that is a
 * breakthrough, and not a win of material. */
int draughts_worth(const struct tactics *tactics, const struct draughts_board *board,
                   struct move move);

bool draughts_must_capture(const struct tactics *tactics, const struct draughts_board *board);

/* Plays out the captures that are due, each side choosing its best. On the way the gainer may make
 * up to `offers` plain moves that force another. */
struct tactic draughts_best_tactic(struct tactics *tactics, const struct draughts_board *board,
                                   int offers);
