#include "examples.h"

enum { WINS = SCORE_MATE - 41 };

static struct position international(const char *fen)
{
    return test_position("international", fen);
}

static void a_shot_serves_every_question(void **state)
{
    (void)state;
    struct example example = {
        .question = QUESTION_ALLOWED,
        .played = "14-20",
        .line = "28-22 17x28 32x25",
        .score = 150,
        .otherwise = "17-21",
        .motif = "shot",
        .text = "White gives 1 man and takes 3 men, in a shot that starts with 28-22"};
    struct position position = international("B:W27,28,32,34-50:B1-19,24");
    const struct reason reason = assert_example(position, example);
    assert_int_equal(reason.gain, 2);
    assert_targets(&position, &reason, "17 19 20");

    test_play(&position, "14-20");
    example.question = QUESTION_MISSED;
    example.played = example.otherwise = "38-33";
    assert_example(position, example);
    example.question = QUESTION_HINT;
    example.otherwise = NULL;
    assert_example(position, example);
    example.question = QUESTION_THREAT;
    example.otherwise = "17-21";
    assert_example(international("B:W27,28,32,34-50:B1-13,15-20,24"), example);
}

static void a_line_that_breaks_off_is_played_out(void **state)
{
    (void)state;
    assert_example(
        international("W:W24,32,37,41,42,49:B2,7,8,10,18,21,23"),
        (struct example){.question = QUESTION_HINT,
                         .line = "32-27",
                         .motif = "shot",
                         .text =
                             "White gives 1 man and takes 2 men, in a shot that starts with 32-27",
                         .proof = "32-27 21x32 37x19"});
    /* Here the man on 19 is taken back, so it is an exchange. */
    assert_example(international("W:W32,37,41,42,49:B2,7,8,10,13,18,21,23"),
                   (struct example){.question = QUESTION_HINT, .line = "32-27 21x32 37x19"});
}

static void kings_are_counted_apart(void **state)
{
    (void)state;
    assert_example(
        test_position("english", "B:WK8,13,20,21,24,29,30,31:B5,6,7,9,10,14"),
        (struct example){
            .question = QUESTION_HINT,
            .line = "7-11 8x15 10x28",
            .motif = "shot",
            .text =
                "Black gives 1 man and takes 1 king and 1 man, in a shot that starts with 7-11"});
    assert_example(test_position("english", "B:W14,18,20,25,26,27,28,30,31:B1,3,4,5,6,8,11,19"),
                   (struct example){.question = QUESTION_HINT,
                                    .line = "11-16 20x11 8x29",
                                    .motif = "shot",
                                    .text = "Black gives 1 man, takes 3 men and makes a king, in a "
                                            "shot that starts with 11-16"});
}

static void shots_run_along_ranks_and_files_too(void **state)
{
    (void)state;
    assert_example(
        test_position("turkish", "B:We5,d4,f4,h4,a3,b3,c3,g3,b2:Be7,g7,b6,d6,f6,h6,a5,b5,c5,g5"),
        (struct example){
            .question = QUESTION_HINT,
            .line = "d6-d5 d4xd6 c5-c4 c3xc5 b5xh3",
            .motif = "shot",
            .text = "Black gives 2 men and takes 4 men, in a shot that starts with d6-d5"});
    assert_example(
        test_position("frisian", "B:W25,27,29,30,33,35-38,40-50:B1-8,10-18"),
        (struct example){
            .question = QUESTION_HINT,
            .line = "14-20 25x14 10x26",
            .motif = "shot",
            .text = "Black gives 1 man and takes 4 men, in a shot that starts with 14-20"});
}

static void a_man_is_lost_only_if_nothing_comes_back(void **state)
{
    (void)state;
    struct example example = {.question = QUESTION_ALLOWED,
                              .played = "33-28",
                              .line = "22x33",
                              .score = 100,
                              .otherwise = "33-29",
                              .motif = "capture",
                              .text = "22x33 takes 1 man for nothing"};
    assert_example(international("W:W33,50:B1,22,17"), example);
    example.motif = NULL;
    assert_example(international("W:W33,39,44,50:B1,22,17"), example);
    /* The better move loses as much. */
    assert_example(international("W:W26,33,50:B1,17,22"),
                   (struct example){.question = QUESTION_ALLOWED,
                                    .played = "33-28",
                                    .line = "22x33",
                                    .score = 100,
                                    .otherwise = "26-21 17x26"});
    /* The mistake took a man itself. */
    assert_example(international("W:W28,50:B1,10,14,23"),
                   (struct example){.question = QUESTION_ALLOWED,
                                    .played = "28x19",
                                    .line = "14x23",
                                    .score = 100,
                                    .otherwise = "28x19 14x23"});
}

