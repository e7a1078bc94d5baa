/* What ThreadSanitizer watches: threads within a search, and searches beside each other. */
#include "base/thread.h"
#include "base/timer.h"
#include "search/engine.h"
#include "support/testing.h"

static const char *const games[] = {"chess", "international", "russian", "renju", "tictactoe"};

struct job {
    struct position position;
    struct search_signals signals;
    struct limits limits;
    int threads;
    atomic_int depth_reported;
    dmk_status status;
    struct move best;
    uint64_t nodes;
};

static void note_depth(const struct report *report, void *context)
{
    struct job *job = context;
    atomic_store(&job->depth_reported, report->depth);
}

static dmk_status search_with(struct engine *engine, struct job *job)
{
    const struct search_request request = {.position = &job->position,
                                           .limits = job->limits,
                                           .signals = &job->signals,
                                           .on_report = note_depth,
                                           .context = job};
    struct report report;
    TRY(engine_set_threads(engine, job->threads, NULL));
    TRY(engine_set_hash(engine, 1, NULL));
    TRY(engine_search(engine, &request, &report, NULL));
    job->best = report_best_move(&report);
    job->nodes = report.nodes;
    return DMK_OK;
}

static void *run_job(void *argument)
{
    struct job *job = argument;
    struct engine *engine = NULL;
    job->status = engine_create(&engine, NULL);
    if (job->status == DMK_OK) {
        job->status = search_with(engine, job);
    }
    engine_destroy(engine);
    return NULL;
}

static void assert_job_found_a_move(const struct job *job)
{
    struct move_list legal = {0};
    assert_int_equal(job->status, DMK_OK);
    assert_ok(position_moves(&job->position, &legal, NULL), NULL);
    assert_true(move_list_has(&legal, job->best));
    move_list_free(&legal);
}

static void another_thread_stops_an_endless_search(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct job job = {
            .position = test_position(games[i], NULL), .limits.infinite = true, .threads = 3};
        pthread_t thread;
        assert_ok(thread_start(&thread, run_job, &job, NULL), NULL);
        while (atomic_load(&job.depth_reported) < 5) {
            timer_sleep_ms(1);
        }
        atomic_store(&job.signals.stop, true);
        pthread_join(thread, NULL);
        assert_job_found_a_move(&job);
    }
}

static void pondering_outlasts_the_clock_until_it_is_released(void **state)
{
    (void)state;
    struct job job = {.position = test_position("chess", NULL),
                      .signals.pondering = true,
                      .limits.time_left_ms = 1,
                      .threads = 2};
    pthread_t thread;
    assert_ok(thread_start(&thread, run_job, &job, NULL), NULL);
    while (atomic_load(&job.depth_reported) < 7) {
        timer_sleep_ms(1);
    }
    atomic_store(&job.signals.pondering, false);
    pthread_join(thread, NULL);
    assert_job_found_a_move(&job);
}

static void searches_side_by_side_do_not_disturb_each_other(void **state)
{
    (void)state;
    enum { JOBS = 2 * COUNT_OF(games) };
    struct job jobs[JOBS];
    pthread_t threads[JOBS];
    for (int i = 0; i < JOBS; i++) {
        jobs[i] = (struct job){
            .position = test_position(games[i / 2], NULL), .limits.depth = 5, .threads = 1};
        assert_ok(thread_start(&threads[i], run_job, &jobs[i], NULL), NULL);
    }
    for (int i = 0; i < JOBS; i++) {
        pthread_join(threads[i], NULL);
        assert_job_found_a_move(&jobs[i]);
        assert_int_equal(jobs[i].nodes, jobs[i - i % 2].nodes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_thread_stops_an_endless_search),
        cmocka_unit_test(pondering_outlasts_the_clock_until_it_is_released),
        cmocka_unit_test(searches_side_by_side_do_not_disturb_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
