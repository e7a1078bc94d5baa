#include "coach/explanation.h"
#include "examples.h"

static struct position chess(const char *fen)
{
    return test_position("chess", fen);
}

static struct reason assert_hint(const char *fen, const char *line, const char *motif,
                                 const char *text)
{
    return assert_example(
        chess(fen),
        (struct example){.question = QUESTION_HINT, .line = line, .motif = motif, .text = text});
}

static void assert_no_motif(const char *fen, const char *line)
{
    assert_hint(fen, line, NULL, NULL);
}

static void a_fork_serves_every_question(void **state)
{
    (void)state;
    struct example example = {.question = QUESTION_ALLOWED,
                              .played = "Rc8",
                              .line = "Ne7+ Kf7 Nxc8",
                              .otherwise = "Kf7",
                              .motif = "fork",
                              .text = "Ne7+ forks the king and the rook on c8"};
    struct position position = chess("r5k1/6pp/8/3N4/8/8/6PP/6K1 b - - 0 1");
    const struct reason reason = assert_example(position, example);
    assert_int_equal(reason.gain, 5);
    assert_targets(&position, &reason, "g8 c8");

    test_play(&position, "Rc8");
    example.question = QUESTION_MISSED;
    example.played = example.otherwise = "h3";
    assert_example(position, example);
    example.question = QUESTION_HINT;
    example.otherwise = NULL;
    assert_example(position, example);
    example.question = QUESTION_THREAT;
    example.otherwise = "Kf7";
    assert_example(chess("2r3k1/6pp/8/3N4/8/8/6PP/6K1 b - - 0 1"), example);
}

static void a_fork_counts_only_if_a_piece_falls(void **state)
{
    (void)state;
    assert_no_motif("2r2bk1/6pp/8/3N4/8/8/6PP/6K1 w - - 0 1", "Ne7+ Bxe7 h3");
    assert_no_motif("2r3k1/6pp/8/3N4/8/8/6PP/6K1 w - - 0 1", "Ne7+ Kf7 Nd5 Rc2");
}

static void a_fork_outlasts_an_exchange_of_blows(void **state)
{
    (void)state;
    assert_hint("6k1/7q/6BB/8/3n4/6Q1/6P1/6K1 b - - 0 1", "Ne2+ Kf2 Nxg3 Bxh7+ Kxh7 Kxg3 Kxh6",
                "fork", "Ne2+ forks the king and the queen");
}

static void the_moves_before_a_fork_are_told(void **state)
{
    (void)state;
    assert_hint("3q2k1/6p1/8/4N3/8/8/6P1/6KR w - - 0 1", "Rh8+ Kxh8 Nf7+ Kg8 Nxd8", "fork",
                "After Rh8+ Kxh8, Nf7+ forks the king and the queen.");
    assert_example(
        chess("3q2k1/p5p1/8/4N3/8/8/6P1/6KR b - - 0 1"),
        (struct example){.question = QUESTION_ALLOWED,
                         .played = "a6",
                         .line = "Rh8+ Kxh8 Nf7+ Kg8 Nxd8",
                         .otherwise = "Qd4+",
                         .motif = "fork",
                         .text = "After a6 Rh8+ Kxh8, Nf7+ forks the king and the queen."});
}

static void a_loss_that_comes_anyway_is_not_the_reason(void **state)
{
    (void)state;
    assert_example(chess("2r3k1/6pp/8/3N4/8/8/6PP/6K1 b - - 0 1"),
                   (struct example){.question = QUESTION_ALLOWED,
                                    .played = "h6",
                                    .line = "Ne7+ Kf7 Nxc8",
                                    .otherwise = "h5 Ne7+ Kf7 Nxc8"});
}

static void a_piece_hangs_only_without_a_defender(void **state)
{
    (void)state;
    struct example example = {.question = QUESTION_ALLOWED,
                              .played = "Nd5",
                              .line = "Rxd5",
                              .otherwise = "Kf8",
                              .motif = "hanging-piece",
                              .text = "Rxd5 takes the knight on d5, which has no defender"};
    assert_example(chess("6k1/5pp1/5n1p/8/8/7P/5PP1/3R2K1 b - - 0 1"), example);
    example.line = "exd5 exd5";
    example.motif = "losing-exchange";
    example.text = "exd5 wins a knight for a pawn on d5";
    assert_example(chess("6k1/5pp1/1n2p2p/8/4P3/7P/5PP1/6K1 b - - 0 1"), example);
    assert_hint("6k1/5pp1/7p/3p4/8/7P/5PP1/3R2K1 w - - 0 1", "Rxd5", "hanging-pawn",
                "Rxd5 takes the pawn on d5, which has no defender");
}

static void a_trade_is_weighed_whole(void **state)
{
    (void)state;
    struct example example = {.question = QUESTION_ALLOWED,
                              .played = "Rxd5",
                              .line = "exd5",
                              .otherwise = "Kf1",
                              .motif = "losing-exchange",
                              .text = "exd5 wins a rook for a knight on d5"};
    assert_example(chess("6k1/5pp1/4p2p/3n4/8/7P/5PP1/3R2K1 w - - 0 1"), example);
    example.motif = NULL;
    assert_example(chess("6k1/5pp1/4p2p/3r4/8/7P/5PP1/3R2K1 w - - 0 1"), example);
}

