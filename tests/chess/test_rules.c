#include "core/perft.h"
#include "core/steps.h"
#include "core/view.h"
#include "positions.h"

static void assert_leaves(struct position position, int depth, uint64_t expected)
{
    uint64_t leaves = 0;
    assert_ok(perft(&position, depth, false, &leaves, NULL), NULL);
    assert_int_equal(leaves, expected);
}

static void assert_text_after(struct position position, const char *moves, const char *expected)
{
    test_play(&position, moves);
    assert_position_text(&position, expected);
}

static struct outcome outcome_after(const char *fen, const char *moves)
{
    const struct position start = chess(fen);
    return test_outcome_after(&start, moves);
}

static const char *code_of(const struct ending *ending)
{
    return ending != NULL ? ending->code : "";
}

static void counts_the_published_leaves(void **state)
{
    (void)state;
    assert_leaves(chess(NULL), 4, 197281);
    assert_leaves(chess(KIWIPETE), 4, 4085603);
    assert_leaves(chess("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 5, 674624);
}

static void lists_more_moves_than_a_game_could_offer(void **state)
{
    (void)state;
    const struct position position = chess("QQQQQQnk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w");
    struct move_list legal = {0};
    assert_ok(position_moves(&position, &legal, NULL), NULL);
    assert_true(legal.count > 256);
    move_list_free(&legal);
}

static void checkmate_and_stalemate_end_the_game(void **state)
{
    (void)state;
    const struct outcome mate = outcome_after(NULL, "f3 e5 g4 Qh4#");
    assert_string_equal(code_of(mate.ending), "checkmate");
    assert_int_equal(mate.winner, DMK_BLACK);
    assert_string_equal(code_of(outcome_after("7k/8/8/6Q1/8/8/8/K7", "Qg6").ending), "stalemate");
}

static void repetition_is_claimed_and_then_automatic(void **state)
{
    (void)state;
#define ROUND "Nf3 Nf6 Ng1 Ng8 "
    assert_null(outcome_after(NULL, ROUND).claim);
    assert_string_equal(code_of(outcome_after(NULL, ROUND ROUND).claim), "repetition");
    assert_null(outcome_after(NULL, ROUND ROUND ROUND).ending);
    assert_string_equal(code_of(outcome_after(NULL, ROUND ROUND ROUND ROUND).ending),
                        "fivefold-repetition");
}

static void only_rights_that_can_be_used_tell_positions_apart(void **state)
{
    (void)state;
    const char *moves = "d5 Nf3 Kh8 Ng1 Kg8 Nf3 Kh8 Ng1 Kg8";
    assert_string_equal(code_of(outcome_after("4r1k1/3p4/8/4P3/8/8/8/4K1N1 b", moves).claim),
                        "repetition");
    assert_null(outcome_after("r5k1/3p4/8/4P3/8/8/8/4K1N1 b", moves).claim);
    assert_null(outcome_after("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8").claim);
}

static void quiet_moves_draw_unless_the_last_one_mates(void **state)
{
    (void)state;
#define BACK_RANK "6k1/5ppp/8/8/8/8/8/1R4K1 w - - "
    assert_null(outcome_after(BACK_RANK "98 80", "Rb2").claim);
    assert_string_equal(code_of(outcome_after(BACK_RANK "99 80", "Rb2").claim), "fifty-moves");
    assert_null(outcome_after(BACK_RANK "99 80", "Rb2 h6").claim);
    assert_string_equal(code_of(outcome_after(BACK_RANK "99 80", "Rb8#").ending), "checkmate");
    assert_string_equal(code_of(outcome_after(BACK_RANK "149 80", "Rb8#").ending), "checkmate");
    assert_string_equal(code_of(outcome_after(BACK_RANK "149 80", "Rb2").ending),
                        "seventy-five-moves");
}

static void knows_who_could_still_mate(void **state)
{
    (void)state;
    static const struct {
        const char *fen;
        bool white;
        bool black;
    } cases[] = {
        {"8/8/2k5/8/8/2q5/8/7K b", false, true},  {"8/8/2k5/2p5/8/8/6N1/7K", true, true},
        {"8/8/2k5/8/8/8/8/7K", false, false},     {"8/8/2k5/8/8/8/6N1/7K", false, false},
        {"8/8/2k5/8/8/8/5NN1/7K", true, false},   {"8/8/2k5/2q5/8/8/6N1/7K", false, true},
        {"8/8/2k5/2r5/8/8/6N1/7K", true, true},   {"8/8/2k5/2r5/8/8/5B2/7K", false, true},
        {"8/8/2k5/2b5/8/8/5B2/7K", false, false}, {"8/8/1bk5/8/8/8/4B3/7K", true, true},
        {"8/8/2k5/2n5/8/8/5B2/7K", true, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct position position = chess(cases[i].fen);
        assert_int_equal(position_can_win(&position, DMK_WHITE), cases[i].white);
        assert_int_equal(position_can_win(&position, DMK_BLACK), cases[i].black);
        assert_string_equal(code_of(position_outcome(&position, 1).ending),
                            cases[i].white || cases[i].black ? "" : "insufficient-material");
    }
}

static void a_rook_that_moves_or_is_taken_loses_its_right(void **state)
{
    (void)state;
    const struct position position = chess("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    assert_text_after(position, "Rxa8+", "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1");
    assert_text_after(position, "O-O O-O-O", "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
}

static void chess960_castles_from_any_file(void **state)
{
    (void)state;
    assert_text_after(chess960("4k3/8/8/8/8/8/8/6KR w H"), "g1h1",
                      "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
    assert_text_after(chess960("4k3/8/8/8/8/8/8/5KR1 w K"), "O-O",
                      "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");

    const struct position shielded = chess960("4k3/8/8/8/8/8/8/rRK5 w B");
    assert_legal_moves(&shielded, "b1a1 c1b2 c1c2 c1d2 c1d1");
    assert_move_refused(&shielded, "O-O-O", DMK_ILLEGAL_MOVE, "into check on c1");
}

static void a_null_move_passes_the_turn_unless_in_check(void **state)
{
    (void)state;
    struct position position = chess("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 7");
    assert_ok(position_advance(&position, NULL_MOVE, NULL), NULL);
    assert_position_text(&position, "4k3/8/8/8/3pP3/8/8/4K3 w - - 1 8");
    position = chess("4k3/8/8/8/8/8/8/r3K3");
    assert_int_equal(position_advance(&position, NULL_MOVE, NULL), DMK_ILLEGAL_MOVE);
}

static void marks_a_king_in_check(void **state)
{
    (void)state;
    const struct position position = chess("4k3/8/8/8/8/8/8/r3K3");
    struct view view;
    view_of_position(&view, &position);
    assert_true(view.cells[cell_named(&position.setup, "e1")].marks & MARK_CHECK);
    assert_false(view.cells[cell_named(&position.setup, "e8")].marks & MARK_CHECK);
}

/* The move that the steps complete, "" if they need more, or why they are refused. */
static struct words follow(struct position position, const char *steps)
{
    struct route route = {0};
    for (struct span rest = span_of(steps); rest.length > 0;) {
        route_add(&route, step_read(&position.setup, span_take_word(&rest)));
    }
    struct next_steps next;
    struct fault fault;
    if (steps_next(&position, &route, &next, &fault) != DMK_OK) {
        return message_words(&fault.cause, NULL);
    }
    struct words words;
    struct buffer out = buffer_over(words.text, sizeof words.text);
    if (move_exists(next.complete)) {
        position_write_line(&position, &next.complete, 1, NOTATION_STANDARD, &out);
    }
    return words;
}

static void moves_are_entered_as_steps(void **state)
{
    (void)state;
    assert_string_equal(follow(chess(KIWIPETE), "e1 g1").text, "O-O");
    assert_string_equal(follow(chess(KIWIPETE), "e1 a1").text, "O-O-O");
    assert_string_equal(follow(chess960("4k3/8/8/8/8/8/8/5K1R w K"), "f1 g1").text, "Kg1");
    assert_string_equal(follow(chess960("4k3/8/8/8/8/8/8/5K1R w K"), "f1 h1").text, "O-O");
    assert_string_equal(follow(chess("7k/1P6/8/8/8/8/8/K7"), "b7 b8").text, "");
    assert_string_equal(follow(chess("7k/1P6/8/8/8/8/8/K7"), "b7 b8 knight").text, "b8=N");
}

static void wrong_steps_are_explained(void **state)
{
    (void)state;
    assert_contains(follow(chess(NULL), "e4").text, "no piece on e4");
    assert_contains(follow(chess(NULL), "e7").text, "White's turn");
    assert_contains(follow(chess(NULL), "a1").text, "rook on a1 is blocked");
    assert_contains(follow(chess(NULL), "e1 g1").text, "bishop on f1 is in the way");
    assert_contains(follow(chess(NULL), "e2 e4 queen").text, "last rank");
    assert_contains(follow(chess(NULL), "queen").text, "a move is a piece");
    assert_contains(follow(chess("4r1k1/8/8/8/8/8/4N3/4K3"), "e2").text, "pinned");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_the_published_leaves),
        cmocka_unit_test(lists_more_moves_than_a_game_could_offer),
        cmocka_unit_test(checkmate_and_stalemate_end_the_game),
        cmocka_unit_test(repetition_is_claimed_and_then_automatic),
        cmocka_unit_test(only_rights_that_can_be_used_tell_positions_apart),
        cmocka_unit_test(quiet_moves_draw_unless_the_last_one_mates),
        cmocka_unit_test(knows_who_could_still_mate),
        cmocka_unit_test(a_rook_that_moves_or_is_taken_loses_its_right),
        cmocka_unit_test(chess960_castles_from_any_file),
        cmocka_unit_test(a_null_move_passes_the_turn_unless_in_check),
        cmocka_unit_test(marks_a_king_in_check),
        cmocka_unit_test(moves_are_entered_as_steps),
        cmocka_unit_test(wrong_steps_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
