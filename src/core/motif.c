#include "core/motif.h"

#include "core/steps.h"

void reason_clear(struct reason *reason)
{
    *reason = (struct reason){.actor = DMK_NO_CELL};
}

void reason_add_arrow(struct reason *reason, int from, int to, enum emphasis emphasis)
{
    if (reason->arrow_count < MAX_ARROWS) {
        reason->arrows[reason->arrow_count++] = (struct reason_arrow){from, to, emphasis};
    }
}

void reason_add_spot(struct reason *reason, int cell, enum emphasis emphasis, int order)
{
    if (reason->spot_count < MAX_SPOTS) {
        reason->spots[reason->spot_count++] = (struct reason_spot){cell, emphasis, order};
    }
}

void reason_add_target(struct reason *reason, int cell)
{
    if (reason->target_count < MAX_TARGETS) {
        reason->targets[reason->target_count++] = cell;
    }
}

void reason_set_line(struct reason *reason, const struct move *moves, int length)
{
    reason->length = min_int(length, MAX_PROOF);
    for (int i = 0; i < reason->length; i++) {
        reason->line[i] = moves[i];
    }
}

static void draw_route(struct reason *reason, const struct route *route, enum emphasis emphasis,
                       int order)
{
    int cells = 0;
    int last = DMK_NO_CELL;
    for (int i = 0; i < route->count; i++) {
        if (!step_is_cell(route->steps[i])) {
            continue;
        }
        if (cells++ > 0) {
            reason_add_arrow(reason, last, route->steps[i], emphasis);
        }
        last = route->steps[i];
    }
    if (cells == 1) {
        reason_add_spot(reason, last, emphasis, order);
    }
}

void reason_draw_line(struct reason *reason, const struct evidence *evidence, int count)
{
    struct position position = *evidence->position;
    for (int i = 0; i < min_int(count, reason->length); i++) {
        const struct route route = steps_of_move(&position, reason->line[i]);
        const bool gains = position_turn(&position).colour == evidence->gainer;
        draw_route(reason, &route, gains ? EMPHASIS_MOVE : EMPHASIS_REPLY, i + 1);
        position_play(&position, reason->line[i]);
    }
}

struct move_text reason_move_text(const struct reason *reason, const struct evidence *evidence,
                                  int index)
{
    struct position position = *evidence->position;
    for (int i = 0; i < index; i++) {
        position_play(&position, reason->line[i]);
    }
    return position_move_text(&position, reason->line[index], NOTATION_STANDARD);
}

int material_lead(const struct position *position, dmk_colour colour)
{
    return position_material(position, colour) - position_material(position, opposite(colour));
}
