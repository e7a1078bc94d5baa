/* A static evaluation built from formulas. Each term has a middlegame and an endgame value, which
 * the material on the board blends. It takes any arrangement. Part of the kernel. */
#pragma once

#include <stdlib.h>

#include "chess/kernel.h"
#include "search/score.h"

struct tapered {
    int middle;
    int end;
};

struct pawn_structure {
    struct tapered value[2];
    bitboard passed;
};

static const struct tapered material[PIECE_KINDS] = {
    [PAWN] = {85, 115},  [KNIGHT] = {330, 320},  [BISHOP] = {340, 340},
    [ROOK] = {470, 570}, [QUEEN] = {1000, 1050},
};

/* For each step towards the centre, from the second on. */
static const struct tapered centralisation[PIECE_KINDS] = {
    [KNIGHT] = {7, 6}, [BISHOP] = {4, 3}, [QUEEN] = {0, 5}, [KING] = {-10, 11}};

/* For each safe square beyond the usual number. */
static const struct tapered mobility[PIECE_KINDS] = {
    [KNIGHT] = {5, 5}, [BISHOP] = {5, 5}, [ROOK] = {3, 4}, [QUEEN] = {1, 3}};
static const int usual_mobility[PIECE_KINDS] = {
    [KNIGHT] = 4, [BISHOP] = 6, [ROOK] = 6, [QUEEN] = 12};

static const struct tapered doubled_pawn = {-10, -20};
static const struct tapered isolated_pawn = {-10, -12};
static const struct tapered central_pawn = {15, 0};
static const struct tapered bishop_pair = {25, 50};
static const struct tapered rook_without_pawn = {15, 5}; /* on its file, for each colour's */
static const struct tapered pawn_threat = {45, 35};
static const struct tapered sheltered_file = {18, 0};

enum { FULL_PHASE = 24, MINOR_PIECE_LEAD = 400, WON_ENDING = 500 };

static ALWAYS_INLINE void add_term(struct tapered *sum, struct tapered term, int times)
{
    sum->middle += term.middle * times;
    sum->end += term.end * times;
}

/* From 0 in a corner to 6 in the centre. */
static ALWAYS_INLINE int centrality(int square)
{
    return min_int(file_of(square), 7 - file_of(square)) +
           min_int(rank_of(square), 7 - rank_of(square));
}

static ALWAYS_INLINE int king_distance(int first, int second)
{
    return max_int(abs(file_of(first) - file_of(second)), abs(rank_of(first) - rank_of(second)));
}

/* All that lies ahead of these squares on their files. */
static ALWAYS_INLINE bitboard span_ahead(dmk_colour colour, bitboard squares)
{
    squares = shift_ahead(colour, squares);
    for (int shift = 8; shift < SQUARES; shift *= 2) {
        squares |= colour == DMK_WHITE ? squares << shift : squares >> shift;
    }
    return squares;
}

static ALWAYS_INLINE void assess_pawns_of(const struct chess_board *board, dmk_colour us,
                                          struct pawn_structure *structure)
{
    const dmk_colour them = opposite(us);
    const bitboard pawns = pieces_of(board, us, PAWN);
    const bitboard behind = span_ahead(them, pawns);
    const bitboard files = pawns | behind | span_ahead(us, pawns);
    const bitboard contested = span_ahead(them, pieces_of(board, them, PAWN));
    const bitboard centre =
        (file_squares(FILE_D) | file_squares(FILE_E)) & (rank_squares(3) | rank_squares(4));

    struct tapered sum = {0};
    add_term(&sum, material[PAWN], bits_count(pawns));
    add_term(&sum, doubled_pawn, bits_count(pawns & behind));
    add_term(&sum, isolated_pawn, bits_count(pawns & ~shift_aside(files)));
    add_term(&sum, central_pawn, bits_count(pawns & centre));
    for (bitboard linked = pawns & (shift_aside(pawns) | all_pawn_attacks(us, pawns));
         linked != 0;) {
        const int rank = own_rank(us, rank_of(bits_pop(&linked)));
        add_term(&sum, (struct tapered){1, 1}, 2 + rank * rank / 2);
    }
    structure->value[us] = sum;
    structure->passed |= pawns & ~(contested | shift_aside(contested) | behind);
}

