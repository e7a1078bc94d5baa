/* A plain evaluation from the maxims of the game, the same for every board, and the choice between
 * it and a network. */
#include "draughts/engine/evaluation.h"

#include <stdlib.h>

#include "base/cpu.h"
#include "draughts/engine/king_endings.h"
#include "draughts/moves/stepping.h"

enum {
    MAN = 100,
    SHORT_KING = 140,
    FLYING_KING = 190,
    FIRST_FLYING_KING = 90, /* on top: one king is enough to stop men and to hold a draw */
    CENTRE = 8,             /* for a man in the middle rather than on the edge */
    BACK_ROW = 12,          /* for a man that guards the middle of it */
    EARLY_ADVANCE = 8,      /* for a man that has crossed the board */
    LATE_ADVANCE = 45,
    KING_CENTRE = 16,
    LONG_DIAGONAL = 30, /* for a flying king on it */
    BACKED_UP = 2,      /* for a man with a neighbour behind it */
    FREE_STEP = 2,      /* for each square that a man can step to */
    RUNAWAY = 40,       /* in percent of a crowning, for a man with a free path of two moves */
    RUNAWAY_ROWS = 4,   /* from the far row; further off, defenders have time to come across */
    WINNING_KING = 900, /* where the first one wins */
    TRADE = 150,    /* a lead grows by this over the number of pieces left, for each man of it */
    GIVEN_AWAY = 25 /* for each piece fewer, where losing them wins */
};

static ALWAYS_INLINE void count_piece(const struct draughts_shape *shape, struct piece_sums *sums,
                                      dmk_colour colour, int square, bool is_king, int sign)
{
    const int last = shape->size - 1;
    const int row = draughts_row(shape, square);
    const int lean = 2 * draughts_column(shape, square) - last;
    const int inwards = last - abs(lean);
    if (is_king) {
        const int worth = KING_CENTRE * min_int(inwards, last - abs(2 * row - last));
        sums->early += sign * worth;
        sums->late += sign * worth;
        return;
    }
    const int advance = colour == DMK_WHITE ? last - row : row;
    const int place = (advance == 0 ? CENTRE + BACK_ROW : CENTRE) * inwards;
    sums->early += sign * (place + EARLY_ADVANCE * advance);
    sums->late += sign * (CENTRE / 2 * inwards + LATE_ADVANCE * advance);
    sums->lean += sign * lean;
}

static void sum_pieces(const struct draughts_shape *shape, const struct draughts_board *board,
                       struct piece_sums sums[2])
{
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        sums[colour] = (struct piece_sums){0};
        for (square_set pieces = board->pieces[colour]; pieces != 0;) {
            const int square = set_pop(&pieces);
            count_piece(shape, &sums[colour], colour, square, set_has(board->kings, square), 1);
        }
    }
}

void draughts_evaluator_root(struct draughts_evaluator *evaluator,
                             const struct draughts_variant *variant, const struct network *network,
                             const struct draughts_board *board)
{
    evaluator->variant = variant;
    evaluator->network = network;
    if (network != NULL) {
        draughts_trained_start(&evaluator->trained, variant, network);
    } else {
        sum_pieces(variant->shape, board, evaluator->sums[0]);
    }
}

void draughts_evaluator_push(struct draughts_evaluator *evaluator, int ply,
                             const struct draughts_board *board, const struct move *move)
{
    if (evaluator->network != NULL) {
        return;
    }
    const struct draughts_shape *shape = evaluator->variant->shape;
    const dmk_colour mover = board->turn;
    const dmk_colour other = opposite(mover);
    const bool is_king = set_has(board->kings, move_from(*move));
    struct piece_sums *sums = evaluator->sums[ply + 1];
    memcpy(sums, evaluator->sums[ply], sizeof evaluator->sums[ply]);
    count_piece(shape, &sums[mover], mover, move_from(*move), is_king, -1);
    count_piece(shape, &sums[mover], mover, move_to(*move), is_king || move_crowns(*move), 1);
    for (square_set taken = move_taken(*move); taken != 0;) {
        const int square = set_pop(&taken);
        count_piece(shape, &sums[other], other, square, set_has(board->kings, square), -1);
    }
}

