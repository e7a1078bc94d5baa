/* Games between people: who may act, and what needs the other's consent. */
#include "playing.h"

static const struct game *rules;

static void assert_offer(enum offer_kind kind, enum role role)
{
    const struct offer offer = game_session_offer(&playing);
    assert_int_equal(offer.kind, kind);
    assert_true(kind == OFFER_NONE || role_of(offer.seat) == role);
}

static void every_game_is_played_to_its_end_by_people(void **state)
{
    (void)state;
    struct random random = {1};
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, WITH_GUEST);
        while (!live_is_over(live)) {
            const bool claims = live_outcome(live).claim != NULL;
            OK(try_action(role_of(live_turn(live).seat),
                          (struct action){claims ? ACTION_DRAW : ACTION_MOVE,
                                          .move = random_move(&live->record, &random)}));
        }
        assert_int_equal(take_events(GAME_MOVED), live->record.ply);
        assert_int_equal(tick(), NEVER);
        assert_refused(ROLE_HOST, ACTION_MOVE, DMK_GAME_OVER);
        assert_refused(ROLE_HOST, ACTION_RESIGN, DMK_GAME_OVER);
    }
}

static void each_acts_for_their_own_seat_alone(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, WITH_GUEST);
        assert_refused(guest(), ACTION_MOVE, DMK_REFUSED);
        play_any();
        assert_refused(ROLE_HOST, ACTION_MOVE, DMK_REFUSED);
        for (int kind = 0; kind < ACTION_KINDS; kind++) {
            assert_refused(ROLE_SPECTATOR, kind, STATUS_FORBIDDEN);
            assert_refused((enum role)(1 - (int)guest()), kind, STATUS_FORBIDDEN);
        }
        act(ROLE_HOST, ACTION_RESIGN);
        assert_int_equal(live_outcome(live).winner, turn_seat_colour(live_turn(live), guest()));
    }
}

static void only_a_claim_takes_a_move_along(void **state)
{
    (void)state;
    BEGIN("chess", WITH_GUEST);
    const struct move move = move_of("e4");
    assert_int_equal(try_action(ROLE_HOST, (struct action){ACTION_ACCEPT, .move = move}),
                     DMK_REFUSED);
    assert_int_equal(try_action(ROLE_HOST, (struct action){ACTION_REMATCH, .move = move}),
                     DMK_REFUSED);
    assert_int_equal(live->record.ply, 0);
}

static void a_draw_is_offered_and_answered(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, WITH_GUEST);
        assert_refused(guest(), ACTION_ACCEPT, DMK_REFUSED);
        act(ROLE_HOST, ACTION_DRAW);
        assert_refused(ROLE_HOST, ACTION_DRAW, DMK_REFUSED);
        assert_refused(ROLE_HOST, ACTION_ACCEPT, DMK_REFUSED);
        act(guest(), ACTION_DECLINE);
        assert_offer(OFFER_NONE, ROLE_HOST);
        assert_string_equal(notice_code(ROLE_HOST), "declined");

        /* It outlasts its maker's move and a restart, but not the other's move. */
        act(ROLE_HOST, ACTION_DRAW);
        play_any();
        resume_game(playing.game.id);
        assert_offer(OFFER_DRAW, ROLE_HOST);
        play_any();
        assert_offer(OFFER_NONE, ROLE_HOST);

        act(guest(), ACTION_DRAW);
        act(ROLE_HOST, ACTION_ACCEPT);
        assert_ptr_equal(live_outcome(live).ending, &ending_agreement);
    }
}

static void an_offer_lapses_when_its_makers_move_ends_the_game(void **state)
{
    (void)state;
    BEGIN("chess", WITH_GUEST, .moves = "f3 e5 g4");
    act(ROLE_HOST, ACTION_DRAW);
    play_moves("Qh4");
    assert_offer(OFFER_NONE, ROLE_HOST);
}

static void an_undo_needs_a_guests_consent(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, WITH_GUEST);
        play_any();
        assert_refused(guest(), ACTION_UNDO, DMK_REFUSED);
        act(ROLE_HOST, ACTION_UNDO);
        assert_offer(OFFER_UNDO, ROLE_HOST);
        assert_refused(ROLE_HOST, ACTION_UNDO, DMK_REFUSED);
        play_any();
        assert_refused(guest(), ACTION_ACCEPT, DMK_REFUSED);

        act(ROLE_HOST, ACTION_UNDO);
        act(guest(), ACTION_DECLINE);
        assert_int_equal(live->record.ply, 2);
        act(ROLE_HOST, ACTION_UNDO);
        act(guest(), ACTION_ACCEPT);
        assert_int_equal(live->record.ply, 0);
        assert_offer(OFFER_NONE, ROLE_HOST);
        assert_refused(ROLE_HOST, ACTION_REDO, DMK_REFUSED);
    }
}

static void at_one_screen_an_undo_is_one_move_and_either_may_answer(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, AT_ONE_SCREEN);
        play_any();
        play_any();
        act(ROLE_HOST, ACTION_UNDO);
        assert_int_equal(live->record.ply, 1);
        act(ROLE_HOST, ACTION_REDO);
        act(ROLE_HOST, ACTION_RESIGN);
        act(ROLE_HOST, ACTION_UNDO);
        assert_int_equal(live->record.ply, 2);

        act(ROLE_HOST, ACTION_DRAW);
        act(ROLE_HOST, ACTION_DECLINE);
        act(ROLE_HOST, ACTION_DRAW);
        act(ROLE_HOST, ACTION_ACCEPT);
        assert_ptr_equal(live_outcome(live).ending, &ending_agreement);
    }
}

static void a_minefield_has_no_draw_and_no_undo_once_it_is_over(void **state)
{
    (void)state;
    BEGIN("minesweeper", AT_ONE_SCREEN);
    play_any();
    assert_refused(ROLE_HOST, ACTION_DRAW, DMK_UNSUPPORTED);
    assert_int_equal(try_action(ROLE_HOST, (struct action){ACTION_DRAW, .move = any_move()}),
                     DMK_UNSUPPORTED);
    act(ROLE_HOST, ACTION_RESIGN);
    assert_refused(ROLE_HOST, ACTION_UNDO, DMK_GAME_OVER);
}

static void a_name_is_made_printable_or_refused(void **state)
{
    (void)state;
    char long_name[sizeof live->seats[0].name + 1] = {0};
    memset(long_name, 'n', sizeof long_name - 1);
    BEGIN("chess", WITH_GUEST);
    OK(try_action(guest(), (struct action){.kind = ACTION_NAME, .name = " Ben\033 "}));
    assert_int_equal(try_action(guest(), (struct action){.kind = ACTION_NAME, .name = long_name}),
                     DMK_BAD_ARGUMENT);
    const char *name = tags_get(&stored_game(playing.game.id)->live.record.tags, "Black");
    assert_memory_equal(name, "Ben", 3);
    assert_null(strchr(name, '\033'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(every_game_is_played_to_its_end_by_people),
        SESSION_TEST(each_acts_for_their_own_seat_alone),
        SESSION_TEST(only_a_claim_takes_a_move_along),
        SESSION_TEST(a_draw_is_offered_and_answered),
        SESSION_TEST(an_offer_lapses_when_its_makers_move_ends_the_game),
        SESSION_TEST(an_undo_needs_a_guests_consent),
        SESSION_TEST(at_one_screen_an_undo_is_one_move_and_either_may_answer),
        SESSION_TEST(a_minefield_has_no_draw_and_no_undo_once_it_is_over),
        SESSION_TEST(a_name_is_made_printable_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
