/* Every arrangement of mines on the frontier, as the paths through a layered graph.
 *
 * A node is a state of the open clues after some groups; an edge puts mines in the next group.
 * Paths that reach the same state merge, so the cost grows with the frontier's width and not with
 * its length. Regions share no clue: each has its own graph, and only their totals are combined. */
#pragma once

#include "minesweeper/solver/frontier.h"

enum count_result { COUNT_EXACT, COUNT_IMPOSSIBLE, COUNT_TOO_LARGE, COUNT_NO_MEMORY };

enum { TRELLIS_BUCKETS = 1 << 16 };

/* For each open clue, four bits: the mines that it has been given. */
struct clue_state {
    uint64_t words[MAX_OPEN_CLUES / 16];
};

struct trellis_node {
    struct clue_state state;
    int bucket;
    int least; /* mines on the paths that lead here */
    int most;
    int first_weight;
};

struct trellis_edge {
    int from;
    int to;
    int mines;
};

/* For one node and one number of mines so far: the ways to get there, and to go on.
 *
 * `before` fits a double. At most 1,066 cells touch a number; all but 256 of those counted belong
 * to closed clues, which fix one cell in eight; so it stays below 2^965. */
struct weight {
    double before;
    double after;
};

struct region {
    int first_group;
    int end_group;
    int last_node; /* where all its paths end */
    int earlier;   /* a node that sums up the regions before it */
    int combined;  /* and one that includes this region */
};

/* It keeps its memory from one build to the next. */
struct trellis {
    struct frontier frontier;
    int first_edge[MAX_CELLS + 1]; /* of each group */
    int region_count;
    struct region regions[MAX_CELLS];
    int whole; /* the node that sums up every region */

    struct trellis_node *nodes;
    struct trellis_edge *edges;
    struct weight *weights;
    int node_count;
    int edge_count;
    int weight_count;
    size_t node_capacity;
    size_t edge_capacity;
    size_t weight_capacity;
    int buckets[TRELLIS_BUCKETS];
};

/* NULL if memory runs out. */
struct trellis *trellis_create(void);
void trellis_destroy(struct trellis *trellis);

/* Builds the graph, with every `before` filled in and every `after` zero. */
enum count_result trellis_build(struct trellis *trellis, const struct knowledge *knowledge);

/* `mines` must lie in the node's range. */
static inline struct weight *trellis_weight(const struct trellis *trellis, int node, int mines)
{
    const struct trellis_node *found = &trellis->nodes[node];
    return &trellis->weights[found->first_weight + mines - found->least];
}

/* The ways to put `mines` in a group. */
static inline double group_ways(const struct group *group, int mines)
{
    static const uint8_t binomials[MAX_NEIGHBOURS + 1][MAX_NEIGHBOURS + 1] = {
        {1},
        {1, 1},
        {1, 2, 1},
        {1, 3, 3, 1},
        {1, 4, 6, 4, 1},
        {1, 5, 10, 10, 5, 1},
        {1, 6, 15, 20, 15, 6, 1},
        {1, 7, 21, 35, 35, 21, 7, 1},
        {1, 8, 28, 56, 70, 56, 28, 8, 1},
    };
    return binomials[group->members.count][mines];
}
