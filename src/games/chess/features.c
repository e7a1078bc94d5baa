#include "chess/features.h"

static struct network_shape shape(const struct game *game)
{
    (void)game;
    return (struct network_shape){.features = CHESS_FEATURES,
                                  .wired = CHESS_FEATURES,
                                  .hidden = 192,
                                  .buckets = CHESS_BUCKETS,
                                  .scale = 200};
}

static void describe(const struct position *position, struct features *features)
{
    const struct chess_board *board = board_of(&position->setup);
    features->bucket = bucket_of(board);
    features->count[MOVER] = list_features(board, board->turn, features->active[MOVER]);
    features->count[OTHER] = list_features(board, opposite(board->turn), features->active[OTHER]);
}

static bool is_quiet(const struct position *position, struct move best)
{
    const struct chess_board *board = board_of(&position->setup);
    const chess_move move = move_narrow(best);
    return !in_check(board) && !has_bare_king(board) && taken_piece(board, move) == NO_PIECE &&
           move_promotion(move) == NO_PIECE;
}

const struct learner chess_learner = {
    .shape = shape,
    .features = describe,
    .is_quiet = is_quiet,
    .random_plies = 6,
};
