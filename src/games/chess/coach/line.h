/* A line of play laid out board by board, and the material that it wins. For the motifs. */
#pragma once

#include "chess/rules.h"
#include "core/motif.h"

enum { MAX_SEARCHED_PLIES = 14, MAX_LINE_PLIES = MAX_SEARCHED_PLIES + 8 };

struct chess_line {
    dmk_colour us; /* the gainer */
    int length;
    chess_move moves[MAX_LINE_PLIES];
    struct chess_board boards[MAX_LINE_PLIES + 1]; /* after so many moves */
    int gains[MAX_LINE_PLIES + 1];                 /* ours since the start, in pawns */
};

/* The engine's lines leave out their last captures, so this plays on while one pays. */
void chess_line_lay_out(struct chess_line *line, const struct chess_board *start,
                        struct forecast forecast, dmk_colour us);

/* The number of moves at which the captures that follow the move at `ply` have died down. */
int chess_line_calm_after(const struct chess_line *line, int ply);

/* What is left of our gain at `ply`, which is calm, a few moves later. */
int chess_line_kept_gain(const struct chess_line *line, int ply);

static inline bool chess_line_takes(const struct chess_line *line, int ply)
{
    return ply < line->length && taken_piece(&line->boards[ply], line->moves[ply]) != NO_PIECE;
}

static inline bool chess_line_takes_on(const struct chess_line *line, int ply, int square)
{
    return chess_line_takes(line, ply) && move_to(line->moves[ply]) == square;
}

/* In pawns, and more than all else for the king. */
int chess_worth(enum piece piece);

/* What a legal move nets its side once both have taken on its square for as long as that pays.
 * Unlike the engine's estimate, it plays only legal moves. */
int chess_trade_gain(const struct chess_board *board, chess_move move);
