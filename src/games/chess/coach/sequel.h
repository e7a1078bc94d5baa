/* A line of play laid out board by board, and the material that it wins. For the motifs. */
#pragma once

#include "chess/rules.h"
#include "core/motif.h"

enum { SEQUEL_SEARCHED_PLIES = 14, SEQUEL_PLIES = SEQUEL_SEARCHED_PLIES + 8 };

struct sequel {
    dmk_colour us; /* the gainer */
    int length;
    chess_move moves[SEQUEL_PLIES];
    struct chess_board boards[SEQUEL_PLIES + 1]; /* after so many moves */
    int gains[SEQUEL_PLIES + 1];                 /* ours since the start, in pawns */
};

/* The engine's lines leave out their last captures, so this plays on while one pays. */
void sequel_lay_out(struct sequel *sequel, const struct chess_board *start, struct forecast line,
                    dmk_colour us);

/* The number of moves at which the captures that follow the move at `ply` have died down. */
int sequel_calm_after(const struct sequel *sequel, int ply);

/* What is left of our gain at `ply`, which is calm, a few moves later. */
int sequel_kept_gain(const struct sequel *sequel, int ply);

static inline bool sequel_takes(const struct sequel *sequel, int ply)
{
    return ply < sequel->length &&
           taken_piece(&sequel->boards[ply], sequel->moves[ply]) != NO_PIECE;
}

static inline bool sequel_takes_on(const struct sequel *sequel, int ply, int square)
{
    return sequel_takes(sequel, ply) && move_to(sequel->moves[ply]) == square;
}

/* In pawns, and more than all else for the king. */
int chess_worth(enum piece piece);

/* What a legal move nets its side once both have taken on its square for as long as that pays.
 * Unlike the engine's estimate, it plays only legal moves. */
int chess_trade_gain(const struct chess_board *board, chess_move move);
