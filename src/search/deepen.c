/* Iterative deepening: each iteration orders the moves of the next, and leaves an answer for when
 * time runs out. */
#include "base/pause.h"
#include "base/timer.h"
#include "search/runner.h"

/* Reductions can hide a quicker mate for a few iterations. */
enum { MATE_CONFIRMATION_PLIES = 4 };

static int lines_wanted(const struct runner *runner)
{
    return clamp_int(runner->search->request->lines, 1, min_int(runner->root.count, MAX_LINES));
}

static void return_to_root(struct runner *runner)
{
    const struct search_request *request = runner->search->request;
    struct root *root = &runner->root;
    MAY_PAUSE(root->searcher->prepare(root->worker, root->thread, request->position,
                                      request->history, &root->listed));
}

static void publish(struct runner *runner, int depth, int line_count)
{
    struct search *search = runner->search;
    const int deepest_ply = runner->thread.deepest_ply;
    bool left_root = false;
    for (int rank = 0; rank < line_count; rank++) {
        root_read_line(&runner->root, rank, &search->lines[rank]);
        if (search->misses_moves && search->lines[rank].score <= -SCORE_DECISIVE) {
            search->lines[rank].score = -SCORE_EVALUATION_LIMIT;
        } else if (score_is_mate(search->lines[rank].score)) {
            left_root |= complete_mate(runner, &search->lines[rank]);
        }
    }
    if (left_root) {
        return_to_root(runner);
    }
    search->report = (struct report){.depth = depth,
                                     .deepest_ply = max_int(deepest_ply, 1),
                                     .nodes = runner_count_nodes(runner),
                                     .elapsed_ms = timer_now_ms() - search->started_ms,
                                     .line_count = line_count,
                                     .lines = search->lines};
    if (search->request->on_report != NULL) {
        search->report.table_usage = table_usage(runner->thread.table);
        search->request->on_report(&search->report, search->request->context);
    }
}

/* A move that took the lead in an unfinished iteration has beaten the old best at a greater depth.
 * A loss proves nothing yet: a move that was not reached may avoid it. */
static void salvage_iteration(struct runner *runner, int depth)
{
    const struct report *last = &runner->search->report;
    const struct root_move *leader = &runner->root.moves[0];
    if (last->line_count == 0) {
        if (leader->score <= -SCORE_DECISIVE) {
            runner->root.moves[0].score = SCORE_NONE;
        }
        publish(runner, depth, 1);
    } else if (last->line_count == 1 && leader->score > -SCORE_DECISIVE &&
               !move_equals(leader->move, report_best_move(last))) {
        publish(runner, depth, 1);
    }
}

static bool is_settled(const struct runner *runner, int depth)
{
    const struct search *search = runner->search;
    const int best = search->lines[0].score;
    const int last = search->lines[search->report.line_count - 1].score;
    if (best >= SCORE_MATE_BOUND && score_mate_moves(best) <= search->request->limits.mate) {
        return true;
    }
    if (score_is_mate(best) && score_is_mate(last) &&
        depth >=
            max_int(score_mate_plies(best), score_mate_plies(last)) + MATE_CONFIRMATION_PLIES) {
        return true;
    }
    if (runner->root.searcher->exhaustive && search->report.deepest_ply < depth) {
        return true;
    }
    return search->budget.hurry && (runner->root.count == 1 || best == score_win_at(1));
}

static bool may_go_on(struct runner *runner, struct confidence confidence)
{
    struct search *search = runner->search;
    if (atomic_load(&search->halted) || search_is_told_to_stop(search)) {
        return false;
    }
    return search_is_pondering(search) ||
           !budget_is_spent(&search->budget, search->report.nodes,
                            timer_now_ms() - search->clock_started_ms, confidence);
}

void deepen_as_leader(struct runner *runner)
{
    struct root *root = &runner->root;
    struct confidence confidence = {0};
    root_add_noise(root, runner->search->handicap.noise, runner->thread.seed);
    runner_allow_extra_nodes(runner, FIRST_ITERATION_NODES);

    for (int depth = 1; depth <= runner->search->budget.depth; depth++) {
        const struct root_move before = root->moves[0];
        runner->thread.deepest_ply = 0;
        if (!root_iterate(root, depth, lines_wanted(runner))) {
            salvage_iteration(runner, depth);
            return;
        }
        runner_allow_extra_nodes(runner, 0);
        publish(runner, depth, lines_wanted(runner));

        const struct root_move *best = &root->moves[0];
        const bool same_move = move_equals(best->move, before.move);
        confidence.stable_iterations = same_move ? confidence.stable_iterations + 1 : 0;
        confidence.best_move_percent = (int)(best->nodes * 100 / (runner->thread.nodes + 1));
        confidence.score_drop = depth > 1 ? before.score - best->score : 0;
        if (is_settled(runner, depth) || !may_go_on(runner, confidence)) {
            return;
        }
    }
}

void *deepen_as_helper(void *runner)
{
    struct runner *helper = runner;
    /* Out of step with the leader, a helper fills the table with what the leader needs next. */
    int depth = 1 + helper->index % 2;
    while (depth <= MAX_DEPTH && root_iterate(&helper->root, depth, lines_wanted(helper))) {
        depth++;
    }
    runner_count_nodes(helper);
    return NULL;
}
