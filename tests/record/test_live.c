#include "record/live.h"
#include "support/testing.h"

static const struct time_control untimed = {0};
static const struct time_control one_plus_two = {60000, 2000};

static struct live_game start(const char *game, const char *position, struct time_control control)
{
    const struct position first = test_position(game, position);
    struct live_game live = {0};
    assert_ok(live_start(&live, &first, control, NULL), NULL);
    return live;
}

static void play(struct live_game *live, const char *moves, int64_t now_ms)
{
    struct span rest = span_of(moves);
    struct fault fault;
    for (struct span move = span_take_word(&rest); move.length > 0; move = span_take_word(&rest)) {
        assert_ok(live_play_text(live, move, NULL, now_ms, &fault), &fault);
    }
}

static void assert_result(const struct live_game *live, dmk_colour winner, const char *code)
{
    const struct outcome outcome = live_outcome(live);
    assert_string_equal(outcome.ending != NULL ? outcome.ending->code : "", code);
    assert_int_equal(outcome.winner, winner);
}

static void clocks_run_and_go_back_with_undo(void **state)
{
    (void)state;
    struct live_game live = start("chess", NULL, one_plus_two);
    play(&live, "e4", 5000);
    play(&live, "e5", 15000);
    play(&live, "Nf3", 16000);
    assert_int_equal(game_clock_reading(&live.clock, 0, 20000), 63000);
    assert_int_equal(game_clock_reading(&live.clock, 1, 20000), 48000);

    assert_ok(live_undo(&live, 0, 20000, NULL), NULL);
    assert_int_equal(live.record.ply, 2);
    assert_int_equal(game_clock_reading(&live.clock, 0, 21000), 61000);
    assert_int_equal(game_clock_reading(&live.clock, 1, 21000), 52000);
    live_free(&live);
}

static void a_flag_loses_only_to_a_side_that_can_mate(void **state)
{
    (void)state;
    struct live_game bare = start("chess", "8/8/2k5/8/8/2q5/8/7K b - - 0 1", one_plus_two);
    live_resume(&bare, 0);
    assert_false(live_check_flag(&bare, 59999));
    assert_true(live_check_flag(&bare, 60000));
    assert_result(&bare, DMK_NOBODY, "timeout-draw");
    live_free(&bare);

    struct live_game armed = start("chess", "8/8/2k5/2p5/8/8/6N1/7K b", one_plus_two);
    live_resume(&armed, 0);
    assert_int_equal(live_play_text(&armed, span_of("c4"), NULL, 60001, NULL), DMK_GAME_OVER);
    assert_result(&armed, DMK_WHITE, "timeout");
    live_free(&armed);
}

static void undone_moves_wait_for_redo_and_then_become_a_variation(void **state)
{
    (void)state;
    struct live_game live = start("chess", NULL, untimed);
    assert_int_equal(live_undo(&live, 0, 0, NULL), DMK_REFUSED);
    play(&live, "e4 e5 Nf3 Nc6", 0);
    assert_ok(live_undo(&live, 0, 0, NULL), NULL);
    assert_ok(live_redo(&live, 0, 0, NULL), NULL);
    assert_int_equal(live.record.ply, 4);
    assert_ok(live_undo(&live, 0, 0, NULL), NULL);
    play(&live, "f4", 0);
    assert_int_equal(live_redo(&live, 1, 0, NULL), DMK_REFUSED);
    assert_ok(record_go_to_end(&live.record, NULL), NULL);
    assert_int_equal(live.record.ply, 3);
    assert_int_not_equal(live.record.tree.nodes[record_node(&live.record)].next_sibling, NO_NODE);
    live_free(&live);
}

static void a_resignation_stands_at_the_cursor_until_it_is_withdrawn(void **state)
{
    (void)state;
    struct live_game live = start("chess", NULL, untimed);
    play(&live, "e4 e5 Nf3", 0);
    assert_ok(live_undo(&live, NO_SEAT, 0, NULL), NULL);
    assert_ok(live_end(&live, 0, &ending_resignation, 0, NULL), NULL);
    assert_result(&live, DMK_BLACK, "resignation");
    assert_int_equal(live_play_text(&live, span_of("d4"), NULL, 0, NULL), DMK_GAME_OVER);
    assert_ok(live_undo(&live, 0, 0, NULL), NULL);
    assert_false(live_is_over(&live));
    assert_int_equal(live.record.ply, 2);
    live_free(&live);
}

static void an_offer_lapses_when_the_other_seat_moves(void **state)
{
    (void)state;
    struct live_game live = start("draughts", NULL, untimed);
    assert_ok(live_seek_draw(&live, 0, 0, NULL), NULL);
    play(&live, "32-28", 0);
    assert_int_equal(live.draw_offer, 0);
    play(&live, "17-21", 0);
    assert_ok(live_seek_draw(&live, 1, 0, NULL), NULL);
    assert_false(live_is_over(&live));
    assert_ok(live_seek_draw(&live, 0, 0, NULL), NULL);
    assert_result(&live, DMK_NOBODY, "agreement");
    live_free(&live);
}

