/* The gomoku family for a network. An action is a point's cell; the choices follow the cells. */
#include "gomoku/encoding.h"

#include "gomoku/opening.h"
#include "gomoku/rules.h"

/* Only renju and the opening rules have those from PLANE_PASSED, and only the latter the rest. */
enum {
    PLANE_OWN,
    PLANE_OTHER,
    PLANE_BLACK,
    PLANE_PASSED,
    PLANE_OFFERS,
    PLANE_OFFERS_DUE,
    PLANE_CHOOSING,
    PLANES
};

static struct encoding_shape shape(const struct position *start)
{
    const struct gomoku *game = gomoku_of(&start->setup);
    const int cells = gomoku_cell_count(game);
    if (gomoku_in_opening(game)) {
        return (struct encoding_shape){PLANES, cells + STEP_END - FIRST_CHOICE};
    }
    const bool may_pass = game->rule == RULE_RENJU;
    return (struct encoding_shape){PLANE_PASSED + may_pass, cells + may_pass};
}

static int step_of(const struct gomoku *game, int action)
{
    const int cells = gomoku_cell_count(game);
    return action < cells ? action : FIRST_CHOICE + action - cells;
}

static int action_of(const struct position *position, struct move move)
{
    const int step = gomoku_step(move);
    return step_is_cell(step) ? step : setup_cell_count(&position->setup) + step - FIRST_CHOICE;
}

static bool allows(const struct gomoku *game, int step)
{
    if (step_is_cell(step) && game->stones.cells[step] != DMK_EMPTY) {
        return false;
    }
    if (gomoku_in_opening(game)) {
        return gomoku_opening_allows(game, step);
    }
    return step_is_cell(step) ? gomoku_foul_at(game, step) == FOUL_NONE
                              : step == STEP_PASS && game->rule == RULE_RENJU;
}

static struct move move_of(const struct position *position, int action)
{
    const struct gomoku *game = gomoku_of(&position->setup);
    const int step = step_of(game, action);
    return allows(game, step) ? gomoku_move(step) : NO_MOVE;
}

static dmk_status observe(const struct position *position, const struct observation *observation,
                          struct fault *fault)
{
    (void)fault;
    const struct gomoku *game = gomoku_of(&position->setup);
    const dmk_colour us = position_acting_colour(position);
    const int count = gomoku_cell_count(game);
    const size_t cells = (size_t)count;
    uint8_t *planes = observation->planes;
    gomoku_mark_points(game, stone_of(us), &planes[PLANE_OWN * cells]);
    gomoku_mark_points(game, stone_of(opposite(us)), &planes[PLANE_OTHER * cells]);
    memset(&planes[PLANE_BLACK * cells], us == DMK_BLACK, cells);
    if (observation->shape.planes > PLANE_PASSED) {
        memset(&planes[PLANE_PASSED * cells], game->passes > 0, cells);
    }
    if (observation->shape.planes > PLANE_OFFERS) {
        const struct opening *opening = &game->opening;
        memset(&planes[PLANE_OFFERS * cells], 0, (PLANE_CHOOSING - PLANE_OFFERS) * cells);
        for (int i = 0; i < opening->offer_count; i++) {
            planes[PLANE_OFFERS * cells + (size_t)opening->offers[i]] = 1;
        }
        plane_fill_share(&planes[PLANE_OFFERS_DUE * cells], count, opening->offers_due, MAX_OFFERS);
        memset(&planes[PLANE_CHOOSING * cells],
               gomoku_in_opening(game) && gomoku_stage(game)->task != TASK_PLACE, cells);
    }
    gomoku_mark_allowed_points(game, observation->mask);
    for (int action = count; action < observation->shape.actions; action++) {
        observation->mask[action] = allows(game, step_of(game, action));
    }
    return DMK_OK;
}

const struct encoding gomoku_encoding = {shape, observe, move_of, action_of, NULL};
