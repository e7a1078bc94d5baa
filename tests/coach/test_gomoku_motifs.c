#include "examples.h"

enum { WINS = SCORE_MATE - 41 };

static void put_stones(struct setup *setup, const char *points, int stone)
{
    struct span rest = span_of(points);
    for (struct span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest)) {
        struct fault fault;
        assert_ok(setup_put(setup, cell_read(setup, word), stone, &fault), &fault);
    }
}

static struct position board(const char *game, const char *black, const char *white,
                             dmk_colour turn)
{
    struct setup setup = test_setup(game, NULL);
    struct position position;
    struct fault fault;
    put_stones(&setup, black, 'x');
    put_stones(&setup, white, 'o');
    assert_ok(setup_set_turn(&setup, turn, &fault), &fault);
    assert_ok(position_from_setup(&position, &setup, &fault), &fault);
    return position;
}

static struct example hint(const char *move, const char *motif, const char *text, const char *proof)
{
    return (struct example){
        .question = QUESTION_HINT, .line = move, .motif = motif, .text = text, .proof = proof};
}

static struct example no_motif(const char *move)
{
    return (struct example){.question = QUESTION_HINT, .line = move};
}

static void a_four_serves_every_question(void **state)
{
    (void)state;
    const struct position white = board("gomoku", "e8 f8 g8 h8", "d8", DMK_WHITE);
    const struct reason reason = assert_example(
        white, (struct example){.question = QUESTION_ALLOWED,
                                .played = "a1",
                                .line = "i8",
                                .motif = "four",
                                .text = "a1 does not stop the four: i8 makes five in a row."});
    assert_true(reason.whole && reason.wins);
    assert_targets(&white, &reason, "e8 f8 g8 h8");
    assert_example(white, (struct example){.question = QUESTION_THREAT,
                                           .line = "i8",
                                           .motif = "four",
                                           .text = "i8 makes five in a row"});
    assert_example(white, hint("i8 a1", "four", "i8 stops the four", "i8"));

    const struct position black = board("gomoku", "e8 f8 g8 h8", "d8", DMK_BLACK);
    assert_example(black, (struct example){.question = QUESTION_MISSED,
                                           .played = "a1",
                                           .line = "i8",
                                           .motif = "five",
                                           .text = "i8 makes five in a row"});
    assert_example(black, hint("i8", "five", "i8 makes five in a row", NULL));
}

static void a_five_follows_the_rule_of_the_game(void **state)
{
    (void)state;
    const char *const six = "d8 e8 f8 h8 i8";
    assert_example(board("gomoku", six, "c8 j8", DMK_BLACK),
                   hint("g8", "five", "g8 makes five in a row", NULL));
    assert_example(board("gomoku-standard", six, "c8 j8", DMK_BLACK), no_motif("g8"));
    assert_example(board("caro", "d8 e8 f8 h8", "c8 i8", DMK_BLACK), no_motif("g8"));
    assert_example(board("gomoku size=5", "a1 b2 c3 d4", "", DMK_BLACK),
                   hint("e5", "five", "e5 makes five in a row", NULL));
    assert_example(board("gomoku size=22", "v1 u2 t3 s4", "", DMK_BLACK),
                   hint("r5", "five", "r5 makes five in a row", NULL));
}

static void an_open_three_must_be_answered(void **state)
{
    (void)state;
    const struct position white = board("gomoku", "e8 f8 h8", "", DMK_WHITE);
    const struct reason reason = assert_example(
        white,
        (struct example){.question = QUESTION_ALLOWED,
                         .played = "a1",
                         .line = "g8",
                         .motif = "open-three",
                         .text = "a1 does not stop the open three: g8 makes an open four and wins.",
                         .proof = "g8 d8 i8"});
    assert_targets(&white, &reason, "e8 f8 h8");
    assert_example(white, hint("g8", "open-three", "g8 stops the open three", NULL));
    assert_example(white, no_motif("j8"));
    assert_example(
        board("gomoku", "e8 f8 h8", "", DMK_BLACK),
        hint("g8", "open-four", "g8 makes an open four, which cannot be stopped", "g8 d8 i8"));
}

