#include "base/suggest.h"

enum { LONGEST_NAME = 32, SHORTEST_PREFIX = 3 };

/* Counts the insertions, deletions, changes and swaps of neighbours between two short names. */
static int edit_distance(struct span a, struct span b)
{
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (int)(i + j);
                continue;
            }
            const char last_a = to_lower(a.start[i - 1]);
            const char last_b = to_lower(b.start[j - 1]);
            const int gap = min_int(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = min_int(gap, cost[i - 1][j - 1] + (last_a != last_b));
            if (i > 1 && j > 1 && last_a == to_lower(b.start[j - 2]) &&
                last_b == to_lower(a.start[i - 2])) {
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.length][b.length];
}

void suggestion_offer(struct suggestion *suggestion, const char *name)
{
    const struct span typed = suggestion->typed;
    const struct span offered = span_of(name);
    if (typed.length > LONGEST_NAME || offered.length > LONGEST_NAME) {
        return;
    }
    const int distance = edit_distance(typed, offered);
    const bool is_prefix = typed.length >= SHORTEST_PREFIX && typed.length < offered.length &&
                           edit_distance(typed, (struct span){name, typed.length}) == 0;
    const bool is_close = is_prefix || distance <= ((int)typed.length + 1) / 3;
    if (is_close && (suggestion->best == NULL || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}
