#include "terminal/walk.h"

static struct branch *find_or_add_branch(struct walk *walk, struct move move, int node)
{
    for (int i = 0; i < walk->branch_count && node == NO_NODE; i++) {
        if (move_equals(walk->branches[i].move, move)) {
            return &walk->branches[i];
        }
    }
    if (walk->branch_count == MAX_BRANCHES) {
        return NULL;
    }
    walk->branches[walk->branch_count] = (struct branch){.move = move, .node = node};
    return &walk->branches[walk->branch_count++];
}

static bool is_own(const struct walk *walk, int node)
{
    return node != NO_NODE && (size_t)node < walk->own_nodes;
}

static dmk_status list_branches(struct walk *walk, struct fault *fault)
{
    const struct record here = walk_here(walk);
    walk->branch_count = 0;
    for (int node = record_next_node(&here); is_own(walk, node);
         node = here.tree.nodes[node].next_sibling) {
        find_or_add_branch(walk, here.tree.nodes[node].move, node);
    }
    struct exploration found;
    const dmk_status status = store_explore(walk->store, record_position(&here), &found, fault);
    for (size_t i = 0; status == DMK_OK && i < found.count; i++) {
        struct branch *branch = find_or_add_branch(walk, found.moves[i].move, NO_NODE);
        if (branch != NULL) {
            branch->tally = found.moves[i].tally;
        }
    }
    exploration_free(&found);
    return status;
}

/* Takes the cursor as the present position, and follows the game on from it. */
static dmk_status settle(struct walk *walk, struct fault *fault)
{
    walk->ply = walk->line.ply;
    while (is_own(walk, record_next_node(&walk->line))) {
        TRY(record_enter(&walk->line, record_next_node(&walk->line), fault));
    }
    return list_branches(walk, fault);
}

dmk_status walk_open(struct walk *walk, struct store *store, int64_t id, struct fault *fault)
{
    walk->store = store;
    TRY(store_load(store, id, &walk->line, fault));
    walk->own_nodes = walk->line.tree.count;
    return walk_go_to(walk, 0, fault);
}

void walk_free(struct walk *walk)
{
    record_free(&walk->line);
}

dmk_status walk_go_to(struct walk *walk, int ply, struct fault *fault)
{
    record_rewind(&walk->line, clamp_int(ply, 0, walk->line.ply));
    return settle(walk, fault);
}

dmk_status walk_take_branch(struct walk *walk, int index, struct fault *fault)
{
    const struct branch *branch = &walk->branches[index];
    record_rewind(&walk->line, walk->ply);
    TRY(branch->node != NO_NODE ? record_enter(&walk->line, branch->node, fault)
                                : record_play(&walk->line, branch->move, fault));
    return settle(walk, fault);
}

bool walk_is_on_main_line(const struct walk *walk)
{
    const struct record *line = &walk->line;
    for (int ply = 1; ply <= walk->ply; ply++) {
        const int node = line->nodes[ply];
        if (!is_own(walk, node) || line->tree.nodes[line->nodes[ply - 1]].first_child != node) {
            return false;
        }
    }
    return true;
}