static void a_three_that_only_looks_open_is_none(void **state)
{
    (void)state;
    assert_example(board("gomoku", "e8 f8 g8", "c8 i8", DMK_BLACK), no_motif("h8"));
    assert_example(board("gomoku", "a8 b8 c8", "", DMK_BLACK), no_motif("d8"));
    assert_example(board("gomoku-standard", "c8 e8 f8 h8", "", DMK_BLACK), no_motif("g8"));
    /* The other side's four comes first. */
    assert_example(board("gomoku", "e8 f8 h8", "a1 a2 a3 a4", DMK_BLACK), no_motif("g8"));
}

static void two_fours_are_no_open_four(void **state)
{
    (void)state;
    const char *const text = "h8 makes two fours at once, and only one can be blocked";
    assert_example(board("gomoku", "e8 f8 g8 h5 h6 h7", "d8 h4", DMK_BLACK),
                   hint("h8", "double-four", text, "h8 h9 i8"));
    const struct position in_line = board("renju", "", "e8 g8 i8 k8", DMK_WHITE);
    const struct reason reason =
        assert_example(in_line, hint("h8", "double-four", text, "h8 f8 j8"));
    assert_targets(&in_line, &reason, "e8 g8 i8 k8");
    assert_example(board("renju", "e8 g8 i8 k8", "", DMK_BLACK), no_motif("a1"));
}

static void a_four_three_wins_unless_the_block_makes_a_four(void **state)
{
    (void)state;
    const struct position white = board("renju", "e8 f8 g8 h6 h7", "d8", DMK_WHITE);
    const struct reason reason = assert_example(
        white, (struct example){.question = QUESTION_ALLOWED,
                                .played = "a1",
                                .line = "h8",
                                .motif = "four-three",
                                .text = "h8 makes a four and an open three at once, which wins",
                                .proof = "h8 i8 h9 h10 h5"});
    assert_targets(&white, &reason, "e8 f8 g8 h6 h7");
    assert_example(board("renju", "e8 f8 g8 h6 h7 i12", "d8 i9 i10 i11", DMK_BLACK),
                   no_motif("h8"));
}

static void a_double_three_is_shown_without_the_delaying_fours(void **state)
{
    (void)state;
    const char *const black = "f8 g8 h6 h7";
    const char *const text = "h8 makes two open threes at once, which wins";
    assert_example(board("gomoku", black, "a1 a2 a3", DMK_WHITE),
                   (struct example){.question = QUESTION_ALLOWED,
                                    .played = "o15",
                                    .line = "h8 a4 a5 h9 i8 j8 e8",
                                    .score = WINS,
                                    .motif = "double-three",
                                    .text = text,
                                    .proof = "h8 h9 e8 d8 i8"});
    assert_example(board("renju", "", black, DMK_WHITE),
                   hint("h8", "double-three", text, "h8 h9 e8 d8 i8"));
}

static void a_double_three_may_be_forbidden_or_too_slow(void **state)
{
    (void)state;
    const char *const black = "f8 g8 h6 h7";
    assert_example(board("renju", black, "", DMK_BLACK), no_motif("a1"));
    assert_example(board("gomoku", black, "b2 b3 b4", DMK_BLACK), no_motif("h8"));
    /* White blocks one three with a four, and then the other. */
    assert_example(board("gomoku", "f8 g8 h6 h7 l12", "i9 j10 k11 m9 l9 k9", DMK_BLACK),
                   no_motif("h8"));
}

static void continuous_fours_are_numbered(void **state)
{
    (void)state;
    const struct position position = board("gomoku", "e8 f8 g8 h5 h6 i7 j7", "d8 h4", DMK_BLACK);
    const struct reason reason =
        assert_example(position, hint("h8", "continuous-fours",
                                      "Black forces a win by continuous fours, starting with h8",
                                      "h8 i8 h7 h9 g7 f7 k7"));
    assert_int_equal(reason.spot_count, reason.length);
    assert_int_equal(reason.spots[reason.length - 1].order, reason.length);
}

