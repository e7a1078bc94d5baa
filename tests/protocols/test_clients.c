/* The clients that run a command, against scripts that play their parts. */
#include "mocks.h"
#include "protocols/io/command_words.h"

static struct mock_game mock;

static int end_mock_game(void **state)
{
    (void)state;
    mock_game_end(&mock);
    return 0;
}

static void start(const char *game, const char *kind, const char *script, const char *options)
{
    assert_ok(mock_game_start(&mock, game, kind, script, options), &mock.fault);
}

static void commands_are_split_as_a_shell_would(void **state)
{
    (void)state;
    const char *expected[] = {"my engine", "a\"b\\n", "", "c d$x", "e\\'"};
    struct command_words command = {0};
    const struct span text = span_of(" my\\ engine \"a\\\"b\\n\"  '' c' d'$x 'e\\'\"'\"");
    assert_int_equal(command_words_split(&command, text, NULL), DMK_OK);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(command.words[i], expected[i]);
    }
    assert_null(command.words[COUNT_OF(expected)]);
    command_words_free(&command);
}

static const char uci_engine[] =
    "while read -r line; do case $line in\n"
    "uci) printf 'id name Odd\\033[2J\\r\\noption name Skill Level type spin\\r\\n'\n"
    "     echo 'option name MultiPV type spin'\n"
    "     echo 'option name UCI_Variant type combo var chess var renju'; echo uciok;;\n"
    "isready) echo readyok;;\n"
    "'go infinite') ;;\n"
    "stop) echo bestmove d2d4;;\n"
    "go*) printf 'info depth 3  sco'; sleep 0.02; printf 're cp 15  pv e2e4 e7e5 a1a8\\r'\n"
    "     echo 'info depth 3 multipv 2 score mate 2 pv g1f3'\n"
    "     echo 'info depth 4 score cp 900 lowerbound pv e2e4'; echo 'bestmove e2e4';;\n"
    "esac; done\n";

static void count_report(const struct report *report, void *count)
{
    (void)report;
    ++*(int *)count;
}

static void uci_reports_lines_from_untidy_output(void **state)
{
    (void)state;
    start("chess", "uci", uci_engine, ",skill level=3");
    assert_string_equal(player_name(mock.player), "Odd\uFFFD[2J");
    int reports = 0;
    mock.question.lines = 2;
    mock.question.on_report = count_report;
    mock.question.context = &reports;
    assert_answers(&mock, "", "e2e4");

    const struct report *report = &mock.answer.report;
    assert_int_equal(reports, 1);
    assert_int_equal(report->line_count, 2);
    assert_int_equal(report->lines[0].score, 15);
    assert_int_equal(report->lines[0].line.length, 2);
    assert_int_equal(report->lines[1].score, score_win_at(3));
    assert_logged("> setoption name skill level value 3\n");
    assert_logged("> setoption name MultiPV value 2\n");
    assert_logged("> go movetime 1000\n");
}

static void a_stop_brings_the_answer(void **state)
{
    (void)state;
    struct search_signals signals = {.stop = true};
    start("chess", "uci", uci_engine, "");
    mock.question.limits.infinite = true;
    mock.question.signals = &signals;
    assert_answers(&mock, "", "d2d4");
}

static void uci_refuses_what_the_engine_lacks(void **state)
{
    (void)state;
    assert_int_equal(mock_game_start(&mock, "chess", "uci", uci_engine, ",Hush=1"),
                     DMK_BAD_ARGUMENT);
    assert_message_contains(&mock.fault.cause, "has no option \"Hush\"");
    mock_game_end(&mock);
    assert_int_equal(mock_game_start(&mock, "chess960", "uci", uci_engine, ""), DMK_UNSUPPORTED);
    mock_game_end(&mock);
    start("renju", "uci", uci_engine, "");
    assert_logged("> setoption name UCI_Variant value renju\n");
}

