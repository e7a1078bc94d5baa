#include "draughts/engine/trained.h"

#include "base/cpu.h"

enum { WORD_BITS = 64 };

static void take_up_variant(struct trained_evaluator *evaluator,
                            const struct draughts_variant *variant)
{
    evaluator->map = draughts_feature_map(variant);
    evaluator->is_fast = cpu_is_fast();
    for (square_set squares = variant->shape->squares; squares != 0;) {
        const int square = set_pop(&squares);
        for (int piece = 0; piece < PIECE_KINDS; piece++) {
            struct placed_piece *placed = &evaluator->placed[square][piece];
            for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
                uint16_t contents[MOST_PATCHES] = {0};
                draughts_add_to_patches(&evaluator->map, side, piece, square, contents);
                memcpy(&placed->digits[side], contents, sizeof contents);
                placed->features[side] = piece_feature(&evaluator->map, side, piece, square);
            }
        }
    }
}

void draughts_trained_start(struct trained_evaluator *evaluator,
                            const struct draughts_variant *variant, const struct network *network)
{
    if (evaluator->map.variant != variant) {
        take_up_variant(evaluator, variant);
    }
    evaluator->network = network;
    evaluator->board = (struct draughts_board){0};
    for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
        accumulator_clear(&evaluator->sums[side], network);
        evaluator->patches[side] = (lanes){0};
    }
}

/* Moves the sums by a piece that comes, one that goes, or both. */
static ALWAYS_INLINE void change(struct trained_evaluator *evaluator, const struct network *network,
                                 const struct placed_piece *comes, const struct placed_piece *goes)
{
    static const struct placed_piece nothing;
    const struct placed_piece *added = comes != NULL ? comes : &nothing;
    const struct placed_piece *removed = goes != NULL ? goes : &nothing;
    for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
        /* Copies, which stores to the sums cannot change. */
        const int features[] = {added->features[side], removed->features[side]};
        accumulator_change(&evaluator->sums[side], &evaluator->sums[side], network,
                           (struct feature_span){&features[0], comes != NULL},
                           (struct feature_span){&features[1], goes != NULL});
        evaluator->patches[side] += added->digits[side] - removed->digits[side];
    }
}

/* One word of a board. Only the Canadian has two, and whole sets would slow the rest down. */
struct board_word {
    int first_square;
    uint64_t white;
    uint64_t black;
    uint64_t kings;
};

static ALWAYS_INLINE struct board_word word_of(const struct draughts_board *board, int first_square)
{
    return (struct board_word){first_square, (uint64_t)(board->pieces[DMK_WHITE] >> first_square),
                               (uint64_t)(board->pieces[DMK_BLACK] >> first_square),
                               (uint64_t)(board->kings >> first_square)};
}

static ALWAYS_INLINE const struct placed_piece *pop_piece(const struct trained_evaluator *evaluator,
                                                          struct board_word word, uint64_t *squares)
{
    const int bit = bits_pop(squares);
    const int piece = bits_have(word.black, bit) + CROWNED * bits_have(word.kings, bit);
    return &evaluator->placed[word.first_square + bit][piece];
}

static ALWAYS_INLINE void update_word(struct trained_evaluator *evaluator,
                                      const struct draughts_board *board, int first_square)
{
    const struct network network =
        *evaluator->network; /* stores to the sums cannot change a copy */
    const struct board_word old = word_of(&evaluator->board, first_square);
    const struct board_word now = word_of(board, first_square);
    const uint64_t changed =
        (old.white ^ now.white) | (old.black ^ now.black) | (old.kings ^ now.kings);
    uint64_t come = changed & (now.white | now.black);
    uint64_t gone = changed & (old.white | old.black);
    while (come != 0 && gone != 0) {
        change(evaluator, &network, pop_piece(evaluator, now, &come),
               pop_piece(evaluator, old, &gone));
    }
    while (gone != 0) {
        change(evaluator, &network, NULL, pop_piece(evaluator, old, &gone));
    }
    while (come != 0) {
        change(evaluator, &network, pop_piece(evaluator, now, &come), NULL);
    }
}

static ALWAYS_INLINE int score(struct trained_evaluator *evaluator,
                               const struct draughts_board *board)
{
    const struct feature_map *map = &evaluator->map;
    update_word(evaluator, board, 0);
    if (UNLIKELY(map->last_square >= WORD_BITS)) {
        update_word(evaluator, board, WORD_BITS);
    }
    evaluator->board = *board;

    const dmk_colour mover = board->turn;
    const dmk_colour other = opposite(mover);
    const weight *direct = evaluator->network->direct;
    const weight *table = direct + patch_feature(map, 0, 0);
    /* As arrays: to take a lane that varies, clang would copy the vector each time. */
    const uint16_t *own = (const uint16_t *)&evaluator->patches[mover];
    const uint16_t *others = (const uint16_t *)&evaluator->patches[other];
    int32_t unwired = direct[material_feature(map, board)];
    for (int patch = 0; patch < map->patches; patch++, table += PATCH_CONTENTS) {
        unwired += table[own[patch]] - table[others[patch]];
    }
    return network_score(evaluator->network, &evaluator->sums[mover], &evaluator->sums[other],
                         unwired, bucket_of(map, board));
}

static TARGET_FAST int score_fast(struct trained_evaluator *evaluator,
                                  const struct draughts_board *board)
{
    return score(evaluator, board);
}

static NEVER_INLINE int score_plain(struct trained_evaluator *evaluator,
                                    const struct draughts_board *board)
{
    return score(evaluator, board);
}

int draughts_trained_score(struct trained_evaluator *evaluator, const struct draughts_board *board)
{
    return HAVE_FAST_TARGET && evaluator->is_fast ? score_fast(evaluator, board)
                                                  : score_plain(evaluator, board);
}