static void a_capture_that_was_made_is_not_missed(void **state)
{
    (void)state;
    assert_example(chess("8/5k1p/6P1/2p5/8/8/8/2R3K1 b - - 0 1"),
                   (struct example){.question = QUESTION_MISSED,
                                    .played = "hxg6",
                                    .line = "Kxg6 Kg2 Kf5",
                                    .otherwise = "hxg6 Rxc5 Kf6"});
}

static void a_pin_wins_in_three_ways(void **state)
{
    (void)state;
    assert_hint("4k3/1p4pp/2q5/8/P7/8/4B1PP/6K1 w - - 0 1", "Bb5 Qxb5 axb5", "pin",
                "Bb5 pins the queen to the king, and so wins the queen for a bishop");
    assert_hint("4k3/1p4pp/2n5/1B6/3P4/8/6PP/6K1 w - - 0 1", "d5 Kd7 dxc6+ bxc6", "pin",
                "d5 attacks the knight on c6, which is pinned to the king, and so wins a knight "
                "for a pawn");
    assert_hint("6k1/5pp1/6n1/8/2B5/3Q4/6PP/6K1 w - - 0 1", "Qxg6", "pin",
                "Qxg6 wins the knight on g6, because its defender on f7 is pinned");
}

static void a_pin_does_not_explain_the_capture_that_makes_it(void **state)
{
    (void)state;
    const struct reason reason =
        assert_example(chess("8/1kp3r1/p7/3N4/8/8/8/1K4R1 w - - 0 1"),
                       (struct example){.question = QUESTION_HINT,
                                        .line = "Rxg7 a5 Nxc7",
                                        .motif = "hanging-piece",
                                        .text = "Rxg7 takes the rook on g7, which has no defender",
                                        .proof = "Rxg7"});
    assert_int_equal(reason.also & (reason.also - 1), 0);
}

static void a_skewer_wins_the_piece_behind(void **state)
{
    (void)state;
    assert_hint("8/8/8/3k3r/8/8/8/R5K1 w - - 0 1", "Ra5+ Ke4 Rxh5", "skewer",
                "Ra5+ skewers the king and wins the rook on h5");
    /* Here the queen takes the bishop, and the one behind her never falls. */
    assert_no_motif("r5k1/2b5/8/8/8/2Q5/8/4B1K1 b - - 0 1", "Ba5 Qxa5 Rxa5 Bxa5");
}

static void an_attack_can_be_uncovered(void **state)
{
    (void)state;
    assert_hint("6k1/5ppp/8/3q4/8/3B3P/5PP1/3R2K1 w - - 0 1", "Bxh7+ Kxh7 Rxd5",
                "discovered-attack",
                "Bxh7+ gives check and uncovers an attack on the queen, and so wins the queen and "
                "a pawn for a bishop");
    assert_hint("4k3/q7/8/4N3/8/8/8/4R2K w - - 0 1", "Nc6+ Kf8 Nxa7", "discovered-attack",
                "Nc6+ gives a discovered check and attacks the queen, and so wins the queen");
    assert_no_motif("4k3/p7/8/8/8/8/6P1/R3K2n w Q - 0 1", "O-O-O a6 Rxh1");
}

static void a_piece_is_trapped_only_with_no_refuge(void **state)
{
    (void)state;
    assert_hint("6k1/8/8/8/8/1P6/b1P5/2K5 w - - 0 1", "Kb2 Bxb3 cxb3", "trapped-piece",
                "Kb2 traps the bishop on a2");
    assert_no_motif("6k1/8/8/8/8/8/b1P5/2K5 w - - 0 1", "Kb2 Kf7 Kxa2");
}

static void a_defender_can_be_taken_or_driven_off(void **state)
{
    (void)state;
    assert_hint("6k1/5pp1/5n1p/3b4/7B/7P/5PP1/3R2K1 w - - 0 1", "Bxf6 gxf6 Rxd5",
                "removed-defender",
                "Bxf6 removes the knight on f6, which defends the bishop on d5");
    assert_hint("3qk3/5p2/8/8/2B5/8/8/3Q2K1 w - - 0 1", "Bxf7+ Kxf7 Qxd8", "removed-defender",
                "Bxf7+ forces away the king, which defends the queen");
}

static void a_defender_may_be_tied_to_the_back_rank(void **state)
{
    (void)state;
    assert_example(
        chess("3r2k1/5ppp/8/3n4/8/1B5P/5PP1/4R1K1 w - - 0 1"),
        (struct example){
            .question = QUESTION_HINT,
            .line = "Bxd5 Kf8 Bb3",
            .motif = "back-rank",
            .text = "Bxd5 wins the knight on d5, because taking back allows mate on the back rank",
            .proof = "Bxd5"});
    assert_no_motif("3r2k1/5pp1/7p/3n4/8/1B5P/5PP1/4R1K1 w - - 0 1", "Bxd5 Rxd5");
}

