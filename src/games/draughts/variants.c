/* The rules of the thirteen variants. */
#include "draughts/variants.h"

#include "draughts/draws.h"
#include "draughts/moves/generator.h"

static const struct draughts_movement english_movement = {
    .step_lines = DIAGONALS,
    .jump_lines = DIAGONALS,
};

static const struct draughts_movement russian_movement = {
    .step_lines = DIAGONALS,
    .jump_lines = DIAGONALS,
    .men_take_backwards = true,
    .flying_kings = true,
    .crowns_in_passing = true,
};

static const struct draughts_movement pool_movement = {
    .step_lines = DIAGONALS,
    .jump_lines = DIAGONALS,
    .men_take_backwards = true,
    .flying_kings = true,
};

static const struct draughts_movement italian_movement = {
    .step_lines = DIAGONALS,
    .jump_lines = DIAGONALS,
    .men_spare_kings = true,
    .priority.man_taken = RANK_VALUE,
    .priority.king_taken = RANK_VALUE + RANK_KING_TAKEN,
    .priority.by_king = RANK_BY_KING,
    .priority.kings_early = true,
};

static const struct draughts_movement spanish_movement = {
    .step_lines = DIAGONALS,
    .jump_lines = DIAGONALS,
    .flying_kings = true,
    .priority.man_taken = RANK_VALUE,
    .priority.king_taken = RANK_VALUE + RANK_KING_TAKEN,
};

static const struct draughts_movement czech_movement = {
    .step_lines = DIAGONALS,
    .jump_lines = DIAGONALS,
    .flying_kings = true,
    .priority.by_king = RANK_BY_KING,
};

static const struct draughts_movement turkish_movement = {
    .step_lines = RANKS_AND_FILES,
    .jump_lines = RANKS_AND_FILES,
    .flying_kings = true,
    .removes_at_once = true,
    .priority.man_taken = RANK_VALUE,
    .priority.king_taken = RANK_VALUE,
};

/* With these values, n kings are worth between 2n - 1 and 2n men for any n that fits the board. */
static const struct draughts_movement frisian_movement = {
    .step_lines = DIAGONALS,
    .jump_lines = DIAGONALS | RANKS_AND_FILES,
    .men_take_backwards = true,
    .flying_kings = true,
    .king_run_limit = 3,
    .priority.man_taken = 64 * RANK_VALUE,
    .priority.king_taken = 127 * RANK_VALUE,
    .priority.by_king = RANK_BY_KING,
};

const struct draughts_variant draughts_international = {
    .shape = &draughts_shape_10x10,
    .movement = &international_movement,
    .generator = &draughts_generator_international,
    .draws = &draughts_draws_international,
    .men = 20,
    .capture_sign = 'x',
    .example_move = "32-28",
    .game_types = {20},
};

const struct draughts_variant draughts_english = {
    .shape = &draughts_shape_8x8,
    .movement = &english_movement,
    .generator = &draughts_generator_narrow,
    .draws = &draughts_draws_forty_moves,
    .men = 12,
    .capture_sign = 'x',
    .example_move = "11-15",
    .game_types = {21},
};

const struct draughts_variant draughts_brazilian = {
    .shape = &draughts_shape_8x8,
    .movement = &international_movement,
    .generator = &draughts_generator_international,
    .draws = &draughts_draws_russian,
    .men = 12,
    .capture_sign = 'x',
    .example_move = "c3-d4",
    .game_types = {26},
};

const struct draughts_variant draughts_russian = {
    .shape = &draughts_shape_8x8,
    .movement = &russian_movement,
    .generator = &draughts_generator_narrow,
    .draws = &draughts_draws_russian,
    .men = 12,
    .capture_sign = ':',
    .example_move = "c3-d4",
    .game_types = {25},
};

const struct draughts_variant draughts_pool = {
    .shape = &draughts_shape_8x8,
    .movement = &pool_movement,
    .generator = &draughts_generator_narrow,
    .draws = &draughts_draws_forty_moves,
    .men = 12,
    .capture_sign = 'x',
    .example_move = "11-15",
    .game_types = {23},
};

const struct draughts_variant draughts_italian = {
    .shape = &draughts_shape_italian,
    .movement = &italian_movement,
    .generator = &draughts_generator_narrow,
    .draws = &draughts_draws_forty_moves,
    .men = 12,
    .capture_sign = 'x',
    .example_move = "22-18",
    .game_types = {22},
};

const struct draughts_variant draughts_spanish = {
    .shape = &draughts_shape_spanish,
    .movement = &spanish_movement,
    .generator = &draughts_generator_narrow,
    .draws = &draughts_draws_spanish,
    .men = 12,
    .capture_sign = 'x',
    .example_move = "11-15",
    .game_types = {24, 28},
};

const struct draughts_variant draughts_czech = {
    .shape = &draughts_shape_8x8,
    .movement = &czech_movement,
    .generator = &draughts_generator_narrow,
    .draws = &draughts_draws_forty_moves,
    .men = 12,
    .capture_sign = 'x',
    .example_move = "c3-d4",
    .game_types = {29},
};

const struct draughts_variant draughts_canadian = {
    .shape = &draughts_shape_12x12,
    .movement = &international_movement,
    .generator = &draughts_generator_wide,
    .draws = &draughts_draws_international,
    .men = 30,
    .capture_sign = 'x',
    .example_move = "44-38",
    .game_types = {27},
};

const struct draughts_variant draughts_turkish = {
    .shape = &draughts_shape_turkish,
    .movement = &turkish_movement,
    .generator = &draughts_generator_narrow,
    .draws = &draughts_draws_turkish,
    .men = 16,
    .home_gap = 8,
    .capture_sign = 'x',
    .example_move = "c3-c4",
    .game_types = {30},
};

const struct draughts_variant draughts_frisian = {
    .shape = &draughts_shape_10x10,
    .movement = &frisian_movement,
    .generator = &draughts_generator_narrow,
    .draws = &draughts_draws_frisian,
    .men = 20,
    .capture_sign = 'x',
    .example_move = "32-28",
    .game_types = {40},
};

const struct draughts_variant draughts_antidraughts = {
    .shape = &draughts_shape_10x10,
    .movement = &international_movement,
    .generator = &draughts_generator_international,
    .draws = &draughts_draws_forty_moves,
    .goal = GOAL_NO_MOVE,
    .men = 20,
    .capture_sign = 'x',
    .example_move = "32-28",
    .game_types = {98},
};

const struct draughts_variant draughts_breakthrough = {
    .shape = &draughts_shape_10x10,
    .movement = &international_movement,
    .generator = &draughts_generator_international,
    .draws = &draughts_draws_forty_moves,
    .goal = GOAL_FIRST_KING,
    .men = 20,
    .capture_sign = 'x',
    .example_move = "32-28",
    .game_types = {96},
};