KERNEL struct pawn_structure assess_pawns(const struct chess_board *board)
{
    struct pawn_structure structure = {0};
    assess_pawns_of(board, DMK_WHITE, &structure);
    assess_pawns_of(board, DMK_BLACK, &structure);
    return structure;
}

/* A passed pawn gains with the square of its progress, and most with its own king the nearer. */
static ALWAYS_INLINE void add_passed_pawns(struct tapered *sum, const struct chess_board *board,
                                           dmk_colour us, bitboard passed)
{
    const bool has_kings = has_one_king(board, DMK_WHITE) && has_one_king(board, DMK_BLACK);
    for (passed &= board->sides[us] & ~BACK_RANKS; passed != 0;) {
        const int ahead = bits_pop(&passed) + pawn_step(us);
        const int progress = own_rank(us, rank_of(ahead)) - 2;
        const bool blocked = board->piece_on[ahead] != NO_PIECE;
        add_term(sum, (struct tapered){2, blocked ? 3 : 5}, 1 + progress * progress);
        if (has_kings) {
            sum->end += progress * (4 * king_distance(ahead, king_square(board, opposite(us))) -
                                    2 * king_distance(ahead, king_square(board, us)));
        }
    }
}

/* The pressure of one side's pieces on the squares around the other king. */
struct king_pressure {
    bitboard zone;
    int attackers;
    int attacks;
};

static ALWAYS_INLINE void add_pieces(struct tapered *sum, const struct chess_board *board,
                                     dmk_colour us, enum piece piece, bitboard safe,
                                     struct king_pressure *pressure)
{
    for (bitboard pieces = pieces_of(board, us, piece); pieces != 0;) {
        const int square = bits_pop(&pieces);
        const bitboard attacks = piece_attacks(piece, square, occupied_squares(board));
        add_term(sum, material[piece], 1);
        add_term(sum, centralisation[piece], centrality(square) - 2);
        add_term(sum, mobility[piece], bits_count(attacks & safe) - usual_mobility[piece]);
        pressure->attackers += (attacks & pressure->zone) != 0;
        pressure->attacks += bits_count(attacks & pressure->zone);
        if (piece == ROOK) {
            const bitboard pawns = file_squares(file_of(square)) & board->pieces[PAWN];
            add_term(sum, rook_without_pawn, ((pawns & board->sides[us]) == 0) + (pawns == 0));
        }
    }
}

static ALWAYS_INLINE void add_king(struct tapered *sum, const struct chess_board *board,
                                   dmk_colour us)
{
    const int king = king_square(board, us);
    add_term(sum, centralisation[KING], max_int(centrality(king), 1) - 2);

    /* A pawn shelters its file from one rank ahead of the king, and half as well from two. */
    const int file = clamp_int(file_of(king), FILE_B, FILE_G);
    const bitboard middle = bit_at(square_at(file, rank_of(king)));
    const bitboard front = shift_ahead(us, middle | shift_aside(middle));
    const bitboard pawns = pieces_of(board, us, PAWN);
    add_term(sum, sheltered_file, bits_count(front & pawns));
    sum->middle += sheltered_file.middle / 2 * bits_count(shift_ahead(us, front & ~pawns) & pawns);
}

