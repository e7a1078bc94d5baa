#include "minesweeper/solver/frontier.h"

struct planner {
    const struct knowledge *knowledge;
    struct frontier *frontier;
    struct cell_set placed;
    uint64_t used_slots;
    int clue_in_slot[MAX_OPEN_CLUES];
    uint8_t slot_of_clue[MAX_CELLS];
    uint8_t room[MAX_CELLS]; /* for each clue, its cells that are not yet placed */
};

static bool open_clue(struct planner *planner, int clue)
{
    const int slot = bits_lowest(~planner->used_slots);
    if (slot == MAX_OPEN_CLUES) {
        return false;
    }
    planner->used_slots |= bit_at(slot);
    planner->clue_in_slot[slot] = clue;
    planner->slot_of_clue[clue] = (uint8_t)slot;
    return true;
}

static bool add_group(struct planner *planner, struct neighbours members,
                      const struct neighbours *clues)
{
    struct group *group = &planner->frontier->groups[planner->frontier->group_count++];
    *group = (struct group){.members = members, .constraint_count = clues->count};
    uint64_t closed_slots = 0;
    for (int i = 0; i < clues->count; i++) {
        const int clue = clues->cells[i];
        const bool is_new = planner->room[clue] == planner->knowledge->unknown_around[clue];
        if (is_new && !open_clue(planner, clue)) {
            return false;
        }
        planner->room[clue] -= members.count;
        group->constraints[i] = (struct clue_constraint){
            .slot = planner->slot_of_clue[clue],
            .lacking = (uint8_t)knowledge_lacking(planner->knowledge, clue),
            .room = planner->room[clue]};
        if (planner->room[clue] == 0) {
            closed_slots |= bit_at(planner->slot_of_clue[clue]);
        }
    }
    planner->used_slots &= ~closed_slots;
    group->ends_region = planner->used_slots == 0;
    return true;
}

/* Places the cells that a clue has left, which closes it. */
static bool place_cells_of(struct planner *planner, int clue)
{
    const struct neighbours around = knowledge_unknown_around(planner->knowledge, clue);
    struct neighbours clues[MAX_NEIGHBOURS];
    struct neighbours members[MAX_NEIGHBOURS] = {0};
    int group_count = 0;
    for (int i = 0; i < around.count; i++) {
        const int cell = around.cells[i];
        if (cell_set_has(&planner->placed, cell)) {
            continue;
        }
        cell_set_add(&planner->placed, cell);
        clues[group_count] = knowledge_numbers_around(planner->knowledge, cell);
        int group = 0;
        while (memcmp(&clues[group], &clues[group_count], sizeof clues[0]) != 0) {
            group++;
        }
        neighbours_add(&members[group], cell);
        group_count = max_int(group_count, group + 1);
    }
    for (int group = 0; group < group_count; group++) {
        if (!add_group(planner, members[group], &clues[group])) {
            return false;
        }
    }
    return true;
}

static int clue_nearest_to_closing(const struct planner *planner)
{
    int best = planner->clue_in_slot[bits_lowest(planner->used_slots)];
    for (uint64_t slots = planner->used_slots; slots != 0;) {
        const int clue = planner->clue_in_slot[bits_pop(&slots)];
        if (planner->room[clue] < planner->room[best]) {
            best = clue;
        }
    }
    return best;
}

static bool place_region(struct planner *planner, int first_clue)
{
    bool fits = place_cells_of(planner, first_clue);
    while (fits && planner->used_slots != 0) {
        fits = place_cells_of(planner, clue_nearest_to_closing(planner));
    }
    return fits;
}

bool frontier_plan(struct frontier *frontier, const struct knowledge *knowledge)
{
    struct planner planner = {.knowledge = knowledge, .frontier = frontier};
    memcpy(planner.room, knowledge->unknown_around, sizeof planner.room);
    frontier->group_count = 0;
    frontier->interior_count = 0;

    const int cell_count = grid_cell_count(knowledge->grid);
    for (int cell = 0; cell < cell_count; cell++) {
        if (planner.room[cell] > 0 && knowledge_is_number(knowledge, cell) &&
            !place_region(&planner, cell)) {
            return false;
        }
    }
    for (int cell = 0; cell < cell_count; cell++) {
        if (knowledge->cells[cell] == CELL_UNKNOWN && !cell_set_has(&planner.placed, cell)) {
            frontier->interior[frontier->interior_count++] = (int16_t)cell;
        }
    }
    return true;
}
