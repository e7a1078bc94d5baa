/* The body of a `struct draughts_generator`. The file that includes it defines
 *
 *     GENERATOR          the name to give it
 *     MOVEMENT(variant)  the variant's movement or, for speed, a constant that equals it
 *     ONE_WORD_BOARDS    if 64 bits will do
 */
#pragma once

#include "base/cpu.h"
#include "draughts/moves/generate_captures.h"

/* What plain moves depend on. */
struct steppers {
    bitboard men;
    bitboard kings;
    bitboard empty;
};

static ALWAYS_INLINE struct steppers steppers_of(const struct draughts_variant *variant,
                                                 const struct draughts_board *board,
                                                 dmk_colour colour)
{
    const square_set resting = board_resting_king(MOVEMENT(variant), board, colour);
    return (struct steppers){
        .men = (bitboard)board_men(board, colour),
        .kings = (bitboard)(board_kings(board, colour) & ~resting),
        .empty = (bitboard)(variant->shape->squares & ~board_occupied(board)),
    };
}

/* Adds a move to each of `ends` from the square that lies `offset` before it. */
static ALWAYS_INLINE void add_moves_to(bitboard ends, int offset, bool crowns,
                                       struct move_list *list)
{
    for (; ends != 0; ends &= ends - 1) {
        const int to = lowest_square(ends);
        move_list_add(list, draughts_move(to - offset, to, 0, crowns));
    }
}

static ALWAYS_INLINE void add_steps_of(const struct draughts_variant *variant,
                                       const struct draughts_board *board, dmk_colour colour,
                                       struct move_list *list)
{
    const struct draughts_movement *movement = MOVEMENT(variant);
    const struct steppers own = steppers_of(variant, board, colour);
    const bitboard crown_row = (bitboard)variant->shape->crown_row[colour];
    FOR_EACH_DIRECTION (direction, without_backwards(movement->step_lines, colour)) {
        const bitboard ends = step(movement, own.men, direction) & own.empty;
        add_moves_to(ends & crown_row, step_offset(movement, direction), true, list);
        add_moves_to(ends & ~crown_row, step_offset(movement, direction), false, list);
    }
    if (own.kings == 0) {
        return;
    }
    FOR_EACH_DIRECTION (direction, movement->step_lines) {
        bitboard ends = step(movement, own.kings, direction) & own.empty;
        for (int distance = 1; ends != 0; distance++) {
            add_moves_to(ends, distance * step_offset(movement, direction), false, list);
            ends = movement->flying_kings ? step(movement, ends, direction) & own.empty : 0;
        }
    }
}

static ALWAYS_INLINE int count_steps_of(const struct draughts_variant *variant,
                                        const struct draughts_board *board, dmk_colour colour)
{
    const struct draughts_movement *movement = MOVEMENT(variant);
    const struct steppers own = steppers_of(variant, board, colour);
    int count = 0;
    FOR_EACH_DIRECTION (direction, without_backwards(movement->step_lines, colour)) {
        count += set_count(step(movement, own.men, direction) & own.empty);
    }
    if (own.kings == 0) {
        return count;
    }
    FOR_EACH_DIRECTION (direction, movement->step_lines) {
        for (bitboard ends = step(movement, own.kings, direction) & own.empty; ends != 0;) {
            count += set_count(ends);
            ends = movement->flying_kings ? step(movement, ends, direction) & own.empty : 0;
        }
    }
    return count;
}

/* Where men land after one jump, for each direction. */
struct single_jumps {
    bitboard landings[DIRECTION_COUNT];
};

/* Most captures are one jump of a man over a man, short of the far row. Those are found for all
 * movers at once; returns false if there is any other, which takes a search. */
static ALWAYS_INLINE bool find_single_jumps(const struct draughts_variant *variant,
                                            const struct draughts_board *board, dmk_colour colour,
                                            bitboard movers, struct single_jumps *jumps)
{
    const struct draughts_movement *movement = MOVEMENT(variant);
    const unsigned lines = man_jump_lines(movement, colour);
    const bitboard empty = (bitboard)(variant->shape->squares & ~board_occupied(board));
    const bitboard enemies = (bitboard)board->pieces[opposite(colour)];
    const bitboard kings = (bitboard)board->kings;
    const bitboard crown_row = (bitboard)variant->shape->crown_row[colour];
    bitboard others = movers & kings;
    bitboard landings = 0;
    FOR_EACH_DIRECTION (direction, lines) {
        const bitboard victims =
            step(movement, movers, direction) & enemies & step(movement, empty, reverse(direction));
        jumps->landings[direction] = step(movement, victims, direction);
        landings |= jumps->landings[direction];
        others |= victims & kings;
    }
    /* Turning straight back needs no exception here, since the mover's own square is not empty. */
    FOR_EACH_DIRECTION (direction, lines) {
        others |= step(movement, step(movement, landings, direction) & enemies, direction) & empty;
    }
    return (others | (landings & crown_row)) == 0;
}

static square_set capturers(const struct draughts_variant *variant,
                            const struct draughts_board *board, dmk_colour colour)
{
    return capturers_of(variant, board, colour);
}