static ALWAYS_INLINE struct tapered assess_side(const struct chess_board *board, dmk_colour us,
                                                const struct pawn_structure *structure)
{
    const dmk_colour them = opposite(us);
    const bitboard guarded = all_pawn_attacks(them, pieces_of(board, them, PAWN));
    const bitboard safe = ~guarded & ~board->sides[us];
    struct tapered sum = structure->value[us];
    struct king_pressure pressure = {0};
    if (has_one_king(board, them)) {
        const bitboard ring = king_attacks(king_square(board, them));
        pressure.zone = ring | shift_ahead(them, ring);
    }

    add_pieces(&sum, board, us, KNIGHT, safe, &pressure);
    add_pieces(&sum, board, us, BISHOP, safe, &pressure);
    add_pieces(&sum, board, us, ROOK, safe, &pressure);
    add_pieces(&sum, board, us, QUEEN, safe, &pressure);
    add_passed_pawns(&sum, board, us, structure->passed);
    add_term(&sum, bishop_pair, bits_several(pieces_of(board, us, BISHOP)));
    add_term(&sum, pawn_threat, -bits_count(guarded & board->sides[us] & ~board->pieces[PAWN]));
    if (has_one_king(board, us)) {
        add_king(&sum, board, us);
    }

    /* Attackers multiply each other's force, and achieve little without a queen. */
    const int weight = pieces_of(board, us, QUEEN) != 0 ? 4 : 1;
    sum.middle += weight * min_int(pressure.attackers, 4) * min_int(pressure.attacks, 16);
    return sum;
}

/* Mating a lone king takes driving it to the edge, with the other king close by. */
static ALWAYS_INLINE int mating_progress(const struct chess_board *board, dmk_colour winner)
{
    const int prey = king_square(board, opposite(winner));
    const int hunter = king_square(board, winner);
    const int gap = abs(file_of(prey) - file_of(hunter)) + abs(rank_of(prey) - rank_of(hunter));
    int progress = WON_ENDING - 20 * centrality(prey) - 10 * gap;
    if ((straight_sliders(board) | board->pieces[PAWN]) == 0 &&
        bits_count(board->pieces[BISHOP]) == 1) {
        /* Bishop and knight mate only in a corner of the bishop's shade. */
        const int seen = (board->pieces[BISHOP] & DARK_SQUARES) != 0 ? prey : flip_square(prey);
        progress += 60 * abs(file_of(seen) + rank_of(seen) - 7);
    }
    return progress;
}

/* Without pawns, a lead either mates by force or is worth very little. */
static ALWAYS_INLINE int adjust_for_ending(const struct chess_board *board, int score)
{
    const dmk_colour leader = score > 0 ? DMK_WHITE : DMK_BLACK;
    const dmk_colour other = opposite(leader);
    if (LIKELY(pieces_of(board, leader, PAWN) != 0 && bits_several(board->sides[other])) ||
        !has_one_king(board, leader) || !has_one_king(board, other)) {
        return score;
    }
    int lead = 0;
    for (enum piece piece = KNIGHT; piece <= QUEEN; piece++) {
        lead += material[piece].end * (bits_count(pieces_of(board, leader, piece)) -
                                       bits_count(pieces_of(board, other, piece)));
    }
    const bitboard force = board->sides[leader] & ~board->pieces[KING];
    const bool only_two_knights = (force & ~board->pieces[KNIGHT]) == 0 && bits_count(force) <= 2;
    if (lead < MINOR_PIECE_LEAD || only_two_knights) {
        const bool few_pieces = (force & board->pieces[PAWN]) == 0 && bits_count(force) <= 2;
        return few_pieces ? score / 8 : score;
    }
    const int progress = bits_several(board->sides[other]) ? 0 : mating_progress(board, leader);
    return leader == DMK_WHITE ? score + progress : score - progress;
}

/* From White's view. */
KERNEL int assess(const struct chess_board *board)
{
    const struct pawn_structure structure = assess_pawns(board);
    const bitboard *pieces = board->pieces;
    const int phase = min_int(bits_count(pieces[KNIGHT] | pieces[BISHOP]) +
                                  2 * bits_count(pieces[ROOK]) + 4 * bits_count(pieces[QUEEN]),
                              FULL_PHASE);
    struct tapered sum = assess_side(board, DMK_WHITE, &structure);
    add_term(&sum, assess_side(board, DMK_BLACK, &structure), -1);
    const int score = (sum.middle * phase + sum.end * (FULL_PHASE - phase)) / FULL_PHASE;
    return clamp_int(adjust_for_ending(board, score), -SCORE_EVALUATION_LIMIT,
                     SCORE_EVALUATION_LIMIT);
}
