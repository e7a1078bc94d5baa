#include "search/engine.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/pause.h"
#include "base/thread.h"
#include "base/timer.h"
#include "search/minimax.h"
#include "search/runner.h"
#include "search/weights_choice.h"

enum { MEGABYTE_SHIFT = 20 };

struct engine {
    int thread_count;
    struct table table;
    struct table handicap_table;
    struct weights_choice weights;
    const struct oracle *oracle;
    struct move_list candidates; /* the root moves of the present search */

    const struct game *game; /* whose workers the runners hold, or NULL */
    const struct network *network;
    struct runner *runners;
    int runner_count;

    struct scored_line lines[MAX_LINES];
};

dmk_status engine_create(struct engine **engine, struct fault *fault)
{
    *engine = calloc(1, sizeof **engine);
    if (*engine == NULL) {
        return fault_no_memory(fault);
    }
    (*engine)->thread_count = 1;
    return DMK_OK;
}

static void dismiss_runners(struct engine *engine)
{
    for (int i = 0; i < engine->runner_count; i++) {
        struct runner *runner = &engine->runners[i];
        if (runner->root.worker != NULL) {
            runner->root.searcher->destroy(runner->root.worker);
        }
        root_free(&runner->root);
        root_free(&runner->side_root);
    }
    memory_free_aligned(engine->runners);
    engine->runners = NULL;
    engine->runner_count = 0;
    engine->game = NULL;
}

void engine_destroy(struct engine *engine)
{
    if (engine != NULL) {
        dismiss_runners(engine);
        table_free(&engine->table);
        table_free(&engine->handicap_table);
        weights_choice_free(&engine->weights);
        move_list_free(&engine->candidates);
        free(engine);
    }
}

dmk_status engine_set_threads(struct engine *engine, int count, struct fault *fault)
{
    if (count < 1 || count > MAX_THREADS) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the number of threads must be from 1 to {0}",
                    as_number(MAX_THREADS));
    }
    engine->thread_count = count;
    return DMK_OK;
}

dmk_status engine_set_hash(struct engine *engine, int megabytes, struct fault *fault)
{
    if (megabytes < 1 || megabytes > MAX_HASH_MB ||
        (size_t)megabytes > SIZE_MAX >> MEGABYTE_SHIFT) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the hash table must have from 1 to {0} MB",
                    as_number(MAX_HASH_MB));
    }
    return table_resize(&engine->table, (size_t)megabytes << MEGABYTE_SHIFT, fault);
}

dmk_status engine_set_weights(struct engine *engine, const char *path, struct fault *fault)
{
    struct weights_choice weights;
    TRY(weights_choice_read(&weights, path, fault));
    dismiss_runners(engine);
    table_clear(&engine->table);
    weights_choice_free(&engine->weights);
    engine->weights = weights;
    return DMK_OK;
}

void engine_set_oracle(struct engine *engine, const struct oracle *oracle)
{
    if (oracle != engine->oracle) {
        table_clear(&engine->table);
    }
    engine->oracle = oracle;
}

static void forget_in_workers(struct engine *engine)
{
    for (int i = 0; i < engine->runner_count; i++) {
        const struct root *root = &engine->runners[i].root;
        if (root->worker != NULL) {
            root->searcher->forget(root->worker);
        }
    }
}

void engine_forget(struct engine *engine)
{
    table_clear(&engine->table);
    forget_in_workers(engine);
}

static dmk_status hire_runners(struct engine *engine, const struct game *game, struct fault *fault)
{
    if (engine->game == game && engine->runner_count == engine->thread_count) {
        return DMK_OK;
    }
    /* Games of one family share their keys, but not their scores. */
    if (engine->game != NULL) {
        table_clear(&engine->table);
    }
    dismiss_runners(engine);
    TRY(weights_choice_network(&engine->weights, game, &engine->network, fault));
    engine->runners = memory_allocate_aligned(alignof(struct runner),
                                              (size_t)engine->thread_count * sizeof(struct runner));
    if (engine->runners == NULL) {
        return fault_no_memory(fault);
    }
    const struct searcher *searcher = searcher_of(game);
    for (int i = 0; i < engine->thread_count; i++) {
        struct runner *runner = &engine->runners[i];
        void *worker = searcher->create != NULL ? searcher->create(game) : NULL;
        const struct root root = {
            .searcher = searcher, .worker = worker, .thread = &runner->thread};
        *runner = (struct runner){.index = i, .root = root, .side_root = root};
        engine->runner_count++;
        if (worker == NULL && searcher->create != NULL) {
            return fault_no_memory(fault);
        }
    }
    engine->game = game;
    return DMK_OK;
}

/* A weak level starts afresh on a table of its own: its play then depends on no setting and no
 * earlier search, and what it overlooks cannot mislead a later one. */
static dmk_status ready_table(struct engine *engine, const struct handicap *handicap,
                              struct table **table, struct fault *fault)
{
    if (handicap == NULL) {
        *table = &engine->table;
        table_age(*table);
        return (*table)->buckets != NULL ? DMK_OK : engine_set_hash(engine, DEFAULT_HASH_MB, fault);
    }
    *table = &engine->handicap_table;
    forget_in_workers(engine);
    const uint64_t bucket_count = handicap->nodes / BUCKET_SLOTS + 1;
    if ((*table)->bucket_count != bucket_count) {
        return table_resize(*table, bucket_count * sizeof(struct bucket), fault);
    }
    table_clear(*table);
    return DMK_OK;
}

