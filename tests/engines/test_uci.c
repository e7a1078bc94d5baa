#include "games/catalogue.h"
#include "talk.h"

#define MATE_IN_ONE "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"
#define CASTLES "position fen r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"

static const char *piped(const char *input)
{
    return output_of(DAMOKU_FED(input, "engine", "uci"));
}

static void every_limit_ends_a_piped_search(void **state)
{
    (void)state;
    const char *out = piped(MATE_IN_ONE "go depth 5\ngo nodes 500\ngo movetime 20\ngo mate 1\n"
                                        "go wtime 100 btime 100 winc 5 binc 5 movestogo 3\n"
                                        "go wtime -50 btime 0\ngo depth 99999999999999999999999");
    assert_int_equal(count_in(out, "bestmove a1a8\n"), 7);
    assert_contains(out, "score mate 1 ");
    assert_contains(piped("go depth 5"), "info depth 5 ");
    assert_contains(piped("go wtime 0"), "bestmove ");
    assert_contains(piped("position fen 7k/8/8/8/8/8/P7/K7 w - - 0 1\ngo mate 1"), "bestmove ");
}

static void a_short_clock_gets_one_line_and_keeps_a_reserve(void **state)
{
    (void)state;
    /* All but the overhead itself is the reserve, so there is time for one iteration. */
    const char *out = piped("setoption name Move Overhead value 10000\ngo wtime 40000");
    assert_int_equal(count_in(out, "info depth"), 1);
    assert_contains(out, "info depth 1 ");
}

static void the_end_of_input_stops_an_endless_search(void **state)
{
    (void)state;
    assert_contains(last_line(piped("go infinite\n")), "bestmove ");
    assert_contains(last_line(piped("go ponder wtime 100000\n")), "bestmove ");
}

static void a_search_can_be_asked_and_stopped(void **state)
{
    (void)state;
    struct talk *talk = talk_start("uci");
    talk_ask(talk, MATE_IN_ONE "go infinite", "info");
    talk_ask(talk, "setoption name Threads value 2\nisready", "readyok");
    assert_not_heard(talk, "bestmove");
    assert_string_equal(talk_ask(talk, "stop", "bestmove"), "bestmove a1a8");

    /* One stop ends the searches that wait too. */
    talk_ask(talk, "position startpos\ngo depth 100\ngo depth 100\nstop\nisready", "readyok");
    assert_int_equal(count_in(buffer_text(&talk->heard), "bestmove"), 2);

    talk_ask(talk, "go infinite\n" MATE_IN_ONE "go depth 2", "bestmove");
    assert_string_equal(talk_await(talk, "bestmove"), "bestmove a1a8");
    talk_end(talk);
}

static void pondering_waits_for_the_hit(void **state)
{
    (void)state;
    struct talk *talk = talk_start("uci");
    talk_ask(talk, "go ponder depth 3", "info depth 3");
    talk_ask(talk, "isready", "readyok");
    assert_not_heard(talk, "bestmove");
    assert_contains(talk_ask(talk, "ponderhit", "bestmove"), " ponder ");

    talk_ask(talk, "go depth 6\ngo ponder wtime 50\nponderhit", "bestmove");
    talk_await(talk, "bestmove");
    talk_end(talk);
}

static void lines_and_root_moves_can_be_chosen(void **state)
{
    (void)state;
    const char *out = piped("setoption name MultiPV value 3\n"
                            "go searchmoves a2a3 e2e5 h2h3 depth 2\n");
    assert_contains(out, "error: the move \"e2e5\" cannot be played");
    assert_int_equal(count_in(out, "multipv 2"), 2);
    assert_int_equal(count_in(out, " pv "), count_in(out, " pv a2a3") + count_in(out, " pv h2h3"));
}

static void a_finished_game_has_no_move(void **state)
{
    (void)state;
    assert_string_equal(piped("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3"),
                        "info depth 0 score mate 0\nbestmove (none)\n");
    assert_string_equal(piped("position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1\ngo infinite"),
                        "info depth 0 score cp 0\nbestmove (none)\n");
}

static void castling_is_read_in_both_forms_and_written_as_agreed(void **state)
{
    (void)state;
    assert_contains(piped(CASTLES "\ngo depth 1 searchmoves e1h1"), "bestmove e1g1");
    assert_contains(piped("setoption name UCI_Chess960 value true\n" CASTLES
                          " moves e1g1\ngo depth 1 searchmoves e8c8"),
                    "bestmove e8a8");
    assert_contains(piped("setoption name UCI_Chess960 value true\n"
                          "position startpos moves g1f3 0000 e2e3 0000 f1e2 0000\n"
                          "go depth 1 searchmoves e1h1"),
                    "bestmove e1h1");
}

static void a_bad_position_is_reported_and_never_searched(void **state)
{
    (void)state;
    static const char *const scripts[] = {
        "position fen 8/8/8/8/8/8/8/8 w - - 0 1\ngo depth 1",
        "position startpos moves e2e4 e2e4\ngo depth 1",
        "position startpos moves e2e4 f7f6 d1h5 0000\ngo depth 1",
        "position\ngo infinite",
    };
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        const char *out = piped(scripts[i]);
        assert_contains(out, "info string error: illegal position: ");
        assert_string_equal(last_line(out), "bestmove (none)\n");
    }
}