/* One step forwards, in each way that a man has. */
static ALWAYS_INLINE square_set advanced(const struct draughts_movement *movement, square_set men,
                                         dmk_colour colour)
{
    const bool white = colour == DMK_WHITE;
    if (fills_the_word(movement)) {
        return step(movement, men, white ? NORTH : SOUTH);
    }
    return step(movement, men, white ? NORTH_WEST : SOUTH_EAST) |
           step(movement, men, white ? NORTH_EAST : SOUTH_WEST);
}

static ALWAYS_INLINE int material(const struct draughts_movement *movement,
                                  const struct draughts_board *board, dmk_colour colour)
{
    const int men = MAN * set_count(board_men(board, colour));
    const int kings = set_count(board_kings(board, colour));
    if (!movement->flying_kings) {
        return men + SHORT_KING * kings;
    }
    return men + FLYING_KING * kings + (kings > 0 ? FIRST_FLYING_KING : 0);
}

static ALWAYS_INLINE int material_lead(const struct draughts_variant *variant,
                                       const struct draughts_board *board)
{
    return material(variant->movement, board, DMK_WHITE) -
           material(variant->movement, board, DMK_BLACK);
}

/* The fewest moves in which a man crowns by squares that no enemy stands next to; 0 if none can. */
static ALWAYS_INLINE int moves_to_crown(const struct draughts_variant *variant,
                                        const struct draughts_board *board, dmk_colour colour)
{
    const struct draughts_movement *movement = variant->movement;
    const dmk_colour other = opposite(colour);
    const square_set guarded = advanced(movement, board->pieces[other], other);
    const square_set empty = variant->shape->squares & ~board_occupied(board);
    square_set path = variant->shape->crown_row[colour] & empty;
    for (int moves = 1; moves <= RUNAWAY_ROWS && path != 0; moves++) {
        path = advanced(movement, path, other) & ~guarded;
        if ((path & board_men(board, colour)) != 0) {
            return moves;
        }
        path &= empty;
    }
    return 0;
}

static ALWAYS_INLINE int runaway(const struct draughts_variant *variant,
                                 const struct draughts_board *board, dmk_colour colour)
{
    const bool flying = variant->movement->flying_kings;
    if (flying && board_kings(board, opposite(colour)) != 0) {
        return 0;
    }
    const int moves = moves_to_crown(variant, board, colour);
    const int king = variant->goal == GOAL_FIRST_KING ? WINNING_KING
                     : flying                         ? FLYING_KING + FIRST_FLYING_KING
                                                      : SHORT_KING;
    return moves == 0 ? 0 : (king - MAN) * RUNAWAY * 3 / (100 * (moves + 1));
}

static ALWAYS_INLINE int free_steps(const struct draughts_variant *variant,
                                    const struct draughts_board *board, dmk_colour colour)
{
    const square_set empty = variant->shape->squares & ~board_occupied(board);
    return set_count(advanced(variant->movement, board_men(board, colour), colour) & empty);
}

static ALWAYS_INLINE int placement(const struct draughts_variant *variant,
                                   const struct draughts_board *board, dmk_colour colour,
                                   const struct piece_sums *sums)
{
    const int full = 2 * variant->men;
    const int left = min_int(set_count(board_occupied(board)), full);
    const int squares =
        (sums->early * left + sums->late * (full - left)) / (full * (variant->shape->size - 1));
    const square_set men = board_men(board, colour);
    const int backed_up = set_count(men & advanced(variant->movement, men, colour));
    return squares - abs(sums->lean) / 2 + BACKED_UP * backed_up +
           FREE_STEP * free_steps(variant, board, colour) + runaway(variant, board, colour);
}

