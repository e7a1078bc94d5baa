#include "protocols/gomocup/swap2_plan.h"

#include "engines/gomocup/text.h"
#include "gomoku/opening.h"

struct move swap2_planned_move(const struct swap2_plan *plan, const struct position *position)
{
    for (int i = 0; i < plan->count; i++) {
        if (plan->keys[i] == position_key(position)) {
            return plan->moves[i];
        }
    }
    return NO_MOVE;
}

static bool plan_move(struct swap2_plan *plan, struct position *position, const char *text)
{
    struct move move;
    if (plan->count == SWAP2_LONGEST_PLAN ||
        position_read_move(position, span_of(text), NULL, &move, NULL) != DMK_OK) {
        return false;
    }
    plan->keys[plan->count] = position_key(position);
    plan->moves[plan->count++] = move;
    position_play(position, move);
    return true;
}

/* SWAP takes Black, one point takes White and plays it, and two points leave the choice open. */
bool swap2_read_answer(struct swap2_plan *plan, struct position position, struct span answer)
{
    *plan = (struct swap2_plan){0};
    if (span_is(answer, "SWAP")) {
        return plan_move(plan, &position, "black");
    }
    int cells[SWAP2_LONGEST_PLAN];
    int count = 0;
    while (count < SWAP2_LONGEST_PLAN &&
           gomocup_take_point(&position.setup, &answer, &cells[count])) {
        count++;
    }
    const bool chooses = gomoku_stage(gomoku_of(&position.setup))->task == TASK_CHOOSE;
    bool fits = answer.length == 0 && count > 0 &&
                (chooses ? plan_move(plan, &position, count == 1 ? "white" : "add")
                         : count == SWAP2_LONGEST_PLAN);
    for (int i = 0; fits && i < count; i++) {
        fits = cells[i] != DMK_NO_CELL &&
               plan_move(plan, &position, cell_name(&position.setup, cells[i]).text);
    }
    return fits;
}
