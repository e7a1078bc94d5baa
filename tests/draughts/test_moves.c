/* Which moves are legal in each variant, and how they are written and read. */
#include "core/perft.h"
#include "draughts/text/numbered.h"
#include "support/testing.h"

static void assert_moves(const char *game, const char *text, const char *expected)
{
    const struct position position = test_position(game, text);
    assert_legal_moves(&position, expected);
}

static void assert_leads_to(const char *game, const char *text, const char *moves,
                            const char *expected)
{
    struct position position = test_position(game, text);
    test_play(&position, moves);
    assert_position_text(&position, expected);
}

static void assert_reads_as(const struct position *position, const char *text, const char *expected)
{
    const struct move move = test_move(position, text);
    assert_string_equal(position_move_text(position, move, NOTATION_CANONICAL).text, expected);
}

static uint64_t count_leaves(const struct position *position, int depth, bool each_route)
{
    uint64_t leaves = 0;
    assert_ok(perft(position, depth, each_route, &leaves, NULL), NULL);
    return leaves;
}

static void each_variant_starts_with_its_own_squares(void **state)
{
    (void)state;
    assert_moves("draughts", NULL, "31-26 31-27 32-27 32-28 33-28 33-29 34-29 34-30 35-30");
    assert_moves("checkers", NULL, "9-13 9-14 10-14 10-15 11-15 11-16 12-16");
    assert_moves("italian", NULL, "21-17 21-18 22-18 22-19 23-19 23-20 24-20");
    assert_moves("portuguese", NULL, "9-13 10-13 10-14 11-14 11-15 12-15 12-16");
    assert_moves("russian", NULL, "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4");
    assert_moves("turkish", NULL, "a3-a4 b3-b4 c3-c4 d3-d4 e3-e4 f3-f4 g3-g4 h3-h4");
    const struct position canadian = test_position("canadian", NULL);
    assert_int_equal(count_leaves(&canadian, 1, false), 11);
}

static void a_flying_king_lands_where_it_can_go_on(void **state)
{
    (void)state;
    const struct position position = test_position("russian", "W:WKa1:Bc3,f4");
    assert_legal_moves(&position, "a1:g3 a1:h2");
    const struct move move = test_move(&position, "a1:h2");
    assert_string_equal(position_move_text(&position, move, NOTATION_LONG).text, "a1:e5:h2");
}

static void only_a_russian_man_is_crowned_in_passing(void **state)
{
    (void)state;
    const char *text = "W:Wb6:Bc7,f6,g3";
    assert_moves("russian", text, "b6:f2 b6:e1");
    assert_leads_to("russian", text, "b6:d8:h4:e1", "B:WKe1:B");
    assert_moves("brazilian", text, "b6xd8");
    assert_leads_to("international", "W:W12:B8,9,40", "12x14", "B:W14:B40");
    assert_moves("english", "B:W26,27:B22", "22x31");
    assert_leads_to("english", "B:W26,27:B22", "22x31", "W:W27:BK31");
    assert_leads_to("turkish", "W:Wa6:Ba7,b8,h5", "a6xc8", "B:WKc8:Bh5");
}

static void an_ambiguous_capture_lists_its_landings(void **state)
{
    (void)state;
    const struct position position = test_position("international", "W:WK46:B13,18,21,32");
    assert_reads_as(&position, "46x23x12x26", "46x23x12x26");
    assert_reads_as(&position, "46x8x26", "46x19x8x26");
    assert_move_refused(&position, "46x26", DMK_AMBIGUOUS_MOVE, "ambiguous");
    assert_move_refused(&position, "46x26", DMK_AMBIGUOUS_MOVE, "46x19x8x26");
}

static void a_loop_is_one_move_by_two_routes(void **state)
{
    (void)state;
    const struct position position = test_position("international", "W:W48:B32,33,42,43");
    assert_legal_moves(&position, "48x48");
    assert_reads_as(&position, "48x37x28x39x48", "48x48");
    assert_reads_as(&position, "48x39x28x37x48", "48x48");
    assert_int_equal(count_leaves(&position, 1, true), 2);
    uint64_t share = 0;
    assert_ok(perft_after(&position, test_move(&position, "48x48"), 1, true, &share, NULL), NULL);
    assert_int_equal(share, 2);
    assert_leads_to("international", "W:W48:B32,33,42,43", "48x48", "B:W48:B");
}

