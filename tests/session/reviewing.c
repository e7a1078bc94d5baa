#include "reviewing.h"

struct review_session reviewing;
int endings;
int percent;

static void on_progress(void *context)
{
    (void)context;
    assert_in_range(reviewing.percent, percent, 100);
    percent = reviewing.percent;
}

static void on_done(void *context)
{
    (void)context;
    endings++;
}

void start_review(struct review_order order)
{
    order.on_progress = on_progress;
    order.on_done = on_done;
    endings = percent = 0;
    OK(review_session_start(&reviewing, &fake.host, &order, &fault));
}

dmk_status await_review(void)
{
    run_jobs();
    assert_int_equal(endings, 1);
    endings = 0;
    fault = reviewing.fault;
    return reviewing.status;
}

void assert_kept(bool is_kept)
{
    OK(await_review());
    assert_int_equal(message_is_empty(&reviewing.unsaved), is_kept);
}

void assert_learners(bool white, bool black)
{
    assert_int_equal(reviewing.learners.sides[DMK_WHITE], white);
    assert_int_equal(reviewing.learners.sides[DMK_BLACK], black);
}

int64_t count_drills(void)
{
    return library_number("SELECT count(*) FROM puzzles WHERE origin = 'own'");
}

int64_t count_mistakes(void)
{
    return library_number("SELECT count(*) FROM mistakes");
}

int64_t play_blunders(void)
{
    BEGIN("chess", AT_ONE_SCREEN);
    play_moves(BOTH_BLUNDER);
    return playing.game.id;
}

int close_review(void **state)
{
    review_session_free(&reviewing);
    return close_session(state);
}
