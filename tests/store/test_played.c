/* Games that are played here: resuming, two copies at once, and recent results. */
#include <stdio.h>

#include "samples.h"
#include "store/played/next_level.h"

static struct fault fault;

/* A running program, with its own connection. */
struct copy {
    struct store *store;
    struct played_game played;
};

static struct copy begin(const char *library, const char *game)
{
    struct copy copy = {.store = sample_store(library)};
    sample_live(&copy.played, game);
    return copy;
}

static struct copy resume(const char *library, int64_t id)
{
    struct copy copy = {.store = sample_store(library)};
    assert_ok(store_resume(copy.store, id, &copy.played, &fault), &fault);
    return copy;
}

static void play(struct copy *copy, const char *moves)
{
    sample_play_saved(copy->store, &copy->played, moves);
}

static void save(struct copy *copy, int64_t now_ms)
{
    assert_ok(store_save(copy->store, &copy->played, now_ms, &fault), &fault);
}

static void quit(struct copy *copy)
{
    live_free(&copy->played.live);
    store_close(copy->store);
}

static void assert_resumes(const char *library, const struct copy *saved, int64_t now_ms)
{
    struct copy resumed = resume(library, saved->played.id);
    assert_same_record(&resumed.played.live.record, &saved->played.live.record);
    assert_int_equal(resumed.played.live.draw_offer, saved->played.live.draw_offer);
    assert_int_equal(resumed.played.live.clock.control.increment_ms,
                     saved->played.live.clock.control.increment_ms);
    assert_memory_equal(resumed.played.settings.values, saved->played.settings.values,
                        sizeof saved->played.settings.values);
    for (int seat = 0; seat < 2; seat++) {
        assert_string_equal(resumed.played.live.seats[seat].name,
                            saved->played.live.seats[seat].name);
        assert_string_equal(resumed.played.live.seats[seat].player,
                            saved->played.live.seats[seat].player);
        assert_int_equal(game_clock_reading(&resumed.played.live.clock, seat, 2 * now_ms),
                         game_clock_reading(&saved->played.live.clock, seat, now_ms));
    }
    quit(&resumed);
}

static void a_game_resumes_as_it_stood(void **state)
{
    (void)state;
    const struct time_control controls[] = {{0}, {60000, 2000}};
    for (int i = 0; i < COUNT_OF(controls); i++) {
        struct copy copy = begin("resume", "gomoku size=9");
        copy.played.live.seats[0] = (struct seat){"Ana", ""};
        copy.played.live.seats[1] = (struct seat){"Damoku", "level:3"};
        live_adopt(&copy.played.live, controls[i]);
        play(&copy, "e5 d4 e4 d5");
        assert_ok(live_undo(&copy.played.live, NO_SEAT, 4000, &fault), &fault);
        play(&copy, "e3 a1");
        assert_ok(live_undo(&copy.played.live, NO_SEAT, 7000, &fault), &fault);
        assert_ok(live_seek_draw(&copy.played.live, i, 7000, &fault), &fault);
        save(&copy, 7500);
        assert_resumes("resume", &copy, 7500);
        assert_string_equal(resumable_ids(copy.store), i == 0 ? "1" : "2");

        assert_ok(live_end(&copy.played.live, 0, &ending_resignation, 8000, &fault), &fault);
        save(&copy, 9000);
        assert_resumes("resume", &copy, 9000);
        assert_string_equal(resumable_ids(copy.store), "");
        quit(&copy);
    }
}

static void the_mines_stay_where_they_were(void **state)
{
    (void)state;
    struct copy copy = begin("mines", "minesweeper");
    save(&copy, 0);
    play(&copy, "e5");
    assert_resumes("mines", &copy, 0);
    quit(&copy);
}

static void two_copies_of_one_game_keep_their_own_moves(void **state)
{
    (void)state;
    struct copy first = begin("fork", "chess");
    play(&first, "e4");
    struct copy second = resume("fork", 1);
    struct copy idle = resume("fork", 1);
    play(&second, "c5 Nf3");
    play(&first, "e5 f4");
    save(&idle, 0);
    assert_int_equal(second.played.id, 1);
    assert_int_equal(first.played.id, 2);
    assert_string_equal(listed_ids(idle.store, (struct filter){0}), "1 2");
    assert_resumes("fork", &first, 2000);
    assert_resumes("fork", &second, 2000);

    assert_ok(store_delete(idle.store, &first.played.id, 1, &fault), &fault);
    play(&first, "exf4");
    assert_int_equal(first.played.id, 3);
    assert_resumes("fork", &first, 3000);
    quit(&first);
    quit(&second);
    quit(&idle);
}

/* Finishes a game, and gives the level that is suggested after it. */
static int level_after(const char *game, const char *white, const char *black, int loser)
{
    struct copy copy = begin("results", game);
    snprintf(copy.played.live.seats[0].player, sizeof copy.played.live.seats[0].player, "%s",
             white);
    snprintf(copy.played.live.seats[1].player, sizeof copy.played.live.seats[1].player, "%s",
             black);
    assert_ok(live_end(&copy.played.live, loser, &ending_adjudication, 0, &fault), &fault);
    save(&copy, 0);
    struct next_level next;
    assert_ok(store_next_level(copy.store, copy.played.id, 0, &next, &fault), &fault);
    quit(&copy);
    return next.suggested;
}

static void the_next_level_follows_the_persons_results(void **state)
{
    (void)state;
    assert_int_equal(level_after("chess", "", "level:3", 1), 4);
    assert_int_equal(level_after("chess", "level:4", "", 1), 4);
    assert_int_equal(level_after("chess", "", "", 0), 0);
    assert_int_equal(level_after("chess", "level:1", "level:2", 0), 0);
    assert_int_equal(level_after("russian", "", "level:4", 0), 4);
    assert_int_equal(level_after("chess", "", "level:4", 0), 3);
    assert_int_equal(level_after("chess", "level:4", "", 0), 4);
    assert_int_equal(level_after("chess", "", "level:4", NO_SEAT), 4);
    assert_int_equal(level_after("chess", "", "level:4", 1), 5);

    assert_int_equal(level_after("chess", "", "level:12", 1), 12);
    assert_int_equal(level_after("chess", "", "level:1", 0), 1);
    assert_int_equal(level_after("chess", "", "level:1", 0), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_resumes_as_it_stood),
        cmocka_unit_test(the_mines_stay_where_they_were),
        cmocka_unit_test(two_copies_of_one_game_keep_their_own_moves),
        cmocka_unit_test(the_next_level_follows_the_persons_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
