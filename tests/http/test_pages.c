/* What a page needs beyond the rules: premoves, and words that suit buttons. */
#include "fixture.h"

#define WITH_GUEST "'players':[{},{'kind':'guest'}]"

static bool has_premove(json_t *state, const char *move)
{
    json_t *premoves = at(state, "premoves");
    for (size_t i = 0; i < json_array_size(premoves); i++) {
        if (strcmp(text_at(json_array_get(premoves, i), "move"), move) == 0) {
            return true;
        }
    }
    return false;
}

static void premoves_are_what_some_reply_would_allow(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess'," WITH_GUEST "}");
    assert_at(state_for(host), "premoves", "[]");
    json_t *waiting = play_moves(host, "e4");
    assert_true(has_premove(waiting, "e4d5"));
    assert_true(has_premove(waiting, "e4e5"));
    assert_false(has_premove(waiting, "a1a3"));
    assert_false(has_premove(waiting, "e7e5"));
    assert_at(state_for(invite(host, 0)), "premoves", "[]");
    assert_at(state_for(invite(host, 1)), "premoves", "[]");
    assert_at(act(host, "resign"), "premoves", "[]");
}

static void premoves_end_at_a_very_long_capture(void **state)
{
    (void)state;
    const struct participant host = start_game(
        "{'game':'turkish','position':'B:WK22,K54:BK3,K5,K7,K10,K12,K14,K17,K20,K23,K26,K28,K30,"
        "K31,K32,K33,K35,K37,K39,K42,K44,K46,K48,K49,K50,K51,K53,K55,K58,K60'," WITH_GUEST
        ",'order':'white'}");
    assert_int_equal(json_array_size(at(state_for(host), "premoves")), 1);
}

static void in_every_game_the_next_moves_are_among_the_premoves(void **state)
{
    (void)state;
    json_t *games = at(get("/catalogue"), "games");
    for (size_t i = 0; i < json_array_size(games); i++) {
        json_t *game = json_array_get(games, i);
        if (json_integer_value(at(game, "seats")) == 1) {
            continue;
        }
        const struct participant host =
            start_game(text_of("{'game':'%s'," WITH_GUEST "}", text_at(game, "game")));
        json_t *waiting = play_moves(host, text_at(state_for(host), "legal.0.move"));
        const size_t last = json_array_size(at(waiting, "legal")) - 1;
        json_t *next =
            play_moves(invite(host, 0), text_at(waiting, text_of("legal.%zu.move", last)));
        for (size_t j = 0; j < json_array_size(at(next, "legal")); j++) {
            const char *move = text_at(next, text_of("legal.%zu.move", j));
            assert_int_equal(has_premove(waiting, move), strcmp(move, "pass") != 0);
        }
    }
}

static void an_opening_is_told_in_words(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'renju','options':{'opening':'soosorv8'}}");
    assert_at(play_moves(host, "h8 h9 i8"), "view.question",
              "'Swap to take Black, or keep White?'");
    assert_refused(move_by(host, "'route':[0]"), "illegal-move", "make your choice");
    json_t *after = play_moves(host, "stay g7 offer2 swap a1 b1 a1 c1 pass");
    assert_at(after, "view.question", "null");
    assert_at(after, "moves.5.caption", "'2 fifth moves to be offered'");
    assert_at(after, "moves.7.caption", "'a1 offered as the fifth move'");
    assert_at(after, "moves.7.aside", "true");
    assert_null(at(after, "moves.9.caption"));
    assert_at(after, "moves.11.aside", "false");
    assert_at(act(host, "resign"), "outcome.words", "'resignation'");
}

static void only_the_help_on_typing_says_what_to_type(void **state)
{
    (void)state;
    json_t *games = at(get("/catalogue"), "games");
    for (size_t i = 0; i < json_array_size(games); i++) {
        json_t *game = json_array_get(games, i);
        assert_null(strstr(text_from(at(game, "rules")), "ype"));
        assert_contains(text_at(game, "typing"), "Type ");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(premoves_are_what_some_reply_would_allow),
        SERVER_TEST(premoves_end_at_a_very_long_capture),
        SERVER_TEST(in_every_game_the_next_moves_are_among_the_premoves),
        SERVER_TEST(an_opening_is_told_in_words),
        SERVER_TEST(only_the_help_on_typing_says_what_to_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