static void a_claim_needs_no_consent(void **state)
{
    (void)state;
    struct live_game live = start("chess", NULL, untimed);
    play(&live, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", 0);
    assert_ok(live_seek_draw(&live, 0, 0, NULL), NULL);
    assert_result(&live, DMK_NOBODY, "repetition");
    live_free(&live);
}

static void results_and_names_follow_the_seats_through_a_swap(void **state)
{
    (void)state;
    struct live_game live = start("gomoku opening=swap2", NULL, untimed);
    live.seats[0] = (struct seat){.name = "Chooser"};
    live.seats[1] = (struct seat){.name = "Opener"};
    play(&live, "h8 i9 j10 swap", 0);
    assert_ok(live_update_tags(&live, NULL), NULL);
    assert_string_equal(tags_get(&live.record.tags, "Black"), "Chooser");
    assert_ok(live_end(&live, 1, &ending_resignation, 0, NULL), NULL);
    assert_result(&live, DMK_BLACK, "resignation");
    live_free(&live);
}

static void time_controls_are_read_and_written(void **state)
{
    (void)state;
    struct time_control control;
    assert_ok(time_control_read(&control, span_of("0.5+0.05"), MS_PER_MINUTE, NULL), NULL);
    char text[32];
    struct buffer out = buffer_over(text, sizeof text);
    time_control_write(control, &out);
    assert_string_equal(text, "30+0.05");
    static const char *const refused[] = {"", "0", "0+0", "0+", "+3", "5+x", "-1", "5+3+1", "1e9"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_int_equal(time_control_read(&control, span_of(refused[i]), MS_PER_MINUTE, NULL),
                         DMK_BAD_ARGUMENT);
    }
}

static void an_increment_alone_is_a_clock(void **state)
{
    (void)state;
    struct time_control control;
    assert_ok(time_control_read(&control, span_of("0+3"), MS_PER_MINUTE, NULL), NULL);
    struct live_game live = start("chess", NULL, control);
    live_resume(&live, 0);
    play(&live, "e4", 1000);
    assert_int_equal(game_clock_reading(&live.clock, 0, 1500), 5000);
    assert_int_equal(game_clock_reading(&live.clock, 1, 1500), 2500);
    assert_false(live_check_flag(&live, 3999));
    assert_true(live_check_flag(&live, 4000));
    assert_result(&live, DMK_WHITE, "timeout");
    assert_ok(live_update_tags(&live, NULL), NULL);
    assert_string_equal(tags_get(&live.record.tags, "TimeControl"), "0+3");
    live_free(&live);
}

static void every_first_cell_is_safe_after_an_undo(void **state)
{
    (void)state;
    struct live_game live = start("minesweeper mines=28", NULL, untimed);
    const struct setup board = record_position(&live.record)->setup;
    for (int cell = 0; cell < setup_cell_count(&board); cell += 4) {
        play(&live, cell_name(&board, cell).text, 0);
        assert_int_not_equal(setup_piece(&record_position(&live.record)->setup, cell), '*');
        assert_ok(live_undo(&live, 0, 0, NULL), NULL);
    }
    assert_int_equal(live_redo(&live, 0, 0, NULL), DMK_REFUSED);
    live_free(&live);
}

static void a_given_layout_outlasts_an_undo(void **state)
{
    (void)state;
    struct live_game live = start("minesweeper", NULL, untimed);
    play(&live, "e5", 0);
    const struct position dealt = live.record.positions[0];
    const uint64_t opened = position_key(record_position(&live.record));

    assert_ok(live_start(&live, &dealt, untimed, NULL), NULL);
    play(&live, "e5", 0);
    assert_ok(live_undo(&live, 0, 0, NULL), NULL);
    assert_ok(live_redo(&live, 0, 0, NULL), NULL);
    assert_int_equal(position_key(record_position(&live.record)), opened);
    live_free(&live);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clocks_run_and_go_back_with_undo),
        cmocka_unit_test(a_flag_loses_only_to_a_side_that_can_mate),
        cmocka_unit_test(undone_moves_wait_for_redo_and_then_become_a_variation),
        cmocka_unit_test(a_resignation_stands_at_the_cursor_until_it_is_withdrawn),
        cmocka_unit_test(an_offer_lapses_when_the_other_seat_moves),
        cmocka_unit_test(a_claim_needs_no_consent),
        cmocka_unit_test(results_and_names_follow_the_seats_through_a_swap),
        cmocka_unit_test(an_increment_alone_is_a_clock),
        cmocka_unit_test(every_first_cell_is_safe_after_an_undo),
        cmocka_unit_test(a_given_layout_outlasts_an_undo),
        cmocka_unit_test(time_controls_are_read_and_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
