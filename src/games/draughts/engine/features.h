/* What the network sees of a board, in any variant. Each side sees itself playing upwards.
 *
 * - Each piece on its square feeds the hidden layer, which learns what takes the whole board to
 *   judge: the wings, the tempo, the kings.
 * - The men in each patch of eight squares pick one weight from that patch's table, which learns
 *   locks, outposts and breakthroughs. A side looks only at the far half of the patches, since the
 *   near half is the far half of its opponent.
 * - The material, with the opposition, picks one more. */
#pragma once

#include "draughts/board.h"
#include "nn/features.h"

enum {
    MOST_SQUARE_BITS = 77,
    MOST_PATCHES = 16,     /* for each side */
    PATCH_CONTENTS = 6561, /* a digit in base three for each square */
    COUNTED_MEN = 16,      /* more are taken for this many, as are more kings and a larger lead */
    COUNTED_KINGS = 3,
    COUNTED_LEAD = 4,
    MATERIAL_FEATURES =
        (COUNTED_MEN + 1) * (2 * COUNTED_LEAD + 1) * (COUNTED_KINGS + 1) * (COUNTED_KINGS + 1) * 2,
    STAGES = 4 /* of a game without kings */
};

/* A piece is its colour, plus this if it is a king. */
enum { CROWNED = 2, PIECE_KINDS = 4 };

/* Where a variant's features lie: the pieces, then the material, then the patches. */
struct feature_map {
    const struct draughts_variant *variant;
    int last_square;
    int first_material;
    int first_patch;
    int patches;
    square_set odd_rows[2]; /* as each side counts them */
};

struct feature_map draughts_feature_map(const struct draughts_variant *variant);

/* What a piece adds to the contents of each patch, as `side` sees them. */
void draughts_add_to_patches(const struct feature_map *map, dmk_colour side, int piece, int square,
                             uint16_t contents[MOST_PATCHES]);

static ALWAYS_INLINE int square_seen_by(const struct feature_map *map, dmk_colour side, int square)
{
    return side == DMK_WHITE ? square : map->last_square - square;
}

static ALWAYS_INLINE int piece_feature(const struct feature_map *map, dmk_colour side, int piece,
                                       int square)
{
    return (piece ^ (int)side) * (map->last_square + 1) + square_seen_by(map, side, square);
}

static ALWAYS_INLINE int patch_feature(const struct feature_map *map, int patch, int contents)
{
    return map->first_patch + patch * PATCH_CONTENTS + contents;
}

/* For the side to move. Who has the opposition is a parity, which no sum of weights can learn. */
static ALWAYS_INLINE int material_feature(const struct feature_map *map,
                                          const struct draughts_board *board)
{
    const dmk_colour other = opposite(board->turn);
    const int men = set_count(board_men(board, board->turn));
    const int lead =
        clamp_int(men - set_count(board_men(board, other)), -COUNTED_LEAD, COUNTED_LEAD);
    const int kings = min_int(set_count(board_kings(board, board->turn)), COUNTED_KINGS);
    const int other_kings = min_int(set_count(board_kings(board, other)), COUNTED_KINGS);
    const int opposition = set_count(board_occupied(board) & map->odd_rows[board->turn]) % 2;

    int index = kings * (COUNTED_KINGS + 1) + other_kings;
    index = index * (COUNTED_MEN + 1) + min_int(men, COUNTED_MEN);
    index = index * (2 * COUNTED_LEAD + 1) + lead + COUNTED_LEAD;
    return map->first_material + index * 2 + opposition;
}

/* The stage of a game of men, or else which sides have a king. */
static ALWAYS_INLINE int bucket_of(const struct feature_map *map,
                                   const struct draughts_board *board)
{
    if (board->kings == 0) {
        const int pieces = set_count(board_occupied(board));
        return min_int(pieces * STAGES / (2 * map->variant->men), STAGES - 1);
    }
    const bool own = board_kings(board, board->turn) != 0;
    const bool other = board_kings(board, opposite(board->turn)) != 0;
    return STAGES - 1 + own + 2 * other;
}

extern const struct learner draughts_learner;
