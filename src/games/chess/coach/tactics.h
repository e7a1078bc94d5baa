/* The patterns by which a line wins material. Each must be seen on the board and then be carried
 * out in the line: a fork counts only if one of the forked pieces falls. */
#pragma once

#include "chess/coach/line.h"

/* Where two explain the same capture, the earlier is told. */
enum chess_motif {
    MOTIF_MATE_ALLOWED,
    MOTIF_MATE_MISSED,
    MOTIF_BACK_RANK_MATE,
    MOTIF_FORK,
    MOTIF_SKEWER,
    MOTIF_DISCOVERED_ATTACK,
    MOTIF_PIN,
    MOTIF_BACK_RANK,
    MOTIF_TRAPPED_PIECE,
    MOTIF_HANGING_PIECE,
    MOTIF_HANGING_PAWN,
    MOTIF_LOSING_EXCHANGE,
    MOTIF_REMOVED_DEFENDER,
    MOTIF_PROMOTION,
    MOTIF_KING_ATTACK, /* told only if no other holds */
    CHESS_MOTIF_COUNT
};

/* Squares are those of the board after the key move.
 *
 *     motif               actor                 first               second
 *     fork                the forking piece     its two greatest targets
 *     skewer, pin         the piece that aims   the one in front    the one behind
 *     discovered attack   the uncovered piece   its target          the moved piece's, or none
 *     trapped piece       the moved piece       the trapped one
 *     removed defender    the moved piece       the defender        what it defended
 *     back rank           the moved piece       their king
 *     king attack         the moved piece       their king
 *     the others          the moved piece
 */
struct tactic {
    enum chess_motif motif;
    int key;    /* the ply of the move that makes it */
    int payoff; /* and of the one that collects */
    int actor;
    int first;
    int second;
    bool is_forced; /* each of our moves before the key takes, checks or attacks */
};

enum { MAX_TACTICS = 48 };

struct tactics {
    int count;
    struct tactic items[MAX_TACTICS];
};

/* For a line that starts with our move. Whether they gain in the end is left to the caller. */
void chess_find_tactics(const struct chess_line *line, struct tactics *tactics);