static bool decide(struct runner *leader)
{
    struct search *search = leader->search;
    const struct searcher *searcher = leader->root.searcher;
    struct verdict verdict = {0};
    if (searcher->decide == NULL ||
        !MAY_PAUSE(searcher->decide(&leader->thread, search->request->position, &verdict))) {
        return false;
    }
    search->lines[0] = (struct scored_line){verdict.score, {1, {verdict.move}}};
    search->report = (struct report){.depth = 1,
                                     .deepest_ply = 1,
                                     .line_count = 1,
                                     .lines = search->lines,
                                     .advice = verdict.advice};
    return true;
}

static enum known_result known_result(const struct search *search, struct move move)
{
    const struct oracle *oracle = search->root_oracle;
    struct move_list only = {.moves = &move, .count = 1};
    return oracle == NULL
               ? search->known
               : oracle->narrow(oracle, search->request->position, search->request->history, &only);
}

static dmk_status open_root(struct runner *runner, struct fault *fault)
{
    const struct search *search = runner->search;
    struct root *root = &runner->root;
    TRY(root_open(root, search->request->position, search->request->history, search->candidates,
                  fault));
    for (int rank = 0; rank < root->count; rank++) {
        root_set_known(root, rank, known_result(search, root->moves[rank].move));
    }
    return DMK_OK;
}

static dmk_status deepen_together(struct runner *runners, int count, struct fault *fault)
{
    struct search *search = runners[0].search;
    dmk_status status = open_root(&runners[0], fault);
    int started = 1;
    while (status == DMK_OK && started < count) {
        struct runner *helper = &runners[started];
        runner_join(helper, search);
        status = open_root(helper, fault);
        if (status == DMK_OK) {
            status = thread_start(&helper->handle, deepen_as_helper, helper, fault);
        }
        started += status == DMK_OK;
    }
    if (status == DMK_OK) {
        deepen_as_leader(&runners[0]);
    }
    atomic_store(&search->halted, true);
    for (int i = 1; i < started; i++) {
        thread_join(runners[i].handle);
    }
    return status;
}

static void wait_for_release(struct search *search)
{
    const struct search_request *request = search->request;
    while (request->signals != NULL && !search_is_told_to_stop(search) &&
           (request->limits.infinite || search_is_pondering(search))) {
        timer_sleep_ms(1);
    }
}

static dmk_status list_candidates(const struct search_request *request, struct move_list *list,
                                  struct fault *fault)
{
    TRY(position_moves(request->position, list, fault));
    if (list->count == 0) {
        return FAIL(fault, DMK_GAME_OVER, "the game is over");
    }
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (request->only == NULL || move_list_has(request->only, list->moves[i])) {
            list->moves[kept++] = list->moves[i];
        }
    }
    list->count = kept;
    return kept > 0 ? DMK_OK : FAIL(fault, DMK_GAME_OVER, "there is no move to search");
}

/* Where the oracle knows the root, it picks the moves and the search only chooses among them. That
 * search does not probe: it would give away pieces to reach another won ending sooner. Analysis of
 * several lines needs the worse moves too, and so asks about each. */
static dmk_status consult_oracle(struct engine *engine, struct search *search, struct fault *fault)
{
    const struct search_request *request = search->request;
    const struct oracle *oracle = engine->oracle;
    if (oracle == NULL || strcmp(oracle->family, position_game(request->position)->family) != 0) {
        return DMK_OK;
    }
    if (oracle->narrow != NULL) {
        search->known =
            oracle->narrow(oracle, request->position, request->history, &engine->candidates);
    }
    if (search->known == NOT_KNOWN) {
        search->oracle = oracle;
    } else if (request->lines > 1) {
        search->root_oracle = oracle;
        TRY(list_candidates(request, &engine->candidates, fault));
    }
    return DMK_OK;
}

dmk_status engine_search(struct engine *engine, const struct search_request *request,
                         struct report *report, struct fault *fault)
{
    const struct game *game = position_game(request->position);
    const struct handicap *handicap = level_handicap(request->level, request->position);
    const int64_t now_ms = timer_now_ms();
    struct search search = {.request = request,
                            .budget = budget_of(&request->limits, handicap),
                            .handicap = handicap != NULL ? *handicap : (struct handicap){0},
                            .candidates = &engine->candidates,
                            .started_ms = now_ms,
                            .clock_started_ms = now_ms,
                            .lines = engine->lines};
    TRY(hire_runners(engine, game, fault));
    TRY(ready_table(engine, handicap, &search.table, fault));
    search.network = engine->network;

    struct runner *leader = &engine->runners[0];
    TRY(list_candidates(request, &engine->candidates, fault));
    if (handicap == NULL) {
        TRY(consult_oracle(engine, &search, fault));
    } else {
        const size_t count = engine->candidates.count;
        handicap_drop_moves(handicap, request->position, request->seed, &engine->candidates);
        search.misses_moves = engine->candidates.count < count;
    }
    runner_join(leader, &search);
    if (!decide(leader)) {
        TRY(deepen_together(engine->runners, handicap != NULL ? 1 : engine->runner_count, fault));
    }
    if (leader->thread.out_of_memory) {
        return fault_no_memory(fault);
    }
    wait_for_release(&search);

    *report = search.report;
    report->nodes = runner_count_nodes(leader);
    report->elapsed_ms = timer_now_ms() - search.started_ms;
    report->table_usage = table_usage(search.table);
    return DMK_OK;
}
