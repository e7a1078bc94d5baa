#include "draughts/engine/features.h"

#include "draughts/engine/evaluation.h"
#include "draughts/engine/king_endings.h"
#include "draughts/moves/forced_capture.h"

enum { BUCKETS = STAGES + 3, PATCH_HEIGHT = 4, MOST_DRAWS = 3 };

/* How overlapping patches tile a board. Sizes and steps are in rows and columns. */
struct tiling {
    int width;
    int row_step;
    int column_step;
    int across;
    int patches; /* for each side */
};

static struct tiling tiling_of(const struct draughts_shape *shape)
{
    const int width = shape->every_square ? 2 : 4;
    const int row_step = shape->every_square || shape->size > 10 ? 2 : 1;
    const int across = (shape->size - width) / (width / 2) + 1;
    const int down = (shape->size - PATCH_HEIGHT) / row_step + 1;
    return (struct tiling){width, row_step, width / 2, across, (across * down + 1) / 2};
}

struct feature_map draughts_feature_map(const struct draughts_variant *variant)
{
    const struct draughts_shape *shape = variant->shape;
    struct feature_map map = {.variant = variant, .patches = tiling_of(shape).patches};
    for (square_set squares = shape->squares; squares != 0;) {
        map.last_square = set_pop(&squares);
        map.odd_rows[draughts_row(shape, map.last_square) % 2] |= set_of(map.last_square);
    }
    map.first_material = PIECE_KINDS * (map.last_square + 1);
    map.first_patch = map.first_material + MATERIAL_FEATURES;
    return map;
}

void draughts_add_to_patches(const struct feature_map *map, dmk_colour side, int piece, int square,
                             uint16_t contents[MOST_PATCHES])
{
    static const int powers_of_three[PATCH_HEIGHT][2] = {{1, 3}, {9, 27}, {81, 243}, {729, 2187}};
    if (piece >= CROWNED) {
        return;
    }
    const struct draughts_shape *shape = map->variant->shape;
    const struct tiling tiling = tiling_of(shape);
    const int digit = piece == (int)side ? 1 : 2;
    const int seen = square_seen_by(map, side, square);
    const int column = draughts_column(shape, seen);
    int down = draughts_row(shape, seen);
    for (int first = 0; first < tiling.patches; first += tiling.across, down -= tiling.row_step) {
        const int count = min_int(tiling.across, tiling.patches - first);
        for (int i = 0; i < count && down >= 0 && down < PATCH_HEIGHT; i++) {
            const int right = column - i * tiling.column_step;
            if (right >= 0 && right < tiling.width) {
                contents[first + i] += digit * powers_of_three[down][right >= tiling.width / 2];
            }
        }
    }
}

static struct network_shape shape(const struct game *game)
{
    const struct feature_map map = draughts_feature_map(draughts_variant(game));
    return (struct network_shape){.features = patch_feature(&map, map.patches, 0),
                                  .wired = map.first_material,
                                  .hidden = 64,
                                  .buckets = BUCKETS,
                                  .scale = 64};
}

static void describe(const struct position *position, struct features *features)
{
    const struct feature_map map = draughts_feature_map(draughts_variant(position_game(position)));
    const struct draughts_board *board = draughts_board(&position->setup);
    features->bucket = bucket_of(&map, board);
    features_add(features, MOVER, material_feature(&map, board));
    for (int view = MOVER; view <= OTHER; view++) {
        const dmk_colour side = view == MOVER ? board->turn : opposite(board->turn);
        uint16_t contents[MOST_PATCHES] = {0};
        for (square_set pieces = board_occupied(board); pieces != 0;) {
            const int square = set_pop(&pieces);
            const int piece =
                set_has(board->pieces[DMK_BLACK], square) + CROWNED * set_has(board->kings, square);
            features_add(features, view, piece_feature(&map, side, piece, square));
            draughts_add_to_patches(&map, side, piece, square, contents);
        }
        for (int patch = 0; patch < map.patches; patch++) {
            features_add(features, view, patch_feature(&map, patch, contents[patch]));
        }
    }
}

static int bonus(const struct position *position)
{
    return draughts_network_bonus(draughts_variant(position_game(position)),
                                  draughts_board(&position->setup));
}

/* The search never rests where either side can capture. Where neither can win, the score is cut to
 * almost nothing whatever the network says. */
static bool is_quiet(const struct position *position, struct move best)
{
    const struct draughts_variant *variant = draughts_variant(position_game(position));
    const struct draughts_board *board = draughts_board(&position->setup);
    return move_taken(best) == 0 && !move_crowns(best) &&
           draughts_capturers(variant, board, opposite(board->turn)) == 0 &&
           !(draughts_cannot_win(variant, board, DMK_WHITE) &&
             draughts_cannot_win(variant, board, DMK_BLACK));
}

/* Half of all uniform openings lose a man, and teach little else. So a move that lets the opponent
 * capture is drawn again, a few times. */
static struct move random_move(const struct position *position, const struct move_list *legal,
                               struct random *random)
{
    const struct draughts_variant *variant = draughts_variant(position_game(position));
    for (int draws = 1;; draws++) {
        const struct move move = legal->moves[random_below(random, (int)legal->count)];
        if (draws == MOST_DRAWS ||
            !draughts_forces_capture(variant, draughts_board(&position->setup), move)) {
            return move;
        }
    }
}

const struct learner draughts_learner = {
    .shape = shape,
    .features = describe,
    .bonus = bonus,
    .is_quiet = is_quiet,
    .random_plies = 7,
    .random_move = random_move,
};
