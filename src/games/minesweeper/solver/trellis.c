#include "minesweeper/solver/trellis.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/random.h"

/* These hold a count to under 100 MB and a fraction of a second. */
enum { MAX_LAYER_NODES = TRELLIS_BUCKETS / 2, MAX_EDGES = 1 << 20, MAX_WEIGHTS = 1 << 21 };

enum { SLOT_BITS = 4, SLOTS_IN_WORD = 64 / SLOT_BITS, SLOT_MASK = (1 << SLOT_BITS) - 1 };

/* Makes room for this many more nodes and edges. Nearly every node has an edge to it, so the limit
 * on edges bounds both. */
static enum count_result reserve(struct trellis *trellis, int more)
{
    if (trellis->edge_count + more > MAX_EDGES) {
        return COUNT_TOO_LARGE;
    }
    struct trellis_node *nodes = array_reserve(trellis->nodes, &trellis->node_capacity,
                                               (size_t)trellis->node_count + more, sizeof *nodes);
    if (nodes == NULL) {
        return COUNT_NO_MEMORY;
    }
    trellis->nodes = nodes;
    struct trellis_edge *edges = array_reserve(trellis->edges, &trellis->edge_capacity,
                                               (size_t)trellis->edge_count + more, sizeof *edges);
    if (edges == NULL) {
        return COUNT_NO_MEMORY;
    }
    trellis->edges = edges;
    return COUNT_EXACT;
}

/* Gives zeroed weights to the nodes from `first_node` on. */
static enum count_result add_weights(struct trellis *trellis, int first_node)
{
    const int first_weight = trellis->weight_count;
    int count = first_weight;
    for (int i = first_node; i < trellis->node_count; i++) {
        trellis->nodes[i].first_weight = count;
        count += trellis->nodes[i].most - trellis->nodes[i].least + 1;
    }
    if (count > MAX_WEIGHTS) {
        return COUNT_TOO_LARGE;
    }
    struct weight *weights =
        array_reserve(trellis->weights, &trellis->weight_capacity, (size_t)count, sizeof *weights);
    if (weights == NULL) {
        return COUNT_NO_MEMORY;
    }
    memset(weights + first_weight, 0, (size_t)(count - first_weight) * sizeof *weights);
    trellis->weights = weights;
    trellis->weight_count = count;
    return COUNT_EXACT;
}

/* Adds a node that belongs to no layer. */
static enum count_result add_lone_node(struct trellis *trellis, int least, int most)
{
    const enum count_result result = reserve(trellis, 1);
    if (result != COUNT_EXACT) {
        return result;
    }
    trellis->nodes[trellis->node_count++] = (struct trellis_node){.least = least, .most = most};
    return add_weights(trellis, trellis->node_count - 1);
}

/* Adds a node that is reached in one way, with no mines. */
static enum count_result add_origin(struct trellis *trellis)
{
    const enum count_result result = add_lone_node(trellis, 0, 0);
    if (result == COUNT_EXACT) {
        trellis_weight(trellis, trellis->node_count - 1, 0)->before = 1;
    }
    return result;
}

/* Returns false if a clue would get too many mines, or could no longer get enough. */
static bool put_mines(struct clue_state *state, const struct group *group, int mines)
{
    for (int i = 0; i < group->constraint_count; i++) {
        const struct clue_constraint constraint = group->constraints[i];
        uint64_t *word = &state->words[constraint.slot / SLOTS_IN_WORD];
        const int shift = constraint.slot % SLOTS_IN_WORD * SLOT_BITS;
        const int given = (int)(*word >> shift & SLOT_MASK) + mines;
        if (given > constraint.lacking || given + constraint.room < constraint.lacking) {
            return false;
        }
        *word &= ~((uint64_t)SLOT_MASK << shift);
        if (constraint.room > 0) {
            *word |= (uint64_t)given << shift;
        }
    }
    return true;
}

/* Finds or adds the node for a state in the layer that starts at `layer`. A bucket counts only if
 * it names a node of this layer that names it back, so the table never needs clearing. */
static int node_for(struct trellis *trellis, int layer, struct clue_state state)
{
    int bucket = (int)(scramble(state.words[0] ^ scramble(state.words[1])) % TRELLIS_BUCKETS);
    for (;; bucket = (bucket + 1) % TRELLIS_BUCKETS) {
        const int node = trellis->buckets[bucket];
        if (node < layer || node >= trellis->node_count || trellis->nodes[node].bucket != bucket) {
            break;
        }
        if (memcmp(&trellis->nodes[node].state, &state, sizeof state) == 0) {
            return node;
        }
    }
    trellis->buckets[bucket] = trellis->node_count;
    trellis->nodes[trellis->node_count] =
        (struct trellis_node){.state = state, .bucket = bucket, .least = MAX_CELLS};
    return trellis->node_count++;
}

