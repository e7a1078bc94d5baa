#include "search/runner.h"

#include "base/pause.h"
#include "base/timer.h"

enum { NODES_BETWEEN_POLLS = 256 };

void runner_join(struct runner *runner, struct search *search)
{
    const struct search_request *request = search->request;
    runner->thread = (struct search_thread){
        .table = search->table,
        .network = search->network,
        .oracle = search->oracle,
        .oversight = search->handicap.oversight,
        .seed = random_derive(request->seed, position_key(request->position))};
    runner->search = search;
    runner->nodes_shared = 0;
    runner->overdue_nodes_end = UINT64_MAX;
    runner_end_side_search(runner);
}

uint64_t runner_count_nodes(struct runner *runner)
{
    const uint64_t fresh = runner->thread.nodes - runner->nodes_shared;
    runner->nodes_shared = runner->thread.nodes;
    return atomic_fetch_add_explicit(&runner->search->nodes, fresh, memory_order_relaxed) + fresh;
}

void runner_allow_extra_nodes(struct runner *runner, uint64_t nodes)
{
    runner->extra_nodes_end = runner->thread.nodes + nodes;
    runner->thread.stopped = runner->thread.out_of_memory;
    runner->thread.next_poll = 0;
}

void runner_begin_side_search(struct runner *runner, uint64_t nodes, int64_t deadline_ms)
{
    runner->side_search_nodes_end = runner->thread.nodes + nodes;
    runner->side_search_deadline_ms = deadline_ms;
}

void runner_end_side_search(struct runner *runner)
{
    runner->side_search_nodes_end = UINT64_MAX;
    runner->side_search_deadline_ms = INT64_MAX;
    runner_allow_extra_nodes(runner, 0);
}

bool search_is_pondering(struct search *search)
{
    const struct search_signals *signals = search->request->signals;
    if (signals == NULL || !atomic_load(&signals->pondering)) {
        return false;
    }
    search->clock_started_ms = timer_now_ms();
    return true;
}

bool search_is_told_to_stop(const struct search *search)
{
    const struct search_signals *signals = search->request->signals;
    return signals != NULL && atomic_load(&signals->stop);
}

/* Halts the search if the time is up or a stop was asked for. Only the leader may call it. */
static bool halt_if_overdue(struct runner *leader, int64_t now_ms)
{
    struct search *search = leader->search;
    const struct search_signals *signals = search->request->signals;
    if (signals != NULL && signals->on_poll != NULL) {
        signals->on_poll(now_ms, signals->context);
    }
    const bool late =
        !search_is_pondering(search) && now_ms - search->clock_started_ms >= search->budget.hard_ms;
    if (!late && !search_is_told_to_stop(search)) {
        return false;
    }
    atomic_store(&search->halted, true);
    if (leader->overdue_nodes_end == UINT64_MAX) {
        leader->overdue_nodes_end = leader->thread.nodes + FIRST_ITERATION_NODES;
    }
    return true;
}

bool search_is_interrupted(struct search_thread *thread)
{
    struct runner *runner = (struct runner *)thread;
    if (runner->index == 0) {
        const int64_t now_ms = timer_now_ms();
        pause_if_due(now_ms);
        thread->stopped |= halt_if_overdue(runner, now_ms);
    } else {
        thread->stopped |= atomic_load(&runner->search->halted);
    }
    return thread->stopped;
}

/* Halts the search if its budget is gone. Returns how many nodes may pass until the next look. */
static uint64_t keep_watch(struct runner *leader, uint64_t nodes, int64_t now_ms)
{
    struct search *search = leader->search;
    const struct budget *budget = &search->budget;
    if (halt_if_overdue(leader, now_ms) || nodes >= budget->nodes) {
        atomic_store(&search->halted, true);
        return NODES_BETWEEN_POLLS;
    }
    return min_size(budget->nodes - nodes, NODES_BETWEEN_POLLS);
}

void search_poll(struct search_thread *thread)
{
    struct runner *runner = (struct runner *)thread;
    const uint64_t nodes = runner_count_nodes(runner);
    uint64_t interval = NODES_BETWEEN_POLLS;
    bool side_search_is_over = false;
    if (runner->index == 0) {
        const int64_t now_ms = timer_now_ms();
        pause_if_due(now_ms);
        interval = keep_watch(runner, nodes, now_ms);
        side_search_is_over = thread->nodes >= runner->side_search_nodes_end ||
                              now_ms >= runner->side_search_deadline_ms;
    }
    const bool has_extra_nodes =
        thread->nodes < runner->extra_nodes_end && thread->nodes < runner->overdue_nodes_end;
    if (!has_extra_nodes && (side_search_is_over || atomic_load(&runner->search->halted))) {
        thread->stopped = true;
    }
    thread->next_poll = thread->nodes + interval;
}
