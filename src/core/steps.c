#include "core/steps.h"

struct matching {
    const struct route *so_far;
    struct next_steps *next;
    struct move move;
    bool matched;
};

static bool match_route(const struct route *route, void *context)
{
    struct matching *matching = context;
    const struct route *so_far = matching->so_far;
    const size_t bytes = (size_t)so_far->count * sizeof so_far->steps[0];
    if (route->count < so_far->count || memcmp(route->steps, so_far->steps, bytes) != 0) {
        return true;
    }
    matching->matched = true;
    if (route->count == so_far->count) {
        matching->next->complete = matching->move;
        return true;
    }
    const int step = route->steps[so_far->count];
    if (step_is_cell(step)) {
        cell_set_add(&matching->next->cells, step);
    } else {
        matching->next->choices |= UINT32_C(1) << (step - FIRST_CHOICE);
    }
    return true;
}

static dmk_status check_steps_exist(const struct setup *setup, const struct route *route,
                                    struct fault *fault)
{
    for (int i = 0; i < route->count; i++) {
        const int step = route->steps[i];
        const int end =
            step_is_cell(step) ? setup_cell_count(setup) : FIRST_CHOICE + setup->game->choice_count;
        if (step < 0 || step >= end) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "step {0} is neither a cell nor a choice",
                        as_number(i + 1));
        }
    }
    return DMK_OK;
}

dmk_status steps_next(const struct position *position, const struct route *so_far,
                      struct next_steps *next, struct fault *fault)
{
    const struct rules *rules = position_game(position)->rules;
    *next = (struct next_steps){0};
    TRY(check_steps_exist(&position->setup, so_far, fault));

    struct move_list legal = {0};
    const dmk_status status = position_moves(position, &legal, fault);
    int matches = 0;
    for (size_t i = 0; status == DMK_OK && i < legal.count; i++) {
        struct matching matching = {.so_far = so_far, .next = next, .move = legal.moves[i]};
        rules->routes(position, legal.moves[i], match_route, &matching);
        if (matching.matched) {
            next->only = matches++ == 0 ? legal.moves[i] : NO_MOVE;
        }
    }
    move_list_free(&legal);
    if (status == DMK_OK && matches == 0 && so_far->count > 0) {
        return rules->refuse_route(position, so_far, fault);
    }
    return status;
}

static bool keep_first_route(const struct route *route, void *context)
{
    *(struct route *)context = *route;
    return false;
}

struct route steps_of_move(const struct position *position, struct move move)
{
    struct route route = {0};
    if (!move_is_null(move)) {
        position_game(position)->rules->routes(position, move, keep_first_route, &route);
    }
    return route;
}

int step_read(const struct setup *setup, struct span text)
{
    const struct game *game = setup->game;
    for (int i = 0; i < game->choice_count; i++) {
        if (span_is(span_trim(text), game->choices[i].code)) {
            return FIRST_CHOICE + i;
        }
    }
    return cell_read(setup, text);
}