static void hub_sets_its_variant_and_hears_a_capture(void **state)
{
    (void)state;
    start("breakthrough", "hub",
          "while read -r line; do case $line in\n"
          "hub) echo 'id name=Mock version=\"1 b\"'; echo 'param name=book value=true'\n"
          "     echo 'param name=variant values=\"normal bt\"'; echo wait;;\n"
          "init) echo ready;; ping) echo pong;;\n"
          "go*) echo 'info depth=2 score=1.25 pv=\"28x19x23\"'; echo 'done move=28x19x23';;\n"
          "esac; done\n",
          ",book=false");
    mock.question.limits = (struct limits){.time_left_ms = 5000, .increment_ms = 100};
    assert_answers(&mock, "32-28 19-23", "28x19");
    assert_string_equal(player_name(mock.player), "Mock 1 b");
    assert_int_equal(mock.answer.report.lines[0].score, 125);
    assert_logged("> set-param name=variant value=bt\n> set-param name=book value=false\n> init\n");
    assert_logged("moves=\"32-28 19-23\"\n> level time=4.900 inc=0.100\n> go think\n");
}

/* It gives the answers that follow this text, one after another. */
#define GOMOCUP_ENGINE(answers)                                                                    \
    "set -- " answers "\n"                                                                         \
    "while read -r line; do case $line in\n"                                                       \
    "ABOUT) echo MESSAGE hello; echo 'name=\"Mock\", version=\"2\"';;\n"                           \
    "'START 15') echo OK;; START*) echo ERROR unsupported size;;\n"                                \
    "BEGIN|DONE|TURN*) echo 'MESSAGE dep 4-9 ev 33'; echo '-3 tm 5'; echo \"$1\"; shift;;\n"       \
    "esac; done\n"

static void gomocup_sends_the_board_only_when_it_must(void **state)
{
    (void)state;
    start("renju", "gomocup", GOMOCUP_ENGINE("7,7 '0, 14' 1,1"), ",thread_num=1");
    assert_answers(&mock, "", "h8");
    assert_answers(&mock, "i9", "a1");
    assert_int_equal(mock.answer.report.lines[0].score, 33);
    record_rewind(&mock.record, 1);
    assert_answers(&mock, "g8", "b14");
    assert_logged("> INFO rule 4\n> INFO timeout_match 0\n> INFO thread_num 1\n");
    assert_logged("> TURN 8,6\n");
    assert_logged("> BOARD\n> 7,7,1\n> 6,7,2\n> DONE\n");
}

static void gomocup_plays_each_part_of_swap2(void **state)
{
    (void)state;
    start("gomoku opening=swap2", "gomocup",
          GOMOCUP_ENGINE("'7,7 8,7 9,9' SWAP 0,0 SWAP '1,1 2,2' 3,3"), "");
    assert_answers(&mock, "", "h8");
    assert_answers(&mock, "", "i8");
    assert_answers(&mock, "", "j6");
    assert_answers(&mock, "add a1 a2", "stay");

    record_rewind(&mock.record, 3);
    assert_answers(&mock, "", "stay");
    assert_answers(&mock, "", "a15");
    assert_logged("> SWAP2BOARD\n> 7,7\n> 8,7\n> 9,9\n> DONE\n");
    record_rewind(&mock.record, 0);
    assert_answers(&mock, "a1 a2 a3", "swap");
    record_rewind(&mock.record, 3);
    assert_ok(player_new_game(mock.player, 0, &mock.fault), &mock.fault);
    assert_answers(&mock, "", "add");
    assert_answers(&mock, "", "b14");
    assert_answers(&mock, "", "c13");
    assert_answers(&mock, "", "swap");
    assert_answers(&mock, "", "d12");
}

static void gomocup_refuses_a_size_that_the_engine_lacks(void **state)
{
    (void)state;
    start("gomoku size=19", "gomocup", GOMOCUP_ENGINE(""), "");
    assert_int_equal(mock_game_ask(&mock, ""), DMK_UNSUPPORTED);
    assert_message_contains(&mock.fault.cause, "19x19: unsupported size");
}

