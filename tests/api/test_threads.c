/* Independent games on many threads. CI runs this under ThreadSanitizer too. */
#include <pthread.h>

#include "support/testing.h"
#include "tour.h"

enum { MOST_GAMES = 32, TWINS = 2 };

struct tourist {
    pthread_t thread;
    const char *game;
    dmk_status status;
    uint64_t digest;
};

static void *go_on_tour(void *context)
{
    struct tourist *tourist = context;
    dmk_error error;
    tourist->status = tour_of(tourist->game, 1, &tourist->digest, &error);
    return NULL;
}

static void games_on_many_threads_do_not_disturb_each_other(void **state)
{
    (void)state;
    struct tourist tourists[MOST_GAMES * TWINS];
    int count = 0;
    for (; count < COUNT_OF(tourists) && dmk_catalogue(count / TWINS) != NULL; count++) {
        struct tourist *tourist = &tourists[count];
        tourist->game = dmk_catalogue(count / TWINS);
        assert_int_equal(pthread_create(&tourist->thread, NULL, go_on_tour, tourist), 0);
    }
    for (int i = 0; i < count; i++) {
        pthread_join(tourists[i].thread, NULL);
    }
    for (int i = 0; i < count; i++) {
        struct tourist alone = {.game = tourists[i].game};
        go_on_tour(&alone);
        assert_int_equal(tourists[i].status, DMK_OK);
        assert_true(tourists[i].digest == alone.digest);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_on_many_threads_do_not_disturb_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
