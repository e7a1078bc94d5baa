/* Puzzles: their text, the judging of answers, the shipped sets and the spacing. */
#include "coach/drills/composer.h"
#include "coach/drills/drill.h"
#include "support/testing.h"

enum { NOW = 1700000000, DAY = 86400 };

static struct fault fault;
static struct analyst analyst = {.effort.nodes = 5000};
static struct drill drill;
static struct feedback feedback;

static struct puzzle puzzle_of(const char *text)
{
    struct puzzle puzzle;
    assert_ok(puzzle_read(&puzzle, span_of(text), &fault), &fault);
    return puzzle;
}

static void start(const char *text)
{
    const struct puzzle puzzle = puzzle_of(text);
    assert_ok(drill_start(&drill, &puzzle, &fault), &fault);
}

static void assert_answer(const char *move, enum feedback_kind kind, const char *words)
{
    const struct move answer = test_move(record_position(&drill.record), move);
    assert_ok(drill_answer(&drill, &analyst, answer, &feedback, &fault), &fault);
    assert_message_contains(&feedback.text, words);
    assert_int_equal(feedback.kind, kind);
}

#define FORK                                                                                       \
    "chess|find|2r4k/pp3ppp/8/3N4/8/8/PP3PPP/5K2 b - - 0 1|h8g8||3|300|d5e7 g8f8 e7c8|fork|900"
#define LADDER "chess|find|7k/8/8/8/8/8/1R6/R3K3 w - - 0 1|||3|31997|a1a7 h8g8 b2b8|mate-missed|0"

static void a_solution_is_played_move_by_move(void **state)
{
    (void)state;
    start(FORK);
    const struct message task = puzzle_describe(&drill.puzzle);
    assert_message_contains(&task, "White to move");
    assert_int_equal(puzzle_grade(&drill.puzzle), 2);
    assert_answer("Ne7+", FEEDBACK_RIGHT, "The reply is Kf8");
    assert_int_equal(drill_result(&drill), DRILL_SKIPPED);
    assert_answer("Nxc8", FEEDBACK_SOLVED, "Solved");
    assert_int_equal(drill_result(&drill), DRILL_SOLVED);
    assert_int_equal(drill_give_up(&drill, NULL), DMK_GAME_OVER);
}

static void a_wrong_answer_is_refuted_and_gives_nothing_away(void **state)
{
    (void)state;
    start(FORK);
    assert_answer("Nc7", FEEDBACK_WRONG, "Rxc7");
    assert_true(move_equals(feedback.explanation.refutation.moves[0],
                            test_move(&feedback.explanation.position, "Rxc7")));
    assert_answer("a3", FEEDBACK_WRONG, "a3");
    assert_null(strstr(message_words(&feedback.text, NULL).text, "Ne7"));
    assert_int_equal(drill.record.ply, 1);
    assert_answer("Ne7+", FEEDBACK_RIGHT, "right");
    assert_answer("Nxc8", FEEDBACK_SOLVED, "Solved");
    assert_int_equal(drill_result(&drill), DRILL_FAILED);
}

static void an_equal_answer_is_accepted(void **state)
{
    (void)state;
    start("chess|find|6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1|||1|31999|a1a8|back-rank-mate|0");
    assert_answer("Rb7", FEEDBACK_ALMOST, "there is a better move");
    assert_answer("Rb8#", FEEDBACK_SOLVED, "Rb8# is as good as Ra8#");
    assert_int_equal(drill_result(&drill), DRILL_SOLVED);

    start("chess|find|6k1/5ppp/8/3n4/2P1P3/8/5PPP/6K1 w - - 0 1|||1||c4d5|hanging-piece|0");
    assert_answer("exd5", FEEDBACK_SOLVED, "as good as cxd5");
}

static void another_way_to_win_is_played_out(void **state)
{
    (void)state;
    start(LADDER);
    assert_answer("Rb7", FEEDBACK_RIGHT, "The reply is Kg8");
    assert_answer("Ra8#", FEEDBACK_SOLVED, "Solved");
}