static void continuous_threats_need_the_engines_proof(void **state)
{
    (void)state;
    const struct position position =
        board("renju", "h8 g7 h7 i7", "h9 i9 i6 j7 a1 a2 a3", DMK_BLACK);
    struct example example = {
        .question = QUESTION_HINT,
        .line = "g9 a4 a5 j6 h10 e7 g10 g8 f10 e11 e10 d10 i10",
        .score = WINS,
        .motif = "continuous-threats",
        .text = "Black forces a win by making a threat with every move, starting with g9",
        .proof = "g9 j6 h10 e7 g10 g8 f10 e11 e10 d10 i10"};
    assert_example(position, example);

    example.motif = NULL;
    example.score = 900;
    assert_example(position, example);
    example.score = WINS;
    example.line = "o1 o15 g9 j6 h10 e7 g10 g8 f10 e11 e10 d10 i10";
    assert_example(position, example);
}

static void white_wins_on_a_forbidden_point(void **state)
{
    (void)state;
    const char *const black = "f8 g8 h6 h7 m13";
    const char *const white = "j10 k11 l12";
    const struct position position = board("renju", black, white, DMK_BLACK);
    const struct reason reason = assert_example(
        position, (struct example){.question = QUESTION_ALLOWED,
                                   .played = "a1",
                                   .line = "i9",
                                   .motif = "forbidden-point",
                                   .text = "i9 makes a four that Black may not block, as a stone "
                                           "on h8 would make two open threes",
                                   .proof = "i9 pass h8"});
    assert_targets(&position, &reason, "h8");
    assert_example(board("gomoku", black, white, DMK_WHITE), no_motif("i9"));
    assert_example(board("renju", black, "j10 k11 l12 e8", DMK_WHITE), no_motif("i9"));
    assert_example(position, (struct example){
                                 .question = QUESTION_ALLOWED,
                                 .played = "h8",
                                 .line = "",
                                 .motif = "forbidden-move",
                                 .text = "h8 loses at once: Black may not make two open threes."});
}

static void a_game_that_is_lost_anyway_has_no_culprit(void **state)
{
    (void)state;
    assert_example(board("gomoku", "e8 f8 g8 h8", "", DMK_WHITE),
                   (struct example){.question = QUESTION_ALLOWED,
                                    .played = "a1",
                                    .line = "i8",
                                    .score = score_win_at(1),
                                    .otherwise = "d8 i8",
                                    .otherwise_score = score_win_at(2)});
}

static void a_four_must_be_stopped_even_in_a_lost_game(void **state)
{
    (void)state;
    assert_example(board("gomoku", "e8 f8 g8 h8 k3 k4 k5", "d8", DMK_WHITE),
                   (struct example){.question = QUESTION_ALLOWED,
                                    .played = "a1",
                                    .line = "i8",
                                    .score = score_win_at(1),
                                    .otherwise = "i8 k6 k7 k2",
                                    .otherwise_score = score_win_at(4),
                                    .motif = "four",
                                    .text = "a1 does not stop the four: i8 makes five in a row."});
}

static void an_opening_has_no_motifs(void **state)
{
    (void)state;
    struct position position = test_position("gomoku opening=swap2", NULL);
    test_play(&position, "h8 a1 h9 add a3 h10");
    assert_example(position, no_motif("swap"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_four_serves_every_question),
        cmocka_unit_test(a_five_follows_the_rule_of_the_game),
        cmocka_unit_test(an_open_three_must_be_answered),
        cmocka_unit_test(a_three_that_only_looks_open_is_none),
        cmocka_unit_test(two_fours_are_no_open_four),
        cmocka_unit_test(a_four_three_wins_unless_the_block_makes_a_four),
        cmocka_unit_test(a_double_three_is_shown_without_the_delaying_fours),
        cmocka_unit_test(a_double_three_may_be_forbidden_or_too_slow),
        cmocka_unit_test(continuous_fours_are_numbered),
        cmocka_unit_test(continuous_threats_need_the_engines_proof),
        cmocka_unit_test(white_wins_on_a_forbidden_point),
        cmocka_unit_test(a_game_that_is_lost_anyway_has_no_culprit),
        cmocka_unit_test(a_four_must_be_stopped_even_in_a_lost_game),
        cmocka_unit_test(an_opening_has_no_motifs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