static void gomocup_waits_for_an_engine_that_is_deaf_after_its_move(void **state)
{
    (void)state;
    start("gomoku", "gomocup",
          "while read -r line; do case $line in\n"
          "ABOUT) echo 'name=\"Mock\"';; START*) echo OK;;\n"
          "BEGIN) echo 7,7; read -r dropped; read -r dropped; read -r dropped;;\n"
          "TURN*) echo 'MESSAGE Depth 2-3 | Eval 9 | Time 0ms | A2 B3'; echo 0,1;;\n"
          "esac; done\n",
          "");
    assert_answers(&mock, "", "h8");
    assert_answers(&mock, "i9", "a14");
    assert_int_equal(mock.answer.report.lines[0].line.length, 2);
}

static void a_bot_gets_the_state_and_is_restarted_after_a_fault(void **state)
{
    (void)state;
    start("tictactoe", "bot", "read -r turn; echo '\"b2\"'; read -r turn; echo oops >&2; exit 3",
          "");
    mock.question.limits = (struct limits){.time_left_ms = 9000, .increment_ms = 50};
    assert_answers(&mock, "a1", "b2");
    assert_logged("\"cells\":[\"...\",\"...\",\"x..\"]");
    assert_logged("\"time_left_ms\":9000,\"increment_ms\":50");

    assert_int_equal(mock_game_ask(&mock, "a2"), DMK_REFUSED);
    assert_message_contains(&mock.fault.cause, "it exited with status 3, after saying: oops");
    record_rewind(&mock.record, 0);
    assert_answers(&mock, "", "b2");
}

static void a_bot_is_told_the_whole_game(void **state)
{
    (void)state;
    start("gomoku size=9", "bot", "for move in c3 e5 g7; do read -r turn; echo $move; done", "");
    assert_answers(&mock, "", "c3");
    assert_logged("\"options\":\"\",\"start\":\"9/9/9/9/9/9/9/9/9 b\",\"moves\":[]");

    struct settings settings = settings_preset(record_game(&mock.record), 0);
    assert_ok(settings_read(&settings, span_of("size=9"), &mock.fault), &mock.fault);
    mock.question.settings = &settings;
    assert_answers(&mock, "D4", "e5");
    assert_logged("\"options\":\"size=9\",\"start\":\"9/9/9/9/9/9/9/9/9 b\","
                  "\"moves\":[\"c3\",\"d4\"]");

    assert_ok(record_append(&mock.record, NULL_MOVE, &mock.fault), &mock.fault);
    assert_answers(&mock, "a1", "g7");
    assert_logged("\"start\":\"9/9/9/9/4x4/3o5/2x6/9/9 b\",\"moves\":[\"a1\"]");
}

static void a_comma_in_quotes_starts_no_option(void **state)
{
    (void)state;
    assert_ok(mock_game_open(&mock, "tictactoe", "bot:sh -c 'x=1,y=2; read -r turn; echo c3'"),
              &mock.fault);
    assert_answers(&mock, "", "c3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_are_split_as_a_shell_would),
        cmocka_unit_test_teardown(uci_reports_lines_from_untidy_output, end_mock_game),
        cmocka_unit_test_teardown(a_stop_brings_the_answer, end_mock_game),
        cmocka_unit_test_teardown(uci_refuses_what_the_engine_lacks, end_mock_game),
        cmocka_unit_test_teardown(hub_sets_its_variant_and_hears_a_capture, end_mock_game),
        cmocka_unit_test_teardown(gomocup_sends_the_board_only_when_it_must, end_mock_game),
        cmocka_unit_test_teardown(gomocup_plays_each_part_of_swap2, end_mock_game),
        cmocka_unit_test_teardown(gomocup_refuses_a_size_that_the_engine_lacks, end_mock_game),
        cmocka_unit_test_teardown(gomocup_waits_for_an_engine_that_is_deaf_after_its_move,
                                  end_mock_game),
        cmocka_unit_test_teardown(a_bot_gets_the_state_and_is_restarted_after_a_fault,
                                  end_mock_game),
        cmocka_unit_test_teardown(a_bot_is_told_the_whole_game, end_mock_game),
        cmocka_unit_test_teardown(a_comma_in_quotes_starts_no_option, end_mock_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
