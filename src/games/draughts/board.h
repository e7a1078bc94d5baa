/* A position of draughts, and a move. */
#pragma once

#include "base/random.h"
#include "draughts/variant.h"

enum { MAX_DRAW_RULES = 7 };

/* The plain moves that one king has made in a row, where a variant limits them. */
struct king_run {
    uint8_t square;
    uint8_t length;
};

struct MAY_ALIAS draughts_board {
    square_set pieces[2]; /* for each colour */
    square_set kings;     /* of both */
    dmk_colour turn;
    struct king_run runs[2];
    uint8_t reversible; /* plies back to a move that cannot be undone, at most 255 */
    uint8_t
        clocks[MAX_DRAW_RULES]; /* the plies that each of the variant's draw rules has counted */
};

_Static_assert(sizeof(struct draughts_board) <= STATE_BYTES, "the board must fit a set-up");

static inline const struct draughts_board *draughts_board(const struct setup *setup)
{
    return (const struct draughts_board *)setup->state;
}

static inline struct draughts_board *draughts_edit_board(struct setup *setup)
{
    return (struct draughts_board *)setup->state;
}

static ALWAYS_INLINE square_set board_occupied(const struct draughts_board *board)
{
    return board->pieces[DMK_WHITE] | board->pieces[DMK_BLACK];
}

static ALWAYS_INLINE square_set board_men(const struct draughts_board *board, dmk_colour colour)
{
    return board->pieces[colour] & ~board->kings;
}

static ALWAYS_INLINE square_set board_kings(const struct draughts_board *board, dmk_colour colour)
{
    return board->pieces[colour] & board->kings;
}

/* The king that may not make a plain move now, if there is one. */
static ALWAYS_INLINE square_set board_resting_king(const struct draughts_movement *movement,
                                                   const struct draughts_board *board,
                                                   dmk_colour colour)
{
    const struct king_run run = board->runs[colour];
    const bool rests = movement->king_run_limit != 0 && run.length >= movement->king_run_limit &&
                       board_men(board, colour) != 0;
    return rests ? set_of(run.square) : 0;
}

/* Three words of pieces hash faster than a table of keys is updated. Stored games hold the result,
 * so it must never change. */
static inline uint64_t board_key(const struct draughts_board *board)
{
    const square_set white = board->pieces[DMK_WHITE];
    const square_set black = board->pieces[DMK_BLACK];
    const uint64_t rest = set_high_word(white) << 48 | set_high_word(black) << 32 |
                          set_high_word(board->kings) << 16 | board->turn;
    return scramble((uint64_t)white + UINT64_C(0x243f6a8885a308d3)) ^
           scramble((uint64_t)black + UINT64_C(0x13198a2e03707344)) ^
           scramble((uint64_t)board->kings + UINT64_C(0xa4093822299f31d0)) ^
           scramble(rest + UINT64_C(0x082efa98ec4e6c89));
}

/* A move's code holds, from the lowest bit: from, to, a bit that is always set, whether it crowns,
 * and the captured squares that `extra` has no room for. */
enum {
    SQUARE_BITS = 7,
    SQUARE_MASK = (1 << SQUARE_BITS) - 1,
    MOVE_PRESENT = 1 << 14,
    MOVE_CROWNS = 1 << 15,
    MOVE_HIGH_SHIFT = 16
};

static ALWAYS_INLINE struct move draughts_move(int from, int to, square_set taken, bool crowns)
{
    const unsigned low = (unsigned)(from | to << SQUARE_BITS | MOVE_PRESENT | crowns * MOVE_CROWNS);
    return (struct move){low | set_high_word(taken) << MOVE_HIGH_SHIFT, (uint64_t)taken};
}

static ALWAYS_INLINE int move_from(struct move move)
{
    return (int)(move.code & SQUARE_MASK);
}

static ALWAYS_INLINE int move_to(struct move move)
{
    return (int)(move.code >> SQUARE_BITS & SQUARE_MASK);
}

static ALWAYS_INLINE bool move_crowns(struct move move)
{
    return (move.code & MOVE_CROWNS) != 0;
}

static ALWAYS_INLINE square_set move_taken(struct move move)
{
    return (square_set)(move.code >> MOVE_HIGH_SHIFT) << 64 | move.extra;
}

static ALWAYS_INLINE void board_count_king_run(struct draughts_board *board, struct move move)
{
    struct king_run *own = &board->runs[board->turn];
    struct king_run *other = &board->runs[opposite(board->turn)];
    if (set_has(move_taken(move), other->square)) {
        *other = (struct king_run){0};
    }
    const bool counts = set_has(board->kings, move_from(move)) && move_taken(move) == 0 &&
                        board_men(board, board->turn) != 0;
    const int so_far = own->square == move_from(move) ? own->length : 0;
    *own = counts ? (struct king_run){(uint8_t)move_to(move), (uint8_t)(so_far + 1)}
                  : (struct king_run){0};
}
