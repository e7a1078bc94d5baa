/* The move generator. It is written once, in generate_*.h, and compiled three ways. */
#pragma once

#include "draughts/board.h"

struct search_thread;

/* What a search for captures met. Ranks are those of movement.h, and 0 for none. */
struct capture_summary {
    uint64_t rank;      /* of the legal captures */
    uint64_t runner_up; /* of the best one that had to give way */
    int jumps;          /* how much work it was */
};

struct draughts_generator {
    /* The pieces of a colour that could jump, whatever the priority. */
    square_set (*capturers)(const struct draughts_variant *variant,
                            const struct draughts_board *board, dmk_colour colour);

    /* Adds the best captures of `movers`, pieces of the side to move. With `each_route`, a move is
     * added once for each way round. A `thread` that is not NULL may be stopped on the way, which
     * leaves the list incomplete. */
    struct capture_summary (*add_captures)(const struct draughts_variant *variant,
                                           const struct draughts_board *board, square_set movers,
                                           bool each_route, struct search_thread *thread,
                                           struct move_list *list);

    /* The plain moves of the side to move, as if it had no capture. */
    void (*add_steps)(const struct draughts_variant *variant, const struct draughts_board *board,
                      struct move_list *list);
    bool (*can_step)(const struct draughts_variant *variant, const struct draughts_board *board);

    /* `stack` is room for the moves on the way; it says whether memory ran out. */
    uint64_t (*perft)(const struct draughts_variant *variant, const struct draughts_board *board,
                      int depth, bool each_route, struct move_list *stack);
};

/* For any movement on 64 bits, for the international one on 64 bits, and for that one on 128. */
extern const struct draughts_generator draughts_generator_narrow;
extern const struct draughts_generator draughts_generator_international;
extern const struct draughts_generator draughts_generator_wide;

static ALWAYS_INLINE bool draughts_won_by_crowning(const struct draughts_variant *variant,
                                                   const struct draughts_board *board)
{
    return variant->goal == GOAL_FIRST_KING && board->kings != 0;
}

static inline square_set draughts_capturers(const struct draughts_variant *variant,
                                            const struct draughts_board *board, dmk_colour colour)
{
    return variant->generator->capturers(variant, board, colour);
}

static inline bool draughts_can_move(const struct draughts_variant *variant,
                                     const struct draughts_board *board)
{
    return !draughts_won_by_crowning(variant, board) &&
           (variant->generator->can_step(variant, board) ||
            draughts_capturers(variant, board, board->turn) != 0);
}

/* Adds the legal moves. */
static inline struct capture_summary draughts_add_moves(const struct draughts_variant *variant,
                                                        const struct draughts_board *board,
                                                        struct move_list *list)
{
    if (!draughts_won_by_crowning(variant, board)) {
        const square_set movers = draughts_capturers(variant, board, board->turn);
        if (movers != 0) {
            return variant->generator->add_captures(variant, board, movers, false, NULL, list);
        }
        variant->generator->add_steps(variant, board, list);
    }
    return (struct capture_summary){0};
}