static void a_bad_option_is_reported(void **state)
{
    (void)state;
    const char *out = piped("setoption name Hash value 0\nsetoption name Threads value 1e99\n"
                            "setoption name Ponder value maybe\nsetoption name Nothing\n"
                            "setoption name UCI_Variant value minesweeper\n"
                            "setoption name Game Options value size=9\n"
                            "setoption name Weights value no-such-file\n"
                            "setoption name BookFile value .\nsetoption name Clear Hash\n"
                            "setoption name Weights value <empty>\ngo depth 1");
    assert_int_equal(count_in(out, "info string error: "), 8);
    assert_null(strstr(out, "(none)"));
}

static void every_game_for_two_is_a_variant(void **state)
{
    (void)state;
    struct talk *talk = talk_start("uci --level 3");
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        if (game->seats == 2) {
            char text[200];
            snprintf(text, sizeof text, " var %s", game->name);
            talk_ask(talk, "uci", "uciok");
            assert_heard(talk, text);
            snprintf(text, sizeof text, "setoption name UCI_Variant value %s\ngo", game->name);
            struct span answer = span_of(talk_ask(talk, text, "bestmove"));
            span_take_word(&answer);
            const struct position start =
                test_position(strcmp(game->family, "chess") == 0 ? "chess" : game->name, NULL);
            struct move move;
            assert_ok(position_read_move(&start, span_take_word(&answer), NULL, &move, NULL), NULL);
        }
    }
    talk_ask(talk,
             "setoption name UCI_Variant value gomoku\n"
             "setoption name Game Options value size=19 opening=swap2\n"
             "position startpos moves s19 j10 a1\ngo",
             "bestmove s");
    assert_not_heard(talk, "error");
    talk_end(talk);
}

static void untidy_input_is_understood_and_junk_is_survived(void **state)
{
    (void)state;
    struct talk *talk = talk_start("uci");
    talk_ask(talk, "\xEF\xBB\xBFuci", "uciok");
    talk_say_junk(talk);
    talk_ask(talk, "stop\nponderhit\n\t IsReady \r", "readyok");
    talk_ask(talk, "setoption  name move\toverhead  value  0\r\njoho isready", "readyok");
    assert_not_heard(talk, "error");

    /* Were the line cut short instead, its start would be searched. */
    talk_say_bytes(talk, span_of("position startpos moves"));
    for (int i = 0; i < LONGEST_LINE / 10; i++) {
        talk_say_bytes(talk, span_of(" g1f3 g8f6 f3g1 f6g8"));
    }
    assert_string_equal(talk_ask(talk, "\ngo depth 1", "bestmove"), "bestmove (none)");
    talk_ask(talk, "POSITION  startpos\tMOVES f2f3  e7e5 G2G4\r\nGO  Depth\t2", "bestmove d8h4");
    talk_end(talk);
}

static void the_programs_work_under_any_name(void **state)
{
    (void)state;
    static const char *const programs[][3] = {
        {DAMOKU_BINARY_DIR "/damoku-uci", "uci", "uciok"},
        {DAMOKU_BINARY_DIR "/damoku-hub", "hub", "wait"},
        {DAMOKU_BINARY_DIR "/pbrain-damoku", "ABOUT", "name=\"Damoku\""},
    };
    const struct scratch_path copy = scratch_path("renamed-2.0");
    for (int i = 0; i < COUNT_OF(programs); i++) {
        output_of(run_program((const char *const[]){"cp", programs[i][0], copy.text, NULL}, NULL));
        const struct run run = run_program((const char *const[]){copy.text, NULL}, programs[i][1]);
        assert_contains(output_of(run), programs[i][2]);
    }
}

static void a_program_may_be_started_with_its_protocol(void **state)
{
    (void)state;
    const char *const program = DAMOKU_BINARY_DIR "/damoku-hub";
    const char *const hub[] = {program, "hub", "--level", "3", NULL};
    assert_contains(output_of(run_program(hub, "hub")), "name=level value=3 ");
    const char *const uci[] = {program, "uci", NULL};
    assert_run_fails(run_program(uci, "uci"), 2, "\"uci\" is one argument too many");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_limit_ends_a_piped_search),
        cmocka_unit_test(a_short_clock_gets_one_line_and_keeps_a_reserve),
        cmocka_unit_test(the_end_of_input_stops_an_endless_search),
        cmocka_unit_test(a_search_can_be_asked_and_stopped),
        cmocka_unit_test(pondering_waits_for_the_hit),
        cmocka_unit_test(lines_and_root_moves_can_be_chosen),
        cmocka_unit_test(a_finished_game_has_no_move),
        cmocka_unit_test(castling_is_read_in_both_forms_and_written_as_agreed),
        cmocka_unit_test(a_bad_position_is_reported_and_never_searched),
        cmocka_unit_test(a_bad_option_is_reported),
        cmocka_unit_test(every_game_for_two_is_a_variant),
        cmocka_unit_test(untidy_input_is_understood_and_junk_is_survived),
        cmocka_unit_test(the_programs_work_under_any_name),
        cmocka_unit_test(a_program_may_be_started_with_its_protocol),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