static void a_man_that_is_won_back_was_only_lent(void **state)
{
    (void)state;
    assert_example(international("W:W33,42,43,49,50:B1,17,22"),
                   (struct example){.question = QUESTION_ALLOWED,
                                    .played = "33-28",
                                    .line = "22x33 43-38 1-6 38x29",
                                    .score = 50,
                                    .otherwise = "33-29"});
}

static void the_wrong_capture_misses_the_larger(void **state)
{
    (void)state;
    assert_example(test_position("english", "W:W22,28:B4,10,18,24"),
                   (struct example){.question = QUESTION_MISSED,
                                    .played = "28x19",
                                    .line = "22x6",
                                    .score = 100,
                                    .otherwise = "28x19 18x25",
                                    .motif = "capture",
                                    .text = "22x6 takes 2 men"});
}

static void a_breakthrough_may_cost_men(void **state)
{
    (void)state;
    const char *const fen =
        "W:W21,26,27,31,34,35,36,37,39,40,49,50:B2,5,7,10,11,13,14,15,16,18,24,25";
    const struct position position = test_position("breakthrough", fen);
    const struct reason reason = assert_example(
        position, (struct example){.question = QUESTION_MISSED,
                                   .played = "50-45",
                                   .line = "21-17 11x22 27-21 16x27 37-32 27x38 39-33 38x29 34x1",
                                   .score = WINS,
                                   .otherwise = "50-45",
                                   .motif = "breakthrough",
                                   .text = "White gives 4 men, takes 3 men and breaks through to "
                                           "king on 1, starting with 21-17, which wins the game"});
    assert_true(reason.wins);
    assert_targets(&position, &reason, "1");
}

static void a_run_to_king_must_be_safe_first_and_new(void **state)
{
    (void)state;
    struct example example = {.question = QUESTION_HINT,
                              .line = "19-13 16-21 13-8 21-27 8-2",
                              .motif = "breakthrough",
                              .text = "White breaks through to king on 2, starting with 19-13"};
    assert_example(international("W:W19,50:B16"), example);

    example.motif = NULL;
    example.line = "19-13 31-37 13-8 37-42 8-2 42-47";
    assert_example(international("W:W19,50:B31"), example);
    assert_example(international("W:W19,50:B16"),
                   (struct example){.question = QUESTION_MISSED,
                                    .played = "19-14",
                                    .line = "19-13 16-21 13-8 21-27 8-2",
                                    .score = 300,
                                    .otherwise = "19-14 16-21 14-9 21-27 9-3"});
    assert_example(international("W:W6,50:B8,23,29"),
                   (struct example){.question = QUESTION_HINT, .line = "6-1 8-12 1x18 23x12"});
}

static void a_piece_is_trapped_only_if_no_reply_saves_it(void **state)
{
    (void)state;
    struct example example = {.question = QUESTION_HINT,
                              .line = "1-5 12-16 5x14",
                              .motif = "trapped-piece",
                              .text = "1-5 traps the man on 9"};
    const struct position position =
        test_position("english", "W:WK1,15,18,24,26,30:B3,9,12,13,K29");
    const struct reason reason = assert_example(position, example);
    assert_targets(&position, &reason, "9");

    example.motif = NULL;
    assert_example(test_position("english", "W:WK1,15,18,24,26,30:B3,9,12,K29"), example);
}

static void a_desperate_gift_does_not_hide_the_trap(void **state)
{
    (void)state;
    assert_example(test_position("english", "W:WK1,15,18,24,26,30:B3,9,12,13,K29"),
                   (struct example){.question = QUESTION_HINT,
                                    .line = "1-5 29-25 30x21",
                                    .motif = "trapped-piece",
                                    .text = "1-5 traps the man on 9",
                                    .proof = "1-5 3-7 5x14"});
}

