#include "search/budget.h"

enum {
    EXPECTED_MOVES_LEFT = 24,
    MOST_PLANS_PER_MOVE = 5,
    /* An iteration takes about as long as all before it, so the last must start early. */
    LAST_START_PERCENT = 62
};

static uint64_t tighter(uint64_t limit, uint64_t other)
{
    return other != 0 && other < limit ? other : limit;
}

static void share_out_clock(struct budget *budget, const struct limits *limits)
{
    const int moves = limits->moves_to_go > 0 ? min_int(limits->moves_to_go, EXPECTED_MOVES_LEFT)
                                              : EXPECTED_MOVES_LEFT;
    const int64_t usable = max_int64(limits->time_left_ms - limits->overhead_ms, 0);
    const int64_t income = (limits->increment_ms - limits->overhead_ms) * (moves - 1);
    const int64_t most = moves == 1 ? usable * 4 / 5 : usable / 2;
    /* Even where overheads would eat the clock, the moves that are near get a share. */
    const int64_t pool = max_int64(usable + income, usable / 4);
    budget->planned_ms = min_int64(pool / moves, most);
    budget->hard_ms = min_int64(budget->planned_ms * MOST_PLANS_PER_MOVE, most);
}

struct budget budget_of(const struct limits *limits, const struct handicap *handicap)
{
    struct budget budget = {.depth = (int)tighter(MAX_DEPTH, (uint64_t)limits->depth),
                            .nodes = tighter(UINT64_MAX, limits->nodes),
                            .soft_nodes = tighter(UINT64_MAX, limits->soft_nodes),
                            .hard_ms = INT64_MAX,
                            .planned_ms = INT64_MAX,
                            .hurry = limits->hurry || limits->time_left_ms != 0};
    if (limits->time_left_ms != 0) {
        share_out_clock(&budget, limits);
    }
    if (limits->move_time_ms > 0) {
        const int64_t usable = max_int64(limits->move_time_ms - limits->overhead_ms, 1);
        budget.hard_ms = min_int64(budget.hard_ms, usable);
    }

    const bool limited = limits->infinite || limits->depth > 0 || limits->mate > 0 ||
                         limits->nodes > 0 || limits->soft_nodes > 0 || budget.hard_ms != INT64_MAX;
    if (handicap != NULL) {
        budget.depth = (int)tighter((uint64_t)budget.depth, (uint64_t)handicap->depth);
        budget.nodes = tighter(budget.nodes, handicap->nodes);
    } else if (!limited) {
        budget.nodes = DEFAULT_NODES;
    }
    return budget;
}

/* Time goes where the best move keeps changing, has close rivals, or is getting worse. */
static int64_t scaled_plan(int64_t planned_ms, struct confidence confidence)
{
    const int unrest = 135 - 10 * min_int(confidence.stable_iterations, 5);
    const int rivalry = 200 - confidence.best_move_percent * 135 / 100;
    const int worry = 100 + clamp_int(confidence.score_drop, -10, 50);
    const int percent = unrest * rivalry / 100 * worry / 100;
    return planned_ms * percent / 100;
}

bool budget_is_spent(const struct budget *budget, uint64_t nodes, int64_t elapsed_ms,
                     struct confidence confidence)
{
    if (nodes >= budget->soft_nodes || nodes >= budget->nodes || elapsed_ms >= budget->hard_ms) {
        return true;
    }
    return budget->planned_ms != INT64_MAX &&
           elapsed_ms * 100 >= scaled_plan(budget->planned_ms, confidence) * LAST_START_PERCENT;
}
