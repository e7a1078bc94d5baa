/* Steps, jumps and moves on bitboards. A file that defines ONE_WORD_BOARDS before it includes this
 * gets them on 64 bits, which hold every board but the Canadian. */
#pragma once

#include "draughts/board.h"

#ifdef ONE_WORD_BOARDS
typedef uint64_t bitboard;
#else
typedef square_set bitboard;
#endif

/* Unrolled, so that each direction is a constant shift. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `direction` is a name to declare. */
#define FOR_EACH_DIRECTION(direction, lines)                                                       \
    _Pragma("GCC unroll 8") for (int direction = 0; (direction) < DIRECTION_COUNT;                 \
                                 (direction)++) if ((lines) >> (direction)&1)
/* NOLINTEND(bugprone-macro-parentheses) */

static ALWAYS_INLINE int lowest_square(bitboard squares)
{
    return sizeof squares == sizeof(uint64_t) ? bits_lowest((uint64_t)squares)
                                              : set_lowest(squares);
}

static ALWAYS_INLINE bitboard only_square(int square)
{
    return sizeof(bitboard) == sizeof(uint64_t) ? bit_at(square) : (bitboard)set_of(square);
}

static ALWAYS_INLINE int reverse(int direction)
{
    return SOUTH - direction;
}

static ALWAYS_INLINE unsigned without_backwards(unsigned lines, dmk_colour colour)
{
    return lines & ~(unsigned)(colour == DMK_WHITE ? SOUTHWARDS : NORTHWARDS);
}

static ALWAYS_INLINE unsigned man_jump_lines(const struct draughts_movement *movement,
                                             dmk_colour colour)
{
    return movement->men_take_backwards ? movement->jump_lines
                                        : without_backwards(movement->jump_lines, colour);
}

/* Pieces that step along ranks and files use every square. */
static ALWAYS_INLINE bool fills_the_word(const struct draughts_movement *movement)
{
    return movement->step_lines == RANKS_AND_FILES;
}

/* What a step adds to a square. */
static ALWAYS_INLINE int step_offset(const struct draughts_movement *movement, int direction)
{
    const int down = fills_the_word(movement) ? FULL_ROW_BITS : ROW_PAIR_BITS;
    const int offsets[DIRECTION_COUNT] = {-down, -7, -6, -1, 1, 6, 7, down};
    return offsets[direction];
}

/* What steps over the edge is lost, or lands on a bit that is no square. */
static ALWAYS_INLINE bitboard step(const struct draughts_movement *movement, bitboard squares,
                                   int direction)
{
    const uint64_t a_file = UINT64_C(0x0101010101010101);
    if ((direction == WEST || direction == EAST) && fills_the_word(movement)) {
        squares &= ~(direction == WEST ? a_file : a_file << 7);
    }
    const int offset = step_offset(movement, direction);
    return offset > 0 ? squares << offset : squares >> -offset;
}

/* The piece among `targets` that can be jumped from `at` in this direction, if there is one. */
static ALWAYS_INLINE bitboard victim_from(const struct draughts_movement *movement, bitboard at,
                                          int direction, bool flying, bitboard targets,
                                          bitboard empty)
{
    bitboard next = step(movement, at, direction);
    while (flying && (next & empty) != 0) {
        next = step(movement, next, direction);
    }
    return next & targets & step(movement, empty, reverse(direction));
}

/* Jumped pieces stay until the move ends, unless the variant says otherwise: they block. */
static ALWAYS_INLINE bitboard empty_during_capture(const struct draughts_movement *movement,
                                                   bitboard empty, bitboard taken)
{
    return movement->removes_at_once ? empty | taken : empty;
}

static ALWAYS_INLINE uint64_t rank_at_start(const struct draughts_priority *priority, bool by_king)
{
    return RANK_ANY_CAPTURE + (by_king ? priority->by_king : 0);
}

static ALWAYS_INLINE uint64_t rank_after_taking(const struct draughts_priority *priority,
                                                uint64_t rank, bool king)
{
    if (!king) {
        return rank + priority->man_taken;
    }
    const uint64_t early = priority->kings_early ? RANK_KING_TAKEN_FIRST >> rank / RANK_VALUE : 0;
    return rank + priority->king_taken + early;
}

/* Plays a move of `mover`, whose turn it is, and leaves the counts towards a draw alone. */
static ALWAYS_INLINE void board_move(const struct draughts_movement *movement,
                                     struct draughts_board *board, dmk_colour mover,
                                     struct move move)
{
    if (movement->king_run_limit != 0) {
        board_count_king_run(board, move);
    }
    const bitboard from = only_square(move_from(move));
    const bitboard to = only_square(move_to(move));
    const bitboard taken = (bitboard)move_taken(move);
    const bitboard kings = (bitboard)board->kings;
    const bool ends_as_king = (kings & from) != 0 || move_crowns(move);
    board->pieces[mover] = (bitboard)board->pieces[mover] ^ from ^ to;
    board->pieces[opposite(mover)] = (bitboard)board->pieces[opposite(mover)] ^ taken;
    board->kings = (kings & ~(from | taken)) | (ends_as_king ? to : 0);
    board->turn = opposite(mover);
}
