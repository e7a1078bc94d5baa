#include "draughts/engine/king_endings.h"

#include <stdlib.h>

#include "base/cpu.h"
#include "draughts/moves/stepping.h"

enum {
    HUNTED_PIECES = 3, /* a side with no more than this, and less material, is hunted */
    DISTANCE = 4,      /* for each step between a short king and its prey */
    ESCAPE = 6,        /* for each square to which a hunted king can go unattacked */
    DRAWN_SHARE = 8    /* of its score, what an ending that is drawn in theory keeps */
};

static int distance(const struct draughts_shape *shape, int a, int b)
{
    return max_int(abs(draughts_row(shape, a) - draughts_row(shape, b)),
                   abs(draughts_column(shape, a) - draughts_column(shape, b)));
}

static int distance_to_prey(const struct draughts_shape *shape, square_set hunters, square_set prey)
{
    int total = 0;
    while (hunters != 0) {
        const int hunter = set_pop(&hunters);
        int nearest = shape->size;
        for (square_set rest = prey; rest != 0;) {
            nearest = min_int(nearest, distance(shape, hunter, set_pop(&rest)));
        }
        total += nearest;
    }
    return total;
}

static ALWAYS_INLINE square_set ray(const struct draughts_movement *movement, square_set kings,
                                    int direction, square_set empty)
{
    square_set squares = 0;
    do {
        kings = step(movement, kings, direction) & empty;
        squares |= kings;
    } while (movement->flying_kings && kings != 0);
    return squares;
}

/* How many squares the prey can reach on which no hunter can jump it. */
static ALWAYS_INLINE int count_escapes(const struct draughts_shape *shape,
                                       const struct draughts_movement *movement,
                                       const struct draughts_board *board, square_set hunters,
                                       square_set prey)
{
    const square_set empty = shape->squares & ~board_occupied(board);
    square_set reached = 0;
    square_set attacked = 0;
    FOR_EACH_DIRECTION (direction, movement->jump_lines) {
        attacked |= ray(movement, hunters, direction, empty | prey) &
                    step(movement, empty | prey, reverse(direction));
        if (bits_have(movement->step_lines, direction)) {
            reached |= ray(movement, prey, direction, empty);
        }
    }
    return set_count(reached & ~attacked);
}

static bool has_diagonal_fliers(const struct draughts_variant *variant)
{
    return variant->movement->flying_kings && variant->movement->jump_lines == DIAGONALS;
}

static ALWAYS_INLINE int hunt(const struct draughts_variant *variant,
                              const struct draughts_board *board, dmk_colour strong)
{
    const square_set hunters = board_kings(board, strong);
    const square_set prey = board->pieces[opposite(strong)];
    if (hunters == 0 || prey == 0 || set_count(prey) > HUNTED_PIECES) {
        return 0;
    }
    const struct draughts_shape *shape = variant->shape;
    const square_set kings = prey & board->kings;
    if (has_diagonal_fliers(variant)) {
        /* Their kings move as the international ones do, and with constants this is quick. */
        return kings == 0
                   ? 0
                   : -ESCAPE * count_escapes(shape, &international_movement, board, hunters, kings);
    }
    const int escapes = ESCAPE * count_escapes(shape, variant->movement, board, hunters, kings);
    return variant->movement->flying_kings
               ? -escapes
               : -escapes - DISTANCE * distance_to_prey(shape, hunters, prey);
}

/* A flying king escapes three pieces. Only the small board has a trap, for those who hold its long
 * diagonal. With captures along ranks and files, no such rule holds. */
bool draughts_cannot_win(const struct draughts_variant *variant, const struct draughts_board *board,
                         dmk_colour strong)
{
    const square_set defenders = board_kings(board, opposite(strong));
    if (defenders == 0 || variant->goal != GOAL_LAST_MOVE || !has_diagonal_fliers(variant)) {
        return false;
    }
    const bool can_trap =
        variant->shape->size == 8 && (defenders & variant->shape->long_diagonal) == 0;
    return set_count(board->pieces[strong]) <= (can_trap ? 2 : 3);
}

static ALWAYS_INLINE int hunt_for_white(const struct draughts_variant *variant,
                                        const struct draughts_board *board, int lead)
{
    if (lead == 0) {
        return 0;
    }
    return (lead > 0 ? 1 : -1) * hunt(variant, board, lead > 0 ? DMK_WHITE : DMK_BLACK);
}

int draughts_hunt(const struct draughts_variant *variant, const struct draughts_board *board,
                  int lead)
{
    return hunt_for_white(variant, board, lead);
}

static ALWAYS_INLINE int judge(const struct draughts_variant *variant,
                               const struct draughts_board *board, int lead, int score)
{
    score += hunt_for_white(variant, board, lead);
    const dmk_colour strong = score > 0 ? DMK_WHITE : DMK_BLACK;
    return draughts_cannot_win(variant, board, strong) ? score / DRAWN_SHARE : score;
}

static TARGET_FAST int judge_fast(const struct draughts_variant *variant,
                                  const struct draughts_board *board, int lead, int score)
{
    return judge(variant, board, lead, score);
}

int draughts_judge_kings(const struct draughts_variant *variant, const struct draughts_board *board,
                         int lead, int score)
{
    return cpu_is_fast() ? judge_fast(variant, board, lead, score)
                         : judge(variant, board, lead, score);
}