static void hints_and_the_solution_count(void **state)
{
    (void)state;
    struct hint hint;
    start(FORK);
    assert_ok(drill_hint(&drill, &hint, &fault), &fault);
    assert_message_contains(&hint.stages[HINT_IDEA], "fork");
    assert_message_contains(&hint.stages[HINT_PIECE], "knight on d5");
    assert_answer("Ne7+", FEEDBACK_RIGHT, "right");
    assert_answer("Nxc8", FEEDBACK_SOLVED, "Solved");
    assert_int_equal(drill_result(&drill), DRILL_HELPED);

    start(LADDER);
    assert_ok(drill_give_up(&drill, &fault), &fault);
    assert_int_equal(record_board_outcome(&drill.record).winner, DMK_WHITE);
    assert_int_equal(drill_result(&drill), DRILL_FAILED);
}

static void damaged_puzzles_are_refused(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "",
        "minesweeper|find||||1||a1||0",
        "tictactoe|find|3/3/3 b|||2||a1 b1|line|0",
        "tictactoe|find|3/3/3 b|||3||a1|line|0",
        "tictactoe|find|3/3/3 b|||1||a1 a1|line|0",
        "tictactoe|improve|3/3/3 b|||1||a1|line|0",
        "tictactoe|punish|3/3/3 b|||1||a1|line|0",
        "tictactoe|find|3/3/3 b|||1|many|a1|line|0",
    };
    struct puzzle puzzle = puzzle_of("tictactoe|find|3/3/3 b|||1||a1|of-a-later-release|0");
    assert_string_equal(puzzle.motif->code, "line");
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_int_not_equal(puzzle_read(&puzzle, span_of(texts[i]), NULL), DMK_OK);
    }
}

static bool composes(const char *game, const char *position, int most_answers)
{
    const struct position start = test_position(game, position);
    struct record record = {0};
    bool made = false;
    assert_ok(record_start(&record, &start, &fault), &fault);
    assert_ok(compose_puzzle(&analyst, &record, most_answers, &drill.puzzle, &made, &fault),
              &fault);
    record_free(&record);
    return made;
}

static void only_a_clearly_best_move_makes_a_puzzle(void **state)
{
    (void)state;
    static const char two_captures[] = "6k1/5ppp/8/3n4/2P1P3/8/5PPP/6K1 w - - 0 1";
    assert_false(composes("chess", NULL, 2));
    assert_false(composes("chess", two_captures, 1));
    assert_true(composes("chess", two_captures, 2));
    assert_false(composes("international", "W:W32,50:B28,5", 1)); /* the capture is forced */
    assert_true(composes("chess", "2r3k1/pp3ppp/8/3N4/8/8/PP3PPP/5K2 w - - 0 1", 1));
    assert_string_equal(drill.puzzle.motif->code, "fork");
    assert_int_equal(drill.puzzle.asked, 3);
}

static void a_mistake_in_a_lost_game_is_punished(void **state)
{
    (void)state;
    /* Black ignores an open three, where White has other ways to win as well. */
    const struct position start = test_position("renju", NULL);
    struct record record = {0};
    struct review review = {0};
    bool made = false;
    assert_ok(record_start(&record, &start, &fault), &fault);
    assert_ok(record_play_text(&record, span_of("h8 i8 a1 h7 a2 f9 a4 g6 a6"), &fault), &fault);
    const struct review_options options = {.effort = analyst.effort};
    assert_ok(review_game(&record, &options, &review, &fault), &fault);
    assert_ok(compose_from_mistake(&analyst, &review, 9, &drill.puzzle, &made, &fault), &fault);
    review_free(&review);
    record_free(&record);
    assert_true(made);
    assert_int_equal(drill.puzzle.task, PUZZLE_PUNISH);
    assert_string_equal(drill.puzzle.motif->code, "open-three");
    assert_int_equal(drill.puzzle.asked, 3);
}