static void stops_on_one_line_make_no_new_move(void **state)
{
    (void)state;
    const struct position position = test_position("turkish", "W:WKa1:Ba3,a6");
    assert_legal_moves(&position, "a1xa7 a1xa8");
    assert_int_equal(count_leaves(&position, 1, true), 2);
    assert_reads_as(&position, "a1xa5xa8", "a1xa8");
    assert_reads_as(&position, "a1xa4xa8", "a1xa8");
}

static void each_variant_has_its_own_priority(void **state)
{
    (void)state;
    assert_moves("frisian", "W:W28:B27,18", "28x26 28x8");
    assert_moves("frisian", "W:W28:B27,K18", "28x8");
    assert_moves("frisian", "W:W28,45:BK18,44,42", "45x41");
    assert_moves("pool", "W:Wa1,g1:Bb2,d4,f2", "29x15 32x14");
    assert_moves("czech", "W:Wa1,Kh2:Bb2,d4,c7", "h2xb8");
    assert_moves("spanish", "W:Wb1,h1:Bc2,Kg2", "1x10");
    assert_moves("italian", "W:WKb1,h1:Bc2,g2", "29x22");
}

static void protocols_name_the_captured_squares_in_any_order(void **state)
{
    (void)state;
    const struct position position = test_position("international", "W:W47:B41,31");
    const struct move expected = test_move(&position, "47x27");
    assert_reads_as(&position, "47x27x31x41", "47x27");
    assert_reads_as(&position, "47x27x41x31", "47x27");

    struct numbered_move numbered = draughts_numbered_move(position_game(&position), expected);
    assert_memory_equal(&numbered, (&(struct numbered_move){47, 27, 2, {31, 41}}), sizeof numbered);
    struct move found = NO_MOVE;
    numbered = (struct numbered_move){47, 27, 2, {41, 31}};
    assert_ok(draughts_find_numbered(&position, &numbered, &found, NULL), NULL);
    assert_true(move_equals(found, expected));
    numbered.captured_count = 1;
    assert_int_equal(draughts_find_numbered(&position, &numbered, &found, NULL), DMK_ILLEGAL_MOVE);
    numbered.to = 51;
    assert_int_equal(draughts_find_numbered(&position, &numbered, &found, NULL), DMK_ILLEGAL_MOVE);
}

static void moves_are_read_loosely(void **state)
{
    (void)state;
    const struct position english = test_position("english", NULL);
    static const char *const numbered[] = {"09-14", "9 14", "9 - 14", "9x14!?", "B6C5", "9–14"};
    for (int i = 0; i < COUNT_OF(numbered); i++) {
        assert_reads_as(&english, numbered[i], "9-14");
    }
    const struct position russian = test_position("russian", NULL);
    assert_reads_as(&russian, "cd4", "c3-d4");
    assert_reads_as(&russian, "22-18", "c3-d4");
    const struct position capture = test_position("russian", "W:Wc3,g3:Bd4,f4");
    assert_reads_as(&capture, "c:e5", "c3:e5");
    assert_reads_as(&capture, "ge5", "g3:e5");
}

static void moves_are_said_in_words(void **state)
{
    (void)state;
    const struct position position = test_position("international", "W:W23:B18,8");
    const struct message words = position_describe_move(&position, test_move(&position, "23x3"));
    assert_message_contains(&words, "man from 23 to 3, takes 2 pieces on 8, 18, and is crowned");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_variant_starts_with_its_own_squares),
        cmocka_unit_test(a_flying_king_lands_where_it_can_go_on),
        cmocka_unit_test(only_a_russian_man_is_crowned_in_passing),
        cmocka_unit_test(an_ambiguous_capture_lists_its_landings),
        cmocka_unit_test(a_loop_is_one_move_by_two_routes),
        cmocka_unit_test(stops_on_one_line_make_no_new_move),
        cmocka_unit_test(each_variant_has_its_own_priority),
        cmocka_unit_test(protocols_name_the_captured_squares_in_any_order),
        cmocka_unit_test(moves_are_read_loosely),
        cmocka_unit_test(moves_are_said_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
