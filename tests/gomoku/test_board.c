/* The engine's patterns, against a fresh computation and against the rules. */
#include "gomoku/engine/evaluate.h"
#include "gomoku/engine/threats.h"
#include "positions.h"

enum { ROUNDS = 1000 };

static const char *const games[] = {"gomoku size=9", "gomoku-standard size=9", "renju size=9",
                                    "caro size=9", "caro size=9 five=exact"};

static void load(struct board *board, const struct position *position)
{
    const struct gomoku *game = gomoku_of(&position->setup);
    gomoku_board_load(board, game, gomoku_weights_for(game->rule));
}

static void assert_board_shows(const struct board *board, const struct position *position)
{
    struct board fresh;
    load(&fresh, position);
    assert_memory_equal(&board->totals, &fresh.totals, sizeof fresh.totals);
    assert_memory_equal(board->threats, fresh.threats, sizeof fresh.threats);
    assert_memory_equal(board->lines, fresh.lines, sizeof fresh.lines);
    assert_int_equal(board->empty_count, fresh.empty_count);
    for (int point = 0; point < POINT_COUNT; point++) {
        for (int colour = 0; colour < 2 && board_content(board, point) == CONTENT_EMPTY; colour++) {
            assert_memory_equal(&board->prospects[colour][point], &fresh.prospects[colour][point],
                                sizeof(struct prospect));
        }
    }
}

static void fill_and_empty(struct board *board, const struct position *position,
                           struct random *random)
{
    const int cell = random_below(random, setup_cell_count(&position->setup));
    if (setup_piece(&position->setup, cell) != DMK_EMPTY) {
        if (board->empty_count > setup_cell_count(&position->setup) / 3) {
            fill_and_empty(board, position, random);
        }
        return;
    }
    struct position next = *position;
    struct undo undo;
    position_play(&next, gomoku_move(cell));
    gomoku_board_play(board, board_point(board, cell), &undo);
    assert_board_shows(board, &next);
    fill_and_empty(board, &next, random);
    gomoku_board_undo(board, board_point(board, cell), &undo);
    assert_board_shows(board, position);
}

static void updates_agree_with_a_fresh_board(void **state)
{
    (void)state;
    const char *const sized[] = {"gomoku size=22", "gomoku-standard size=5", "renju",
                                 "caro size=12", "caro size=11 five=exact"};
    struct random random = {1};
    for (int i = 0; i < COUNT_OF(sized); i++) {
        const struct position position = test_position(sized[i], NULL);
        struct board board;
        load(&board, &position);
        fill_and_empty(&board, &position, &random);
    }
}

static struct position random_position(int round, struct random *random)
{
    struct position position = test_position(games[round % COUNT_OF(games)], NULL);
    scatter_stones(&position, 15 + random_below(random, 40), random);
    return position;
}

static void fives_and_forbidden_points_agree_with_the_rules(void **state)
{
    (void)state;
    struct random random = {2};
    int fives = 0;
    int fouls = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const struct position position = random_position(round, &random);
        const dmk_colour mover = position_turn(&position).colour;
        struct board board;
        load(&board, &position);
        for (int cell = 0; cell < setup_cell_count(&position.setup); cell++) {
            if (setup_piece(&position.setup, cell) != DMK_EMPTY) {
                continue;
            }
            struct gomoku after = *gomoku_of(&position.setup);
            gomoku_add_stone(&after, cell);
            const int point = board_point(&board, cell);
            assert_int_equal(board.threats[mover][point] == THREAT_FIVE, after.has_five[mover]);
            assert_int_equal(board_forbids(&board, point), after.foul == cell);
            fives += after.has_five[mover];
            fouls += after.foul == cell;
        }
    }
    assert_true(fives > 100 && fouls > 20);
}

static bool is_listed(const struct points *list, int point)
{
    for (int i = 0; i < list->count; i++) {
        if (list->points[i] == point) {
            return true;
        }
    }
    return false;
}

/* Each legal move that is not listed must leave the other side a win in `plies`. */
static void assert_others_lose(struct board *board, const struct points *list, int plies)
{
    for (int point = 0; point < POINT_COUNT; point++) {
        if (board_content(board, point) == CONTENT_EMPTY && !board_forbids(board, point) &&
            !is_listed(list, point)) {
            struct undo undo;
            gomoku_board_play(board, point, &undo);
            assert_int_equal(gomoku_quick_win(board).plies, plies);
            gomoku_board_undo(board, point, &undo);
        }
    }
}

static void no_defence_is_missed(void **state)
{
    (void)state;
    struct random random = {3};
    int fours = 0;
    int threes = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const struct position position = random_position(round, &random);
        const dmk_colour mover = position_turn(&position).colour;
        struct board board;
        struct points list;
        load(&board, &position);
        if (board_threatens(&board, mover, THREAT_FIVE)) {
            continue;
        }
        if (board_threatens(&board, opposite(mover), THREAT_FIVE)) {
            gomoku_list_blocks(&board, &list);
            assert_others_lose(&board, &list, 1);
            fours++;
        } else if (board_threatens(&board, opposite(mover), THREAT_OPEN_FOUR)) {
            gomoku_list_defences(&board, &list);
            assert_others_lose(&board, &list, 3);
            threes++;
        }
    }
    assert_true(fours > 50 && threes > 50);
}

static void the_evaluation_takes_whites_view(void **state)
{
    (void)state;
    const struct setup empty = test_setup("gomoku", NULL);
    const struct setup white = test_setup("gomoku", "7/7/3o3/2oo3/7/7/x6 b");
    const struct setup black = test_setup("gomoku", "7/7/3x3/2xx3/7/7/o6 w");
    const struct setup both = test_setup("gomoku", "xxxxx/ooooo/5/5/5 w");
    assert_int_equal(gomoku_evaluate_setup(&empty), 0);
    assert_true(gomoku_evaluate_setup(&white) > 0);
    assert_int_equal(gomoku_evaluate_setup(&black), -gomoku_evaluate_setup(&white));
    assert_int_equal(gomoku_evaluate_setup(&both), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(updates_agree_with_a_fresh_board),
        cmocka_unit_test(fives_and_forbidden_points_agree_with_the_rules),
        cmocka_unit_test(no_defence_is_missed),
        cmocka_unit_test(the_evaluation_takes_whites_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
