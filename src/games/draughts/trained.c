#include "draughts/trained.h"

#include "base/cpu.h"

/* The features of some pieces, as each colour sees them. */
struct listed_pieces {
    int count;
    int features[2][MOST_SQUARE_BITS];
    lanes digits[2];
};

static ALWAYS_INLINE void list_pieces(const struct trained_evaluator *evaluator,
                                      const struct draughts_board *board, square_set squares,
                                      struct listed_pieces *listed)
{
    listed->count = 0;
    listed->digits[DMK_WHITE] = (lanes){0};
    listed->digits[DMK_BLACK] = (lanes){0};
    for (square_set pieces = squares & board_occupied(board); pieces != 0; listed->count++) {
        const int square = set_pop(&pieces);
        const int piece = piece_on(board, square);
        for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
            listed->features[side][listed->count] =
                piece_feature(&evaluator->map, side, piece, square);
            listed->digits[side] += evaluator->digits[piece][square][side];
        }
    }
}

/* `after` may be `before`. */
static ALWAYS_INLINE void advance(const struct trained_evaluator *evaluator,
                                  struct trained_ply *after, const struct trained_ply *before,
                                  const struct draughts_board *board)
{
    const square_set changed = (board->pieces[DMK_WHITE] ^ before->board.pieces[DMK_WHITE]) |
                               (board->pieces[DMK_BLACK] ^ before->board.pieces[DMK_BLACK]) |
                               (board->kings ^ before->board.kings);
    struct listed_pieces added;
    struct listed_pieces removed;
    list_pieces(evaluator, board, changed, &added);
    list_pieces(evaluator, &before->board, changed, &removed);
    for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
        /* Constant counts make the usual case a loop without branches. */
        if (added.count == 1 && removed.count == 1) {
            accumulator_change(&after->sums[side], &before->sums[side], evaluator->network,
                               (struct feature_span){added.features[side], 1},
                               (struct feature_span){removed.features[side], 1});
        } else {
            accumulator_change(&after->sums[side], &before->sums[side], evaluator->network,
                               (struct feature_span){added.features[side], added.count},
                               (struct feature_span){removed.features[side], removed.count});
        }
        after->patches[side] = before->patches[side] + added.digits[side] - removed.digits[side];
    }
    after->board = *board;
}

static void take_up_variant(struct trained_evaluator *evaluator,
                            const struct draughts_variant *variant)
{
    evaluator->map = draughts_feature_map(variant);
    evaluator->is_fast = cpu_is_fast();
    for (square_set squares = variant->shape->squares; squares != 0;) {
        const int square = set_pop(&squares);
        for (int piece = 0; piece < PIECE_KINDS; piece++) {
            for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
                uint16_t contents[MOST_PATCHES] = {0};
                draughts_add_to_patches(&evaluator->map, side, piece, square, contents);
                memcpy(&evaluator->digits[piece][square][side], contents, sizeof contents);
            }
        }
    }
}

void draughts_trained_root(struct trained_evaluator *evaluator,
                           const struct draughts_variant *variant, const struct network *network,
                           const struct draughts_board *board)
{
    if (evaluator->map.variant != variant) {
        take_up_variant(evaluator, variant);
    }
    evaluator->network = network;
    struct trained_ply *root = &evaluator->plies[0];
    root->board = (struct draughts_board){0};
    for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
        accumulator_clear(&root->sums[side], network);
        root->patches[side] = (lanes){0};
    }
    advance(evaluator, root, root, board);
    evaluator->is_known[0] = true;
}

static ALWAYS_INLINE int score(struct trained_evaluator *evaluator, int ply,
                               const struct draughts_board *board)
{
    struct trained_ply *now = &evaluator->plies[ply];
    int known = ply;
    while (!evaluator->is_known[known]) {
        known--;
    }
    if (known != ply) {
        advance(evaluator, now, &evaluator->plies[known], board);
        evaluator->is_known[ply] = true;
    }

    const struct feature_map *map = &evaluator->map;
    const weight *direct = evaluator->network->direct;
    const dmk_colour mover = board->turn;
    const dmk_colour other = opposite(mover);
    int32_t unwired = direct[material_feature(map, board)];
    for (int patch = 0; patch < map->patches; patch++) {
        unwired += direct[patch_feature(map, patch, now->patches[mover][patch])] -
                   direct[patch_feature(map, patch, now->patches[other][patch])];
    }
    return network_score(evaluator->network, &now->sums[mover], &now->sums[other], unwired,
                         bucket_of(map, board));
}

static TARGET_FAST int score_fast(struct trained_evaluator *evaluator, int ply,
                                  const struct draughts_board *board)
{
    return score(evaluator, ply, board);
}

static NEVER_INLINE int score_plain(struct trained_evaluator *evaluator, int ply,
                                    const struct draughts_board *board)
{
    return score(evaluator, ply, board);
}

int draughts_trained_score(struct trained_evaluator *evaluator, int ply,
                           const struct draughts_board *board)
{
    return evaluator->is_fast ? score_fast(evaluator, ply, board)
                              : score_plain(evaluator, ply, board);
}