static void a_threat_may_have_no_answer(void **state)
{
    (void)state;
    assert_example(
        international("W:W27,30,36,37,40,41,42,44-50:B1-8,12,13,16,20,23,29"),
        (struct example){
            .question = QUESTION_HINT,
            .line = "30-24 20-25 24x33",
            .motif = "unstoppable-threat",
            .text = "30-24 makes a threat that Black cannot meet without losing material"});
}

static void the_safe_moves_run_out(void **state)
{
    (void)state;
    struct example example = {.question = QUESTION_HINT,
                              .line = "33-28 18-22 28x17",
                              .motif = "no-safe-move",
                              .text = "33-28 leaves Black with no safe move"};
    assert_example(international("W:W33:B18"), example);
    assert_example(
        international("W:W38:B13"),
        (struct example){
            .question = QUESTION_HINT,
            .line = "38-33 13-18 33-28 18-22 28x17",
            .motif = "no-safe-move",
            .text = "White leaves Black with no safe move in 2 moves, starting with 38-33"});
    assert_example(
        international("W:W47,41,50:B31"),
        (struct example){
            .question = QUESTION_HINT,
            .line = "50-45 31-36 45-40",
            .score = WINS,
            .motif = "no-safe-move",
            .text = "White leaves Black with no move at all in 2 moves, starting with 50-45"});

    example.motif = NULL;
    assert_example(international("W:W33:B5,18"), example);
    example.question = QUESTION_THREAT;
    assert_example(international("B:W33:B18"), example);
}

static void antidraughts_gives_instead_of_taking(void **state)
{
    (void)state;
    assert_example(test_position("antidraughts", "W:W19,24:B15,37"),
                   (struct example){.question = QUESTION_HINT,
                                    .line = "24-20 15x13",
                                    .score = WINS,
                                    .motif = "giveaway",
                                    .text = "White gives away 2 men by force and wins with no "
                                            "piece left, starting with 24-20"});

    const struct position position =
        test_position("antidraughts", "W:W29,32,35-38,41-50:B1-7,9,10,12,13,15,16,20");
    struct example example = {
        .question = QUESTION_HINT,
        .line = "29-24 20x29 38-33 29x27 36-31 27x36",
        .score = 100,
        .motif = "forced-captures",
        .text = "White forces 3 captures in a row and gives away 4 men, starting with 29-24"};
    assert_example(position, example);
    example.score = -100;
    example.motif = NULL;
    assert_example(position, example);
    assert_example(
        test_position("antidraughts", "W:W24,32,37,41,42,49:B2,7,8,10,18,21,23"),
        (struct example){.question = QUESTION_HINT, .line = "32-27 21x32 37x19", .score = 100});
}

static void a_side_that_must_capture_cannot_stand_still(void **state)
{
    (void)state;
    struct position position = international("W:W28:B22");
    assert_false(position_game(&position)->motifs->stand_still(&position));
    position = international("W:W33:B22");
    assert_true(position_game(&position)->motifs->stand_still(&position));
    assert_position_text(&position, "B:W33:B22");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_serves_every_question),
        cmocka_unit_test(a_line_that_breaks_off_is_played_out),
        cmocka_unit_test(kings_are_counted_apart),
        cmocka_unit_test(shots_run_along_ranks_and_files_too),
        cmocka_unit_test(a_man_is_lost_only_if_nothing_comes_back),
        cmocka_unit_test(a_man_that_is_won_back_was_only_lent),
        cmocka_unit_test(the_wrong_capture_misses_the_larger),
        cmocka_unit_test(a_breakthrough_may_cost_men),
        cmocka_unit_test(a_run_to_king_must_be_safe_first_and_new),
        cmocka_unit_test(a_piece_is_trapped_only_if_no_reply_saves_it),
        cmocka_unit_test(a_desperate_gift_does_not_hide_the_trap),
        cmocka_unit_test(a_threat_may_have_no_answer),
        cmocka_unit_test(the_safe_moves_run_out),
        cmocka_unit_test(antidraughts_gives_instead_of_taking),
        cmocka_unit_test(a_side_that_must_capture_cannot_stand_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