static struct capture_summary add_captures(const struct draughts_variant *variant,
                                           const struct draughts_board *board, square_set movers,
                                           bool each_route, struct search_thread *thread,
                                           struct move_list *list)
{
    const struct draughts_movement *movement = MOVEMENT(variant);
    struct single_jumps jumps = {0};
    if (!find_single_jumps(variant, board, board->turn, (bitboard)movers, &jumps)) {
        return add_captures_of(variant, board, board->turn, (bitboard)movers, each_route, thread,
                               list);
    }
    struct capture_summary summary = {0};
    FOR_EACH_DIRECTION (direction, man_jump_lines(movement, board->turn)) {
        const int offset = step_offset(movement, direction);
        for (bitboard ends = jumps.landings[direction]; ends != 0; ends &= ends - 1) {
            const int to = lowest_square(ends);
            move_list_add(list,
                          draughts_move(to - 2 * offset, to, only_square(to - offset), false));
            summary.rank = rank_at_start(&movement->priority, false) + movement->priority.man_taken;
        }
    }
    return summary;
}

static void add_steps(const struct draughts_variant *variant, const struct draughts_board *board,
                      struct move_list *list)
{
    if (board->turn == DMK_WHITE) {
        add_steps_of(variant, board, DMK_WHITE, list);
    } else {
        add_steps_of(variant, board, DMK_BLACK, list);
    }
}

static bool can_step(const struct draughts_variant *variant, const struct draughts_board *board)
{
    const struct draughts_movement *movement = MOVEMENT(variant);
    const struct steppers own = steppers_of(variant, board, board->turn);
    const unsigned man_lines = without_backwards(movement->step_lines, board->turn);
    bitboard ends = 0;
    FOR_EACH_DIRECTION (direction, movement->step_lines) {
        ends |= step(movement, own.kings | (man_lines >> direction & 1 ? own.men : 0), direction);
    }
    return (ends & own.empty) != 0;
}

/* Perft */

static ALWAYS_INLINE uint64_t count_moves(const struct draughts_variant *variant,
                                          const struct draughts_board *board, dmk_colour colour,
                                          bool each_route, struct move_list *stack)
{
    if (draughts_won_by_crowning(variant, board)) {
        return 0;
    }
    const bitboard movers = capturers_of(variant, board, colour);
    if (movers == 0) {
        return (uint64_t)count_steps_of(variant, board, colour);
    }
    struct single_jumps jumps = {0};
    if (find_single_jumps(variant, board, colour, movers, &jumps)) {
        int count = 0;
        FOR_EACH_DIRECTION (direction, man_jump_lines(MOVEMENT(variant), colour)) {
            count += set_count(jumps.landings[direction]);
        }
        return (uint64_t)count;
    }
    const size_t first = stack->count;
    add_captures_of(variant, board, colour, movers, each_route, NULL, stack);
    const size_t count = stack->count - first;
    stack->count = first;
    return count;
}

/* The leaves two plies from `board`, behind the moves that the stack holds from `first` on. */
static ALWAYS_INLINE uint64_t count_replies(const struct draughts_variant *variant,
                                            const struct draughts_board *board, dmk_colour colour,
                                            size_t first, bool each_route, struct move_list *stack)
{
    uint64_t leaves = 0;
    const size_t end = stack->count;
    for (size_t i = first; i < end; i++) {
        struct draughts_board next = *board;
        board_move(MOVEMENT(variant), &next, colour, stack->moves[i]);
        leaves += count_moves(variant, &next, opposite(colour), each_route, stack);
    }
    return leaves;
}

/* Counting moves without listing them pays only where the processor can count bits. */
static TARGET_FAST uint64_t count_last_plies(const struct draughts_variant *variant,
                                             const struct draughts_board *board, size_t first,
                                             bool each_route, struct move_list *stack)
{
    return board->turn == DMK_WHITE
               ? count_replies(variant, board, DMK_WHITE, first, each_route, stack)
               : count_replies(variant, board, DMK_BLACK, first, each_route, stack);
}

static uint64_t count_leaves(const struct draughts_variant *variant,
                             const struct draughts_board *board, int depth, bool each_route,
                             struct move_list *stack)
{
    if (draughts_won_by_crowning(variant, board) || stack->failed) {
        return 0;
    }
    const size_t first = stack->count;
    const square_set movers = capturers(variant, board, board->turn);
    if (movers != 0) {
        add_captures(variant, board, movers, each_route, NULL, stack);
    } else {
        add_steps(variant, board, stack);
    }

    uint64_t leaves = 0;
    if (depth == 1) {
        leaves = stack->count - first;
    } else if (depth == 2 && (cpu_is_fast() || !HAVE_FAST_TARGET)) {
        leaves = count_last_plies(variant, board, first, each_route, stack);
    } else {
        for (size_t i = first; i < stack->count; i++) {
            struct draughts_board next = *board;
            board_move(MOVEMENT(variant), &next, board->turn, stack->moves[i]);
            leaves += count_leaves(variant, &next, depth - 1, each_route, stack);
        }
    }
    stack->count = first;
    return leaves;
}

const struct draughts_generator GENERATOR = {
    .capturers = capturers,
    .add_captures = add_captures,
    .add_steps = add_steps,
    .can_step = can_step,
    .perft = NATIVE_ONLY(count_leaves),
};