static void a_pawn_gets_through(void **state)
{
    (void)state;
    assert_hint("8/8/P7/4k3/8/8/8/6K1 w - - 0 1", "a7 Kd6 a8=Q", "promotion",
                "a7 leads to a promotion on a8");
    assert_hint("7r/P7/8/4k3/8/8/8/R5K1 w - - 0 1", "a8=Q Rxa8 Rxa8", "promotion",
                "a8=Q promotes, and stopping the pawn costs material");
}

static void a_threat_of_mate_may_cost_the_queen(void **state)
{
    (void)state;
    assert_hint("1r4k1/5p1p/5Pp1/4q3/4N3/7P/5PP1/2Q3K1 w - - 0 1", "Qh6 Qxf6 Nxf6+", "king-attack",
                "Qh6 threatens mate, and the attack wins the queen for a pawn");
}

static void mates_are_allowed_and_missed(void **state)
{
    (void)state;
    struct position position = test_position("chess", NULL);
    test_play(&position, "e4 e5 Bc4 Nc6 Qh5");
    struct example example = {.question = QUESTION_ALLOWED,
                              .played = "Nf6",
                              .line = "Qxf7#",
                              .score = score_win_at(1),
                              .otherwise = "g6",
                              .motif = "mate-allowed",
                              .text = "Qxf7# is mate"};
    assert_true(assert_example(position, example).wins);
    test_play(&position, "Nf6");
    example.question = QUESTION_MISSED;
    example.played = example.otherwise = "Qf3";
    example.motif = "mate-missed";
    assert_example(position, example);
}

static bool mate_lists(const char *fen, const char *line, const char *text, const char *code)
{
    const struct position position = chess(fen);
    const struct reason reason =
        assert_example(position, (struct example){.question = QUESTION_HINT,
                                                  .line = line,
                                                  .score = score_win_at(1),
                                                  .motif = "mate-missed",
                                                  .text = text});
    return reason_has_motif(position_game(&position), &reason, code);
}

static void a_mate_lists_the_motifs_that_it_uses(void **state)
{
    (void)state;
    const char *const loose = "r6k/8/6K1/8/8/8/8/R7 w - - 0 1";
    assert_true(mate_lists(loose, "Rxa8#", "Rxa8# is mate", "hanging-piece"));
    assert_false(mate_lists(loose, "Rxa8#", "Rxa8# is mate", "pin"));

    const char *const pinned = "6rk/6pp/8/4N3/8/8/8/K6R w - - 0 1";
    assert_true(mate_lists(pinned, "Ng6#", "Ng6# is mate", "pin"));
    assert_false(mate_lists(pinned, "Nf7#", "Nf7# is mate", "pin"));
    assert_false(mate_lists(pinned, "Ng6#", "Ng6# is mate", "hanging-piece"));
}

static void a_back_rank_mate_needs_a_king_that_is_shut_in(void **state)
{
    (void)state;
    struct example example = {.question = QUESTION_HINT,
                              .line = "Re8+ Rxe8 Rxe8#",
                              .score = score_win_at(3),
                              .motif = "back-rank-mate",
                              .text =
                                  "White mates on the back rank in 2 moves, starting with Re8+"};
    assert_example(chess("r5k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1"), example);
    example.motif = "mate-missed";
    example.text = "White mates in 2 moves, starting with Re8+";
    assert_example(chess("r5k1/8/6K1/8/8/8/4R3/4R3 w - - 0 1"), example);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fork_serves_every_question),
        cmocka_unit_test(a_fork_counts_only_if_a_piece_falls),
        cmocka_unit_test(a_fork_outlasts_an_exchange_of_blows),
        cmocka_unit_test(the_moves_before_a_fork_are_told),
        cmocka_unit_test(a_loss_that_comes_anyway_is_not_the_reason),
        cmocka_unit_test(a_piece_hangs_only_without_a_defender),
        cmocka_unit_test(a_trade_is_weighed_whole),
        cmocka_unit_test(a_capture_that_was_made_is_not_missed),
        cmocka_unit_test(a_pin_wins_in_three_ways),
        cmocka_unit_test(a_pin_does_not_explain_the_capture_that_makes_it),
        cmocka_unit_test(a_skewer_wins_the_piece_behind),
        cmocka_unit_test(an_attack_can_be_uncovered),
        cmocka_unit_test(a_piece_is_trapped_only_with_no_refuge),
        cmocka_unit_test(a_defender_can_be_taken_or_driven_off),
        cmocka_unit_test(a_defender_may_be_tied_to_the_back_rank),
        cmocka_unit_test(a_pawn_gets_through),
        cmocka_unit_test(a_threat_of_mate_may_cost_the_queen),
        cmocka_unit_test(mates_are_allowed_and_missed),
        cmocka_unit_test(a_mate_lists_the_motifs_that_it_uses),
        cmocka_unit_test(a_back_rank_mate_needs_a_king_that_is_shut_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
