/* Draws that are claimed, also with the move that brings them about. */
#include "playing.h"

#define ONE_MOVE_SHORT_OF_FIFTY .position = "6k1/5pp1/7p/8/8/3Q4/5PPP/6K1 b - - 99 80"
#define ONE_MOVE_SHORT_OF_REPEATING .moves = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"

static const struct {
    struct opening opening;
    const char *claiming;
    const char *other;
    const char *ending;
} cases[] = {{{"chess", ONE_MOVE_SHORT_OF_FIFTY}, "Kh8", "h5", "fifty-moves"},
             {{"chess", ONE_MOVE_SHORT_OF_REPEATING}, "Ng8", "h5", "repetition"}};

/* It gives the ply at which the game begins. */
static int begin_case(int index, struct opening players)
{
    players.game = cases[index].opening.game;
    players.position = cases[index].opening.position;
    players.moves = cases[index].opening.moves;
    begin_game(players);
    return live->record.ply;
}

static void claim_with(const char *move)
{
    OK(try_action(role_of(live_turn(live).seat),
                  (struct action){ACTION_DRAW, .move = move_of(move)}));
}

static void a_claim_with_its_move_ends_the_game(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const int ply = begin_case(i, (struct opening){AGAINST_SCRIPT});
        claim_with(cases[i].claiming);
        assert_string_equal(ending_code(), cases[i].ending);
        assert_int_equal(live->record.ply, ply + 1);
        resume_game(playing.game.id);
        assert_string_equal(ending_code(), cases[i].ending);
    }
}

static void a_draw_that_was_asked_for_comes_with_the_move(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin_case(i, (struct opening){AGAINST_SCRIPT});
        act(ROLE_HOST, ACTION_DRAW);
        settle();
        assert_int_equal(take_events(GAME_DECLINED), 1);
        assert_string_equal(notice_code(ROLE_HOST), "claim");
        assert_string_not_equal(notice_code(ROLE_SPECTATOR), "claim");
        play_moves(cases[i].claiming);
        assert_string_equal(ending_code(), cases[i].ending);

        act(ROLE_HOST, ACTION_UNDO);
        play_moves(cases[i].claiming);
        assert_string_equal(ending_code(), "");
    }
}

static void a_claim_outlasts_a_crash(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin_case(i, (struct opening){WITH_GUEST});
        act(ROLE_HOST, ACTION_DRAW);
        act(guest(), ACTION_DECLINE);
        resume_game(playing.game.id);
        assert_string_equal(notice_code(ROLE_HOST), "claim");
        play_moves(cases[i].claiming);
        assert_string_equal(ending_code(), cases[i].ending);
    }
}

static void one_who_asked_is_free_to_play_another_move(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin_case(i, (struct opening){WITH_GUEST});
        act(ROLE_HOST, ACTION_DRAW);
        act(guest(), ACTION_DECLINE);
        play_moves(cases[i].other);
        assert_string_equal(ending_code(), "");
        assert_string_equal(notice_code(guest()), "");
        assert_int_equal(game_session_offer(&playing).kind, OFFER_NONE);
    }
}

static void a_wrong_claim_is_an_offer_and_its_move_stands(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const int ply = begin_case(i, (struct opening){WITH_GUEST});
        const struct action claim = {ACTION_DRAW, .move = move_of(cases[i].claiming)};
        assert_int_equal(try_action(guest(), claim), DMK_REFUSED);
        claim_with(cases[i].other);
        assert_int_equal(live->record.ply, ply + 1);
        assert_string_equal(ending_code(), "");
        act(guest(), ACTION_ACCEPT);
        assert_ptr_equal(live_outcome(live).ending, &ending_agreement);
    }
}

static void a_claim_that_holds_already_plays_no_move(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const int ply = begin_case(i, (struct opening){WITH_GUEST});
        play_moves(cases[i].claiming);
        claim_with("h3");
        assert_string_equal(ending_code(), cases[i].ending);
        assert_int_equal(live->record.ply, ply + 1);
    }
}

static void a_mate_counts_before_the_claim_that_comes_with_it(void **state)
{
    (void)state;
    BEGIN("chess", WITH_GUEST, .position = "6k1/5ppp/8/8/8/3Q4/5PPP/6K1 w - - 99 80");
    claim_with("Qd8");
    assert_int_equal(live_outcome(live).winner, DMK_WHITE);
}

static void the_computer_claims_only_when_it_stands_worse(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const bool is_worse = i % 2;
        const char *ending = is_worse ? cases[i / 2].ending : "";
        script.score = is_worse ? -900 : 900;

        const int ply = begin_case(i / 2, (struct opening){SCRIPT_FIRST});
        script.moves = cases[i / 2].claiming;
        settle();
        assert_string_equal(ending_code(), ending);
        assert_int_equal(live->record.ply, ply + 1);

        begin_case(i / 2, (struct opening){AGAINST_SCRIPT});
        play_moves(cases[i / 2].claiming);
        script.moves = "h3";
        settle();
        assert_string_equal(ending_code(), ending);
        assert_int_equal(live->record.ply, ply + (is_worse ? 1 : 2));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(a_claim_with_its_move_ends_the_game),
        SESSION_TEST(a_draw_that_was_asked_for_comes_with_the_move),
        SESSION_TEST(a_claim_outlasts_a_crash),
        SESSION_TEST(one_who_asked_is_free_to_play_another_move),
        SESSION_TEST(a_wrong_claim_is_an_offer_and_its_move_stands),
        SESSION_TEST(a_claim_that_holds_already_plays_no_move),
        SESSION_TEST(a_mate_counts_before_the_claim_that_comes_with_it),
        SESSION_TEST(the_computer_claims_only_when_it_stands_worse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
