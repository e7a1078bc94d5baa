#include "files.h"

static void loose_moves_and_results(void **state)
{
    (void)state;
    const char *expected = "international: 32-28 17-22 28x17 12x21 37-32 7-12 41-37 1-7 = draw";
    assert_string_equal(
        summary("01. 32 - 28 17–22 2. 28x17(!) 12 x 21 3. 37-32* 07-12 4. 41-37 ... 1- 7 1-1"),
        expected);
    assert_string_equal(summary("[GameType \"20\"][FEN \"B:WK46:BK1\"] 1... 1-18 0-0"),
                        "international: 1-18");
    assert_string_equal(summary("[GameType \"25\"] 1. cd4 f6e5 2. d4:f6 0-2"),
                        "russian: c3-d4 f6-e5 d4:f6 = black");
    assert_string_equal(summary("[GameType \"25\"] 1. \u0441d4 f6-\u04355 2. d4\u0445f6 *"),
                        "russian: c3-d4 f6-e5 d4:f6");
    assert_contains(summary("1. 32 28 19 23"), "1: ");
    assert_contains(converted("1. 32-28 $902 *", FORMAT_PDN, NULL), "32-28 {$902} *");
}

static void the_first_score_is_that_of_the_side_that_begins(void **state)
{
    (void)state;
    assert_string_equal(summary("[GameType \"21\"] 1. 11-15 1-0"), "english: 11-15 = black");
    assert_string_equal(summary("[GameType \"23,W,8,8,A0,0\"] 1. c3-d4 1-0"),
                        "pool: 22-18 = white");
}

static void the_variant_is_inferred_or_asked_for(void **state)
{
    (void)state;
    assert_string_equal(summary("1. 32-28 19-23"), "international: 32-28 19-23");
    assert_string_equal(summary("1. 21-17 12-15 2. 23-19"), "italian: 21-17 12-15 23-19");
    assert_contains(summary("1. c3-d4 f6-e5 2. d4:f6"), "russian:");
    assert_contains(summary("1. c3-d4 f6-g5"),
                    "(brazilian, russian, czech): choose one with --game");
    assert_contains(summary("W:W21,22:B1,2\n"), "--game");
    assert_string_equal(summary_as("czech", "1. c3-d4 f6-g5"), "czech: c3-d4 f6-g5");
    assert_string_equal(summary_as("pool", "[GameType \"27\"] 1. 11-15"), "pool: 11-15");
    assert_contains(summary("[GameType \"31\"] 1. 5-9"), "Thai draughts is not supported");
    assert_contains(summary("[GameType \"20,W,8,8,N2,0\"] *"), "not supported");
    assert_string_equal(summary("[FEN \"?:W46:B5\"] 1... 5-10"), "international: 5-10");
}

static void a_position_may_be_set_up_in_mid_game(void **state)
{
    (void)state;
    const char *text = "[GameType \"20\"] 1. 31-26 /FEN \"W:W28:B23\"/ {corrected} 28x19 *";
    struct record record = {0};
    read_game(span_of(text), &record);
    assert_position_text(record_position(&record), "B:W19:B");
    assert_round_trip(&record, FORMAT_PDN);
    read_game(span_of("/FEN \"W:W31-50:B1-20\"/ /FEN \"B:W28,31-36,38-50:B1-20\"/ 1... 20-25"),
              &record);
    assert_int_equal(record.ply, 2);
    assert_round_trip(&record, FORMAT_PDN);
    record_free(&record);
}

static void writing_is_strict(void **state)
{
    (void)state;
    assert_string_equal(
        converted("[FEN \"W:WK46:B13,18,21,32.\"] 01. 46x23x12x26 1-0", FORMAT_PDN, NULL),
        "[Result \"2-0\"]\n[GameType \"20\"]\n[FEN \"W:WK46:B13,18,21,32\"]\n\n"
        "1. 46x23x12x26 *\n\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loose_moves_and_results),
        cmocka_unit_test(the_first_score_is_that_of_the_side_that_begins),
        cmocka_unit_test(the_variant_is_inferred_or_asked_for),
        cmocka_unit_test(a_position_may_be_set_up_in_mid_game),
        cmocka_unit_test(writing_is_strict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
