#include "terminal/play/marks.h"

#include "core/steps.h"

struct marks marks_of_move(const struct position *position, struct move move)
{
    const struct route route = steps_of_move(position, move);
    struct marks marks = {0};
    for (int i = 0; i < route.count; i++) {
        if (step_is_cell(route.steps[i])) {
            cell_set_add(&marks.hinted, route.steps[i]);
        }
    }
    return marks;
}

struct marks marks_of_reason(const struct position *position, const struct reason *reason)
{
    enum { HIGHEST_DIGIT = 9 };
    struct marks marks =
        reason->length > 0 ? marks_of_move(position, reason->line[0]) : (struct marks){0};
    for (int i = 0; i < reason->arrow_count; i++) {
        if (reason->arrows[i].emphasis == EMPHASIS_TARGET) {
            cell_set_add(&marks.threatened, reason->arrows[i].to);
        }
    }
    for (int i = 0; i < reason->spot_count; i++) {
        const struct reason_spot *spot = &reason->spots[i];
        if (spot->emphasis == EMPHASIS_TARGET) {
            cell_set_add(&marks.threatened, spot->cell);
        }
        if (reason->spot_count > 1 && spot->order > 0 && spot->order <= HIGHEST_DIGIT) {
            marks.order[spot->cell] = (uint8_t)spot->order;
        }
    }
    for (int cell = DMK_NO_CELL; (cell = cell_set_next(&marks.hinted, cell)) != DMK_NO_CELL;) {
        /* Of the cells with both marks, one whose piece is taken shows the victim's. */
        const bool is_empty = setup_piece(&position->setup, cell) == DMK_EMPTY;
        if (cell_set_has(&marks.threatened, cell)) {
            cell_set_remove(is_empty ? &marks.threatened : &marks.hinted, cell);
        }
    }
    return marks;
}
