/* Squares, sets of them, and what each piece attacks. */
#pragma once

#include <damoku/basics.h>

#include "base/bits.h"
#include "chess/tables.h"

/* Only fast.c sets this: see kernel.h. */
#ifndef CHESS_FAST
#define CHESS_FAST 0
#endif

enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };

#define ALL_SQUARES UINT64_MAX
#define DARK_SQUARES UINT64_C(0xaa55aa55aa55aa55)
#define BACK_RANKS UINT64_C(0xff000000000000ff)

static ALWAYS_INLINE int square_at(int file, int rank)
{
    return rank * 8 + file;
}

static ALWAYS_INLINE int file_of(int square)
{
    return square & 7;
}

static ALWAYS_INLINE int rank_of(int square)
{
    return square >> 3;
}

/* Cells count from a8 and squares from a1, so this turns either into the other. */
static ALWAYS_INLINE int flip_square(int square)
{
    return square ^ 56;
}

static ALWAYS_INLINE bitboard flip_squares(bitboard squares)
{
    return __builtin_bswap64(squares);
}

static ALWAYS_INLINE bitboard file_squares(int file)
{
    return UINT64_C(0x0101010101010101) << file;
}

static ALWAYS_INLINE bitboard rank_squares(int rank)
{
    return UINT64_C(0xff) << (rank * 8);
}

/* A rank as a colour counts it, from 0 at its own side. */
static ALWAYS_INLINE int own_rank(dmk_colour colour, int rank)
{
    return colour == DMK_WHITE ? rank : 7 - rank;
}

/* What a step ahead adds to a square. */
static ALWAYS_INLINE int pawn_step(dmk_colour colour)
{
    return colour == DMK_WHITE ? 8 : -8;
}

static ALWAYS_INLINE bitboard shift_ahead(dmk_colour colour, bitboard squares)
{
    return colour == DMK_WHITE ? squares << 8 : squares >> 8;
}

static ALWAYS_INLINE bitboard shift_west(bitboard squares)
{
    return (squares & ~file_squares(FILE_A)) >> 1;
}

static ALWAYS_INLINE bitboard shift_east(bitboard squares)
{
    return (squares & ~file_squares(FILE_H)) << 1;
}

static ALWAYS_INLINE bitboard shift_aside(bitboard squares)
{
    return shift_west(squares) | shift_east(squares);
}

static ALWAYS_INLINE bitboard squares_between(int first, int second)
{
    return chess_tables.between[first][second];
}

/* The squares that a piece crosses, and the one on which it lands. */
static ALWAYS_INLINE bitboard squares_up_to(int from, int to)
{
    return squares_between(from, to) | bit_at(to);
}

static ALWAYS_INLINE bitboard pawn_attacks(dmk_colour colour, int square)
{
    return chess_tables.pawn_attacks[colour][square];
}

static ALWAYS_INLINE bitboard all_pawn_attacks(dmk_colour colour, bitboard pawns)
{
    return shift_aside(shift_ahead(colour, pawns));
}

static ALWAYS_INLINE bitboard knight_attacks(int square)
{
    return chess_tables.knight_attacks[square];
}

static ALWAYS_INLINE bitboard king_attacks(int square)
{
    return chess_tables.king_attacks[square];
}

#if CHESS_FAST

static ALWAYS_INLINE bitboard look_up_slider(const struct slider_index *index, bitboard occupied)
{
    /* Unlike the intrinsic, this needs no target attribute on each function that inlines it. */
    uint64_t arrangement;
    __asm__("pextq %2, %1, %0" : "=r"(arrangement) : "r"(occupied), "m"(index->blockers));
    return chess_tables.slider_attacks[index->first_entry + arrangement];
}

static ALWAYS_INLINE bitboard bishop_attacks(int square, bitboard occupied)
{
    return look_up_slider(&chess_tables.bishop_index[square], occupied);
}

static ALWAYS_INLINE bitboard rook_attacks(int square, bitboard occupied)
{
    return look_up_slider(&chess_tables.rook_index[square], occupied);
}

/* Floods all eight directions at once, four to a vector, doubling the distance each round. */
static ALWAYS_INLINE bitboard all_slider_attacks(bitboard diagonal, bitboard straight,
                                                 bitboard occupied)
{
    typedef bitboard lanes __attribute__((vector_size(32)));
    const bitboard not_a = ~file_squares(FILE_A);
    const bitboard not_h = ~file_squares(FILE_H);
    const lanes step = {1, 8, 7, 9};
    const lanes up_landings = {not_a, ALL_SQUARES, not_h, not_a};
    const lanes down_landings = {not_h, ALL_SQUARES, not_a, not_h};

    lanes up = {straight, straight, diagonal, diagonal};
    lanes down = up;
    lanes up_open = up_landings & ~occupied;
    lanes down_open = down_landings & ~occupied;
    for (int round = 0; round < 3; round++) {
        const lanes distance = step << round;
        up |= up_open & up << distance;
        down |= down_open & down >> distance;
        up_open &= up_open << distance;
        down_open &= down_open >> distance;
    }
    lanes attacks = (up << step & up_landings) | (down >> step & down_landings);
    attacks |= (lanes){attacks[2], attacks[3], attacks[0], attacks[1]};
    return attacks[0] | attacks[1];
}

#else

/* Kindergarten bitboards, whose tables are small. A diagonal has one square a file at most, so a
 * product can drop its blockers onto one rank. */
static ALWAYS_INLINE bitboard diagonal_attacks(int square, bitboard occupied, bitboard diagonal)
{
    const bitboard blockers = (occupied & diagonal) * file_squares(FILE_B) >> 58;
    return chess_tables.rank_attacks[file_of(square)][blockers] & diagonal;
}

static ALWAYS_INLINE bitboard bishop_attacks(int square, bitboard occupied)
{
    return diagonal_attacks(square, occupied, chess_tables.rising_diagonal[square]) |
           diagonal_attacks(square, occupied, chess_tables.falling_diagonal[square]);
}

static ALWAYS_INLINE bitboard rook_attacks(int square, bitboard occupied)
{
    const int file = file_of(square);
    const int rank = rank_of(square);
    const bitboard on_rank = occupied >> square_at(FILE_B, rank) & 63;
    const unsigned on_file = file_blockers(occupied >> file & file_squares(FILE_A));
    return (chess_tables.rank_attacks[file][on_rank] & rank_squares(rank)) |
           chess_tables.file_attacks[rank][on_file] << file;
}

static ALWAYS_INLINE bitboard all_slider_attacks(bitboard diagonal, bitboard straight,
                                                 bitboard occupied)
{
    bitboard attacks = 0;
    while (diagonal != 0) {
        attacks |= bishop_attacks(bits_pop(&diagonal), occupied);
    }
    while (straight != 0) {
        attacks |= rook_attacks(bits_pop(&straight), occupied);
    }
    return attacks;
}

#endif

/* For any piece but a pawn. */
static ALWAYS_INLINE bitboard piece_attacks(enum piece piece, int square, bitboard occupied)
{
    switch (piece) {
    case KNIGHT:
        return knight_attacks(square);
    case BISHOP:
        return bishop_attacks(square, occupied);
    case ROOK:
        return rook_attacks(square, occupied);
    case QUEEN:
        return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default:
        return king_attacks(square);
    }
}