static void check_shipped(struct span text, int *rating)
{
    struct puzzle puzzle;
    struct buffer written = {0};
    assert_ok(puzzle_read(&puzzle, text, &fault), &fault);
    puzzle_write(&puzzle, &written);
    assert_true(span_is(text, buffer_text(&written)));
    buffer_free(&written);
    assert_true(puzzle.rating > *rating);
    *rating = puzzle.rating;

    assert_ok(drill_start(&drill, &puzzle, &fault), &fault);
    for (int ply = 0; ply < puzzle.asked; ply += 2) {
        const struct move move = puzzle.solution.line.moves[ply];
        struct move_list legal = {0};
        assert_ok(position_moves(record_position(&drill.record), &legal, &fault), &fault);
        assert_true(move_list_has(&legal, move));
        move_list_free(&legal);
        assert_ok(drill_answer(&drill, &analyst, move, &feedback, &fault), &fault);
    }
    assert_int_equal(drill_result(&drill), DRILL_SOLVED);
}

static void every_shipped_puzzle_can_be_solved(void **state)
{
    (void)state;
    assert_non_null(embedded_find(shipped_puzzles, "chess.txt"));
    assert_non_null(embedded_find(shipped_puzzles, "international.txt"));
    assert_non_null(embedded_find(shipped_puzzles, "gomoku.txt"));
    for (const struct embedded_file *file = shipped_puzzles; file->name != NULL; file++) {
        int rating = UNRATED;
        int count = 0;
        for (struct span text = {file->bytes, file->size}; text.length > 0; count++) {
            check_shipped(span_take_until(&text, '\n'), &rating);
        }
        assert_int_equal(puzzle_grade(&drill.puzzle), GRADES);
        assert_int_equal(count, 100);
    }
}

static void assert_returns_in(struct spacing spacing, int64_t now, const char *wait)
{
    const struct message text = spacing_describe(spacing, now);
    assert_message_contains(&text, wait);
}

static void puzzles_return_at_growing_intervals(void **state)
{
    (void)state;
    static const char *const waits[] = {" 1 day.",   " 3 days.",   " 7 days.",  " 21 days.",
                                        " 60 days.", " 180 days.", " 180 days."};
    struct spacing spacing = {0};
    int64_t now = NOW;
    for (int i = 0; i < COUNT_OF(waits); i++) {
        spacing = spacing_after(spacing, true, DRILL_SOLVED, now);
        assert_returns_in(spacing, now, waits[i]);
        assert_int_equal(spacing_after(spacing, true, DRILL_SOLVED, now + 1).due, spacing.due);
        now = spacing.due;
    }
    assert_returns_in(spacing_after(spacing, true, DRILL_HELPED, now), now, " 1 day.");
    spacing = spacing_after(spacing, true, DRILL_FAILED, now - DAY);
    assert_returns_in(spacing, now - DAY, " 10 minutes.");
    assert_int_equal(spacing.step, 0);
    assert_returns_in(spacing_after((struct spacing){0}, false, DRILL_SOLVED, NOW), NOW, "60 days");
}

static int set_up(void **state)
{
    (void)state;
    return (int)engine_create(&analyst.engine, NULL);
}

static int tear_down(void **state)
{
    (void)state;
    engine_destroy(analyst.engine);
    drill_free(&drill);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_is_played_move_by_move),
        cmocka_unit_test(a_wrong_answer_is_refuted_and_gives_nothing_away),
        cmocka_unit_test(an_equal_answer_is_accepted),
        cmocka_unit_test(another_way_to_win_is_played_out),
        cmocka_unit_test(hints_and_the_solution_count),
        cmocka_unit_test(damaged_puzzles_are_refused),
        cmocka_unit_test(only_a_clearly_best_move_makes_a_puzzle),
        cmocka_unit_test(a_mistake_in_a_lost_game_is_punished),
        cmocka_unit_test(every_shipped_puzzle_can_be_solved),
        cmocka_unit_test(puzzles_return_at_growing_intervals),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
