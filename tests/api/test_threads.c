/* Independent games on many threads. CI runs this under ThreadSanitizer too. */
#include <pthread.h>

#include "support/testing.h"
#include "tour.h"

enum { MOST_GAMES = 32, TWINS = 2 };

struct tour_thread {
    pthread_t thread;
    const char *game;
    dmk_status status;
    uint64_t digest;
};

static void *go_on_tour(void *context)
{
    struct tour_thread *tour_thread = context;
    dmk_error error;
    tour_thread->status = tour_of(tour_thread->game, 1, &tour_thread->digest, &error);
    return NULL;
}

static void games_on_many_threads_do_not_disturb_each_other(void **state)
{
    (void)state;
    struct tour_thread tour_threads[MOST_GAMES * TWINS];
    int count = 0;
    for (; count < COUNT_OF(tour_threads) && dmk_catalogue(count / TWINS) != NULL; count++) {
        struct tour_thread *tour_thread = &tour_threads[count];
        tour_thread->game = dmk_catalogue(count / TWINS);
        assert_int_equal(pthread_create(&tour_thread->thread, NULL, go_on_tour, tour_thread), 0);
    }
    for (int i = 0; i < count; i++) {
        pthread_join(tour_threads[i].thread, NULL);
    }
    for (int i = 0; i < count; i++) {
        struct tour_thread alone = {.game = tour_threads[i].game};
        go_on_tour(&alone);
        assert_int_equal(tour_threads[i].status, DMK_OK);
        assert_true(tour_threads[i].digest == alone.digest);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_on_many_threads_do_not_disturb_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
