#include "gomoku/opening.h"

#include <stdlib.h>

const struct option_value gomoku_opening_names[] = {
    [OPENING_NONE] = {"none", PHRASE("None")},
    [OPENING_SWAP2] = {"swap2", PHRASE("Swap2")},
    [OPENING_SOOSORV] = {"soosorv8", PHRASE("Soosõrv-8")},
    [OPENING_TARAGUCHI] = {"taraguchi10", PHRASE("Taraguchi-10")},
};

/* A branch leads to the stages that follow the next last one. Keys hold an index into this table,
 * so new rules go at its end. */
static const struct stage stages[] = {
    {.rule = OPENING_NONE},

    {OPENING_SWAP2, TASK_PLACE, 0, .actor = DMK_BLACK},
    {OPENING_SWAP2, TASK_PLACE, 1, .actor = DMK_BLACK},
    {OPENING_SWAP2, TASK_PLACE, 2, .actor = DMK_BLACK},
    {OPENING_SWAP2, TASK_CHOOSE, 3, .actor = DMK_WHITE, .branch = STEP_ADD_TWO, .last = true},
    {OPENING_SWAP2, TASK_PLACE, 3, .actor = DMK_WHITE},
    {OPENING_SWAP2, TASK_PLACE, 4, .actor = DMK_WHITE},
    {OPENING_SWAP2, TASK_CHOOSE, 5, .actor = DMK_BLACK, .last = true},

    {OPENING_SOOSORV, TASK_PLACE, 0, .actor = DMK_BLACK, .zone = 1},
    {OPENING_SOOSORV, TASK_PLACE, 1, .actor = DMK_BLACK, .zone = 3},
    {OPENING_SOOSORV, TASK_PLACE, 2, .actor = DMK_BLACK, .zone = 5},
    {OPENING_SOOSORV, TASK_CHOOSE, 3, .actor = DMK_WHITE},
    {OPENING_SOOSORV, TASK_PLACE, 3, .actor = DMK_WHITE},
    {OPENING_SOOSORV, TASK_DECLARE, 4, .actor = DMK_WHITE},
    {OPENING_SOOSORV, TASK_CHOOSE, 4, .actor = DMK_BLACK},
    {OPENING_SOOSORV, TASK_OFFER, 4, .actor = DMK_BLACK},
    {OPENING_SOOSORV, TASK_KEEP, 4, .actor = DMK_WHITE, .last = true},

    {OPENING_TARAGUCHI, TASK_PLACE, 0, .actor = DMK_BLACK, .zone = 1},
    {OPENING_TARAGUCHI, TASK_CHOOSE, 1, .actor = DMK_WHITE},
    {OPENING_TARAGUCHI, TASK_PLACE, 1, .actor = DMK_WHITE, .zone = 3},
    {OPENING_TARAGUCHI, TASK_CHOOSE, 2, .actor = DMK_BLACK},
    {OPENING_TARAGUCHI, TASK_PLACE, 2, .actor = DMK_BLACK, .zone = 5},
    {OPENING_TARAGUCHI, TASK_CHOOSE, 3, .actor = DMK_WHITE},
    {OPENING_TARAGUCHI, TASK_PLACE, 3, .actor = DMK_WHITE, .zone = 7},
    {OPENING_TARAGUCHI, TASK_CHOOSE, 4, .actor = DMK_BLACK, .branch = STEP_OFFER_TEN},
    {OPENING_TARAGUCHI, TASK_PLACE, 4, .actor = DMK_BLACK, .zone = 9},
    {OPENING_TARAGUCHI, TASK_CHOOSE, 5, .actor = DMK_WHITE, .last = true},
    {OPENING_TARAGUCHI, TASK_OFFER, 4, .actor = DMK_BLACK},
    {OPENING_TARAGUCHI, TASK_KEEP, 4, .actor = DMK_WHITE, .last = true},
};

const struct stage *gomoku_stage(const struct gomoku *game)
{
    return &stages[game->opening.stage];
}

static bool stones_fit(const struct gomoku *game, const struct stage *stage)
{
    const int size = game->stones.size;
    const bool starts_in_centre = stage->rule != OPENING_SWAP2 && stage->stones > 0;
    return gomoku_count(game, BLACK_STONE) == (stage->stones + 1) / 2 &&
           gomoku_count(game, WHITE_STONE) == stage->stones / 2 &&
           game->stones.turn == (stage->stones % 2 == 0 ? DMK_BLACK : DMK_WHITE) &&
           (!starts_in_centre || game->stones.cells[size / 2 * size + size / 2] == BLACK_STONE);
}