static ALWAYS_INLINE int long_diagonal(const struct draughts_variant *variant,
                                       const struct draughts_board *board)
{
    const square_set diagonal = variant->movement->flying_kings ? variant->shape->long_diagonal : 0;
    return LONG_DIAGONAL * (((board_kings(board, DMK_WHITE) & diagonal) != 0) -
                            ((board_kings(board, DMK_BLACK) & diagonal) != 0));
}

/* Where losing wins, a side with few moves is soon made to capture. */
static ALWAYS_INLINE int giveaway_worth(const struct draughts_variant *variant,
                                        const struct draughts_board *board, dmk_colour colour)
{
    return 2 * FREE_STEP * free_steps(variant, board, colour) -
           GIVEN_AWAY * set_count(board->pieces[colour]);
}

static ALWAYS_INLINE int white_lead(const struct draughts_variant *variant,
                                    const struct draughts_board *board,
                                    const struct piece_sums sums[2])
{
    if (variant->goal == GOAL_NO_MOVE) {
        return giveaway_worth(variant, board, DMK_WHITE) -
               giveaway_worth(variant, board, DMK_BLACK);
    }
    const int lead = material_lead(variant, board);
    const int pieces = set_count(board_occupied(board));
    const int score = lead + clamp_int(lead, -2 * MAN, 2 * MAN) * TRADE / (MAN * (pieces + 1)) +
                      placement(variant, board, DMK_WHITE, &sums[DMK_WHITE]) -
                      placement(variant, board, DMK_BLACK, &sums[DMK_BLACK]);
    const int total =
        board->kings != 0
            ? draughts_judge_kings(variant, board, lead, score + long_diagonal(variant, board))
            : score;
    return clamp_int(total, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT);
}

static TARGET_FAST int white_lead_fast(const struct draughts_variant *variant,
                                       const struct draughts_board *board,
                                       const struct piece_sums sums[2])
{
    return white_lead(variant, board, sums);
}

static int white_lead_plain(const struct draughts_variant *variant,
                            const struct draughts_board *board, const struct piece_sums sums[2])
{
    return white_lead(variant, board, sums);
}

/* Short games of self-play do not teach how to hunt a king down, so the formulas still do that. */
static bool needs_formulas(const struct draughts_variant *variant,
                           const struct draughts_board *board)
{
    return board->kings != 0 && variant->goal == GOAL_LAST_MOVE;
}

int draughts_network_bonus(const struct draughts_variant *variant,
                           const struct draughts_board *board)
{
    if (!needs_formulas(variant, board)) {
        return 0;
    }
    const int for_white = draughts_hunt(variant, board, material_lead(variant, board));
    return board->turn == DMK_WHITE ? for_white : -for_white;
}

static int trained_score(struct draughts_evaluator *evaluator, const struct draughts_board *board)
{
    const struct draughts_variant *variant = evaluator->variant;
    int score = draughts_trained_score(&evaluator->trained, board);
    if (needs_formulas(variant, board)) {
        const int sign = board->turn == DMK_WHITE ? 1 : -1;
        score = sign *
                draughts_judge_kings(variant, board, material_lead(variant, board), sign * score);
    }
    return clamp_int(score, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT);
}

int draughts_evaluate(struct draughts_evaluator *evaluator, int ply,
                      const struct draughts_board *board)
{
    if (evaluator->network != NULL) {
        return trained_score(evaluator, board);
    }
    const int lead = cpu_is_fast()
                         ? white_lead_fast(evaluator->variant, board, evaluator->sums[ply])
                         : white_lead_plain(evaluator->variant, board, evaluator->sums[ply]);
    return board->turn == DMK_WHITE ? lead : -lead;
}

int draughts_evaluate_setup(const struct setup *setup)
{
    const struct draughts_variant *variant = draughts_variant(setup->game);
    struct piece_sums sums[2];
    sum_pieces(variant->shape, draughts_board(setup), sums);
    return white_lead_plain(variant, draughts_board(setup), sums);
}
