/* Reviews that are cancelled, or whose library fails or changes under them. */
#include "reviewing.h"
#include "store/backup.h"

/* To load, to search, to list the mistakes, to compose their puzzles, and to save them. */
enum { STEPS = 5 };

static void run_steps(int count)
{
    for (int step = 0; step < count; step++) {
        assert_true(run_job());
    }
}

static void it_can_be_cancelled_at_each_step(void **state)
{
    (void)state;
    play_blunders();
    for (int step = 0; step < STEPS; step++) {
        START(.id = 1, BRIEFLY);
        run_steps(step);
        if (step + 1 < STEPS) {
            work_on_job();
        }
        review_session_free(&reviewing);
        assert_int_equal(fake.job_count + endings + count_mistakes(), 0);
    }
    START(.id = 1, BRIEFLY);
    assert_kept(true);
    assert_true(count_drills() > 0);
}

static void it_is_shown_even_if_the_library_fails(void **state)
{
    (void)state;
    play_blunders();
    for (int library = LIBRARY_LOCKED; library < LIBRARY_STATES; library++) {
        for (int step = 0; step < STEPS; step += 2) {
            START(.id = 1, .record = &live->record, BRIEFLY);
            run_steps(step);
            set_library(library);
            assert_kept(false);
            assert_int_equal(reviewing.review.count, live->record.ply);
            assert_false(review_session_lacks_learner(&reviewing));
            set_library(LIBRARY_FREE);
        }
    }
    assert_int_equal(count_mistakes(), 0);
    percent = 0;
    OK(review_session_choose(&reviewing, OF_PLAYER, &fault));
    assert_kept(true);
    assert_true(count_drills() > 0);
}

static void it_fails_without_its_game_or_a_turn_to_search(void **state)
{
    (void)state;
    START(.id = 1);
    assert_int_equal(await_review(), DMK_REFUSED);
    assert_int_equal(review_session_choose(&reviewing, OF_BLACK, NULL), DMK_REFUSED);
    fake.limits[JOB_COACH] = 0;
    START(.id = play_blunders());
    assert_int_equal(await_review(), STATUS_BUSY);
}

static void delete_game(void)
{
    OK(store_delete(fake.other, &playing.game.id, 1, &fault));
}

static void play_another_way(void)
{
    act(ROLE_HOST, ACTION_UNDO);
    play_moves("bxa3");
}

/* The backup has a game with the same id and length. */
static void restore_another_library(void)
{
    struct store *elsewhere = NULL;
    struct played_game *game = stored_game(playing.game.id);
    struct buffer backup = {0};
    struct restoration restoration;
    OK(store_backup_bytes(fake.other, &backup, &restoration.games, &fault));
    const struct scratch_path path = scratch_path("elsewhere");
    struct span bytes = span_of_buffer(&backup);
    OK(store_restore(path.text,
                     &(struct backup){.name = "backup", .source = source_of_text(&bytes)},
                     &restoration, &fault));

    OK(store_open(&elsewhere, path.text, &fault));
    record_rewind(&game->live.record, 0);
    OK(record_play_text(&game->live.record, span_of("d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3"), &fault));
    record_end_at_cursor(&game->live.record);
    OK(store_save(elsewhere, game, fake.now_ms, &fault));
    buffer_clear(&backup);
    OK(store_backup_bytes(elsewhere, &backup, &restoration.games, &fault));
    store_close(elsewhere);

    bytes = span_of_buffer(&backup);
    OK(store_restore(fake.path.text,
                     &(struct backup){.name = "backup", .source = source_of_text(&bytes)},
                     &restoration, &fault));
    buffer_free(&backup);
}

static void nothing_is_stored_under_a_game_that_has_changed(void **state)
{
    (void)state;
    static void (*const changes[])(void) = {delete_game, play_any, play_another_way,
                                            restore_another_library};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        for (int step = 2; step < STEPS; step += 2) {
            START(.id = play_blunders(), BRIEFLY, .whose = OF_BOTH);
            run_steps(step);
            changes[i]();
            const int64_t reviews = library_number("SELECT count(*) FROM reviews");
            assert_kept(false);
            assert_int_equal(count_mistakes() + count_drills(), 0);
            assert_int_equal(library_number("SELECT count(*) FROM learners"), 0);
            assert_int_equal(library_number("SELECT count(*) FROM reviews"), reviews);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REVIEW_TEST(it_can_be_cancelled_at_each_step),
        REVIEW_TEST(it_is_shown_even_if_the_library_fails),
        REVIEW_TEST(it_fails_without_its_game_or_a_turn_to_search),
        REVIEW_TEST(nothing_is_stored_under_a_game_that_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