static void add_edges_from(struct trellis *trellis, int from, const struct group *group, int layer)
{
    const struct trellis_node *source = &trellis->nodes[from];
    for (int mines = 0; mines <= group->members.count; mines++) {
        struct clue_state state = source->state;
        if (put_mines(&state, group, mines)) {
            const int to = node_for(trellis, layer, state);
            struct trellis_node *target = &trellis->nodes[to];
            target->least = min_int(target->least, source->least + mines);
            target->most = max_int(target->most, source->most + mines);
            trellis->edges[trellis->edge_count++] = (struct trellis_edge){from, to, mines};
        }
    }
}

static void carry_forward(struct trellis *trellis, int index)
{
    for (int i = trellis->first_edge[index]; i < trellis->first_edge[index + 1]; i++) {
        const struct trellis_edge edge = trellis->edges[i];
        const struct trellis_node *source = &trellis->nodes[edge.from];
        const double ways = group_ways(&trellis->frontier.groups[index], edge.mines);
        for (int mines = source->least; mines <= source->most; mines++) {
            trellis_weight(trellis, edge.to, mines + edge.mines)->before +=
                ways * trellis_weight(trellis, edge.from, mines)->before;
        }
    }
}

/* Adds the layer of the group `index` after the last one, which starts at the node `previous`. */
static enum count_result add_layer(struct trellis *trellis, int index, int previous)
{
    const struct group *group = &trellis->frontier.groups[index];
    const int layer = trellis->node_count;
    enum count_result result = reserve(trellis, (layer - previous) * (group->members.count + 1));
    if (result != COUNT_EXACT) {
        return result;
    }
    for (int from = previous; from < layer; from++) {
        add_edges_from(trellis, from, group, layer);
        if (trellis->node_count - layer > MAX_LAYER_NODES) {
            return COUNT_TOO_LARGE;
        }
    }
    trellis->first_edge[index + 1] = trellis->edge_count;
    result = trellis->node_count == layer ? COUNT_IMPOSSIBLE : add_weights(trellis, layer);
    if (result == COUNT_EXACT) {
        carry_forward(trellis, index);
    }
    return result;
}

static enum count_result combine(struct trellis *trellis, struct region *region)
{
    region->last_node = trellis->node_count - 1;
    region->earlier = trellis->whole;
    region->combined = trellis->node_count;
    const struct trellis_node own = trellis->nodes[region->last_node];
    const struct trellis_node earlier = trellis->nodes[region->earlier];
    const enum count_result result =
        add_lone_node(trellis, earlier.least + own.least, earlier.most + own.most);
    if (result != COUNT_EXACT) {
        return result;
    }
    for (int outside = earlier.least; outside <= earlier.most; outside++) {
        for (int inside = own.least; inside <= own.most; inside++) {
            trellis_weight(trellis, region->combined, outside + inside)->before +=
                trellis_weight(trellis, region->earlier, outside)->before *
                trellis_weight(trellis, region->last_node, inside)->before;
        }
    }
    trellis->whole = region->combined;
    return COUNT_EXACT;
}

/* Adds the region that starts at the group `*next`, and moves that past it. */
static enum count_result add_region(struct trellis *trellis, int *next)
{
    struct region *region = &trellis->regions[trellis->region_count++];
    region->first_group = *next;
    int previous = trellis->node_count;
    enum count_result result = add_origin(trellis);
    for (bool ended = false; result == COUNT_EXACT && !ended; ++*next) {
        const int layer = trellis->node_count;
        result = add_layer(trellis, *next, previous);
        previous = layer;
        ended = trellis->frontier.groups[*next].ends_region;
    }
    region->end_group = *next;
    return result == COUNT_EXACT ? combine(trellis, region) : result;
}

enum count_result trellis_build(struct trellis *trellis, const struct knowledge *knowledge)
{
    trellis->node_count = 0;
    trellis->edge_count = 0;
    trellis->weight_count = 0;
    trellis->region_count = 0;
    trellis->whole = 0;
    if (!frontier_plan(&trellis->frontier, knowledge)) {
        return COUNT_TOO_LARGE;
    }
    enum count_result result = add_origin(trellis);
    for (int next = 0; result == COUNT_EXACT && next < trellis->frontier.group_count;) {
        result = add_region(trellis, &next);
    }
    return result;
}

struct trellis *trellis_create(void)
{
    return calloc(1, sizeof(struct trellis));
}

void trellis_destroy(struct trellis *trellis)
{
    if (trellis != NULL) {
        free(trellis->nodes);
        free(trellis->edges);
        free(trellis->weights);
        free(trellis);
    }
}
