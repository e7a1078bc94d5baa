#include "talk.h"

#define QUICK "INFO max_node 2000\n"

/* For the side of field 1, 7,7 makes two open threes. */
#define TWO_THREES "5,7,1\n0,0,2\n6,7,1\n0,2,2\n7,5,1\n0,4,2\n7,6,1\n0,6,2\nDONE\n"

/* For that side, 7,7 makes six. The other has a four that only 4,0 stops. */
#define SIX_OR_BLOCK                                                                               \
    "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n14,14,2\n4,7,1\n5,7,1\n6,7,1\n8,7,1\n9,7,1\nDONE\n"

/* The answers, without the messages. They last until the next call. */
static const char *answers(const char *input)
{
    static char kept[1024];
    struct buffer out = buffer_over(kept, sizeof kept);
    struct span lines = span_of(output_of(DAMOKU_FED(input, "engine", "gomocup")));
    while (lines.length > 0) {
        const struct span line = span_take_until(&lines, '\n');
        if (!span_starts_with(line, "MESSAGE")) {
            buffer_printf(&out, "%.*s\n", (int)line.length, line.start);
        }
    }
    return kept;
}

static void a_game_starts_on_a_square_board(void **state)
{
    (void)state;
    assert_string_equal(
        answers(QUICK "BEGIN\nSTART 99\nRECTSTART 20,15\nrectstart 20, 20\r\nfly\n"),
        "ERROR START must come first\nERROR the size must be from 5 to 22\n"
        "ERROR the board must be square\nOK\nUNKNOWN\n");
    assert_string_equal(answers(QUICK "START 15\nBEGIN\nTURN 7,7\nTURN 15,0\nTAKEBACK 7,7\n"
                                      "TAKEBACK 7,7\nBEGIN\nRESTART\nBEGIN\n"),
                        "OK\n7,7\nERROR 7,7 is taken\nERROR 15,0 is off the board\nOK\n"
                        "ERROR there is no stone on 7,7\n7,7\nOK\n7,7\n");
}

static void the_rule_may_come_at_any_time(void **state)
{
    (void)state;
    assert_string_equal(answers(QUICK "START 15\n" SIX_OR_BLOCK "INFO rule 1\n" SIX_OR_BLOCK
                                      "INFO rule 4\n" SIX_OR_BLOCK "INFO rule 8\n" SIX_OR_BLOCK
                                      "INFO rule 9\n" SIX_OR_BLOCK),
                        "OK\n7,7\n4,0\n4,0\n7,7\n4,0\n");
}

static void a_board_needs_neither_order_nor_balance(void **state)
{
    (void)state;
    assert_string_equal(answers(QUICK "START 15\nBOARD\n3,0,2\n0,0,2\n2,0,2\n1,0,2\nDONE\n"
                                      "BOARD\n0,3,1\n0,1,1\n9,9,2\n0,0,1\n0,2,1\nDONE\n"),
                        "OK\n4,0\n0,4\n");
    /* With a stone fewer we are White, who may make six in renju. */
    assert_string_equal(answers(QUICK "INFO rule 4\nSTART 15\nBOARD\n4,7,1\n5,7,1\n6,7,1\n8,7,1\n"
                                      "9,7,1\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n9,9,2\n14,9,2\nDONE\n"),
                        "OK\n7,7\n");
}

static void a_bad_board_has_one_answer(void **state)
{
    (void)state;
    assert_string_equal(answers("START 15\nBOARD\n1,1,1\n1,1,2\n99,0,1\nDONE\n"
                                "BOARD\n1,1,7\nDONE\nSWAP2BOARD\n1,1\nDONE\n"
                                "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n4,0,2\nDONE\n"),
                        "OK\nERROR 1,1,2 is taken\n"
                        "ERROR \"1,1,7\" is not a stone: write x,y,1 or x,y,2\n"
                        "ERROR SWAP2BOARD takes 0, 3 or 5 stones\nERROR the game is over\n");
}

static void swap2_takes_the_better_side(void **state)
{
    (void)state;
    assert_int_equal(count_in(answers(QUICK "START 15\nSWAP2BOARD\nDONE\n"), ","), 3);
    assert_string_equal(answers(QUICK "START 15\nSWAP2BOARD\n7,7\n0,0\n7,8\nDONE\n"
                                      "SWAP2BOARD\n7,7\n0,0\n7,8\n14,0\n8,7\nDONE\n"),
                        "OK\nSWAP\nSWAP\n");
    const char *as_white = answers(QUICK "START 15\nSWAP2BOARD\n0,0\n7,7\n14,0\nDONE\nTURN 0,14\n"
                                         "SWAP2BOARD\n0,0\n7,7\n14,0\n7,8\n0,14\nDONE\n");
    assert_int_equal(count_in(as_white, ","), 3);
    assert_int_equal(count_in(as_white, "\n"), 4);
}

static void a_board_can_be_analysed(void **state)
{
    (void)state;
    struct talk *talk = talk_start("gomocup");
    talk_ask(talk, "START 15\nINFO rule 2\nINFO timeout_turn 2000000000\nINFO thread_num 2", "OK");
    assert_string_equal(talk_ask(talk, "YXBOARD\n" TWO_THREES "yxshowforbid", "FORBID"),
                        "FORBID 0707.");
    assert_not_heard(talk, "\n");
    talk_ask(talk, "YXHASHCLEAR\nYXNBEST 3", "MESSAGE (3) ");
    talk_ask(talk, "YXSTOP\nABOUT", "name=");
    assert_not_heard(talk, "UNKNOWN");
    talk_end(talk);
}

static void any_limit_gets_a_move(void **state)
{
    (void)state;
    const char *out = answers("INFO max_memory 1\nINFO hash_size 99999999999999\nSTART 20\n"
                              "INFO timeout_turn 0\nTURN 0,0\nINFO timeout_turn 2000000000\n"
                              "INFO time_left -5\nTURN 19,19\nINFO timeout_match 0\n"
                              "INFO max_depth 2\nINFO folder /\nTURN 0,19\n");
    assert_int_equal(count_in(out, ","), 3);
    assert_int_equal(count_in(out, "\n"), 4);
}

static void junk_is_survived(void **state)
{
    (void)state;
    struct talk *talk = talk_start("gomocup");
    talk_say_junk(talk);
    talk_ask(talk, QUICK "start\t15\r\nBOARD", "OK");
    talk_say_junk(talk);
    talk_ask(talk, "done\r", "ERROR");
    talk_ask(talk, "board\r\n 0 , 0 , 2\r\n1,0,2\r\n2,0,2\r\n3,0,2\r\ndone\r", "4,0");
    talk_end(talk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_starts_on_a_square_board),
        cmocka_unit_test(the_rule_may_come_at_any_time),
        cmocka_unit_test(a_board_needs_neither_order_nor_balance),
        cmocka_unit_test(a_bad_board_has_one_answer),
        cmocka_unit_test(swap2_takes_the_better_side),
        cmocka_unit_test(a_board_can_be_analysed),
        cmocka_unit_test(any_limit_gets_a_move),
        cmocka_unit_test(junk_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