bool gomoku_opening_enter(struct gomoku *game, enum opening_rule rule, enum task task)
{
    for (int i = 1; i < COUNT_OF(stages); i++) {
        if (stages[i].rule == rule && stages[i].task == task && stones_fit(game, &stages[i])) {
            game->opening = (struct opening){.stage = (uint8_t)i};
            return true;
        }
    }
    return false;
}

static bool is_offered(const struct opening *opening, int cell)
{
    for (int i = 0; i < opening->offer_count; i++) {
        if (opening->offers[i] == cell) {
            return true;
        }
    }
    return false;
}

static int offer_like(const struct gomoku *game, const struct symmetries *symmetries, int cell)
{
    const int first = gomoku_first_twin(symmetries, cell);
    for (int i = 0; i < game->opening.offer_count; i++) {
        if (gomoku_first_twin(symmetries, game->opening.offers[i]) == first) {
            return game->opening.offers[i];
        }
    }
    return DMK_NO_CELL;
}

int gomoku_equal_offer(const struct gomoku *game, int cell)
{
    const struct symmetries symmetries = gomoku_board_symmetries(game);
    return offer_like(game, &symmetries, cell);
}

/* The smallest board can run out of points that differ about the stones, but not about its centre.
 */
struct symmetries gomoku_offer_symmetries(const struct gomoku *game)
{
    const struct symmetries symmetries = gomoku_stone_symmetries(game);
    for (int cell = 0; cell < gomoku_cell_count(game); cell++) {
        if (game->stones.cells[cell] == DMK_EMPTY &&
            offer_like(game, &symmetries, cell) == DMK_NO_CELL) {
            return symmetries;
        }
    }
    return gomoku_board_symmetries(game);
}

int gomoku_twin_offer(const struct gomoku *game, int cell)
{
    const struct symmetries symmetries = gomoku_offer_symmetries(game);
    return offer_like(game, &symmetries, cell);
}

static bool is_in_zone(int size, int cell, int zone)
{
    const int distance = max_int(abs(cell / size - size / 2), abs(cell % size - size / 2));
    return zone == 0 || distance <= zone / 2;
}

bool gomoku_opening_allows(const struct gomoku *game, int step)
{
    const struct stage *stage = gomoku_stage(game);
    switch (stage->task) {
    case TASK_PLACE:
        return step_is_cell(step) && is_in_zone(game->stones.size, step, stage->zone);
    case TASK_CHOOSE:
        return step == STEP_SWAP || step == STEP_STAY ||
               (!step_is_cell(step) && step == stage->branch);
    case TASK_DECLARE:
        return step >= STEP_OFFER_ONE && step <= STEP_OFFER_EIGHT;
    case TASK_OFFER:
        return step_is_cell(step) && gomoku_twin_offer(game, step) == DMK_NO_CELL;
    default:
        return is_offered(&game->opening, step);
    }
}

static void add_offer(struct opening *opening, int cell)
{
    int place = opening->offer_count++;
    for (; place > 0 && opening->offers[place - 1] > cell; place--) {
        opening->offers[place] = opening->offers[place - 1];
    }
    opening->offers[place] = (int16_t)cell;
}

void gomoku_opening_play(struct gomoku *game, int step)
{
    struct opening *opening = &game->opening;
    const struct stage *stage = gomoku_stage(game);
    if (stage->task == TASK_OFFER) {
        add_offer(opening, step);
        opening->stage += opening->offer_count == opening->offers_due;
        return;
    }

    if (step_is_cell(step)) {
        gomoku_add_stone(game, step);
    } else if (step == STEP_SWAP) {
        game->swapped = !game->swapped;
    } else if (step >= STEP_OFFER_ONE) {
        opening->offers_due = (uint8_t)gomoku_offers_announced(step);
    }

    if (!step_is_cell(step) && step == stage->branch) {
        while (!stages[opening->stage].last) {
            opening->stage++;
        }
        opening->stage++;
    } else if (stage->last) {
        *opening = (struct opening){0};
    } else {
        opening->stage++;
    }
}
