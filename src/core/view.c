#include "core/view.h"

#include "core/steps.h"

static void mark_dark_squares(struct view *view)
{
    const struct setup *setup = &view->setup;
    const int last_row = setup->rows - 1;
    /* Draughts is played on the dark squares, so a1 is light where it is not played on. */
    const bool corner_is_dark = view->cells[cell_at(setup, last_row, 0)].piece != DMK_OFF_BOARD;
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        const int distance = last_row - cell / setup->columns + cell % setup->columns;
        if ((distance % 2 == 0) == corner_is_dark) {
            view->cells[cell].marks |= MARK_DARK;
        }
    }
}

static void mark_star_points(struct view *view)
{
    const struct setup *setup = &view->setup;
    const int size = setup->rows;
    if (size % 2 == 1) {
        view->cells[cell_at(setup, size / 2, size / 2)].marks |= MARK_STAR;
    }
    if (size < 9) {
        return;
    }
    const int inset = size < 13 ? 2 : 3;
    const int lines[] = {inset, size - 1 - inset};
    for (int corner = 0; corner < 4; corner++) {
        view->cells[cell_at(setup, lines[corner / 2], lines[corner % 2])].marks |= MARK_STAR;
    }
}

void view_of_setup(struct view *view, const struct setup *setup)
{
    *view = (struct view){.setup = *setup};
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        view->cells[cell].piece = (int16_t)setup_piece(setup, cell);
    }
    if (setup->game->surface == SURFACE_CHEQUERED) {
        mark_dark_squares(view);
    } else if (setup->game->surface == SURFACE_POINTS) {
        mark_star_points(view);
    }
}

void view_of_position(struct view *view, const struct position *position)
{
    view_of_setup(view, &position->setup);
    const struct rules *rules = position_game(position)->rules;
    if (rules->annotate != NULL) {
        rules->annotate(position, view);
    }
}

dmk_status view_chances(struct chances *chances, const struct position *position,
                        struct fault *fault)
{
    chances->exact = true;
    for (int cell = 0; cell < MAX_CELLS; cell++) {
        chances->per_mille[cell] = NO_CHANCE;
    }
    const struct rules *rules = position_game(position)->rules;
    if (rules->chances != NULL && !rules->chances(position, chances)) {
        return fault_no_memory(fault);
    }
    return DMK_OK;
}

void view_mark_move(struct view *view, const struct position *before, struct move move)
{
    const struct route route = steps_of_move(before, move);
    for (int i = 0; i < route.count; i++) {
        if (step_is_cell(route.steps[i])) {
            view->cells[route.steps[i]].marks |= MARK_LAST_MOVE;
        }
    }
    const dmk_colour victim = opposite(position_turn(before).colour);
    for (int cell = 0; cell < setup_cell_count(&view->setup); cell++) {
        const int letter = setup_piece(&before->setup, cell);
        const struct piece_type *piece = game_piece(view->setup.game, letter);
        if (piece != NULL && piece->colour == victim && view->cells[cell].piece != letter) {
            view->cells[cell].marks |= MARK_TAKEN;
        }
    }
}
