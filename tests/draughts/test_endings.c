/* Wins, and each rule that draws. */
#include "draughts/moves/generator.h"
#include "draughts/moves/stepping.h"
#include "support/testing.h"

static void assert_ending(const char *game, const char *text, const char *moves, dmk_colour winner,
                          const char *code)
{
    const struct position position = test_position(game, text);
    const struct outcome outcome = test_outcome_after(&position, moves);
    assert_non_null(outcome.ending);
    assert_string_equal(outcome.ending->code, code);
    assert_int_equal(outcome.winner, winner);
}

static void assert_goes_on(const char *game, const char *text)
{
    const struct position position = test_position(game, text);
    assert_null(position_outcome(&position, 1).ending);
}

static void the_side_with_no_move_loses(void **state)
{
    (void)state;
    assert_ending("international", "B:W22:B", "", DMK_WHITE, "no-pieces");
    assert_ending("international", "W:W36:B27,31", "", DMK_BLACK, "blocked");
    const struct position over = test_position("international", "B:W22:B");
    assert_move_refused(&over, "22-18", DMK_GAME_OVER, "over");
}

static void other_goals_win_otherwise(void **state)
{
    (void)state;
    assert_ending("antidraughts", "B:W22:B", "", DMK_BLACK, "no-pieces");
    assert_ending("antidraughts", "W:W36:B27,31", "", DMK_WHITE, "blocked");
    assert_ending("breakthrough", "W:W7:B40", "7-1", DMK_WHITE, "first-king");
    const struct position crowned = test_position("breakthrough", "B:WK1:B40");
    assert_legal_moves(&crowned, "");
}

static void a_third_repetition_draws(void **state)
{
    (void)state;
    const char *text = "W:WK29:BK1,K2";
    assert_ending("english", text, "29-25 1-5 25-29 5-1 29-25 1-5 25-29 5-1", DMK_NOBODY,
                  "repetition");
    const struct position position = test_position("english", text);
    assert_null(test_outcome_after(&position, "29-25 1-5 25-29 5-1").ending);
}

/* A plain move after which the opponent has no capture. A king on the long diagonal stays on it,
 * and the others stay off it. */
static bool is_idle(const struct position *position, struct move move, bool by_king)
{
    const struct draughts_variant *variant = draughts_variant(position_game(position));
    const square_set diagonal = by_king ? variant->shape->long_diagonal : 0;
    struct draughts_board board = *draughts_board(&position->setup);
    if (set_has(board.kings, move_from(move)) != by_king || move_crowns(move) ||
        set_has(diagonal, move_from(move)) != set_has(diagonal, move_to(move))) {
        return false;
    }
    board_move(variant->movement, &board, board.turn, move);
    return draughts_capturers(variant, &board, board.turn) == 0;
}

/* Finds and plays idle moves, by a man on each ply that `man_every` divides, unless that is 0. */
static bool find_idle_line(struct position *position, int plies, int man_every)
{
    if (plies == 0) {
        return true;
    }
    assert_null(position_outcome(position, 1).ending);
    struct move_list legal = {0};
    assert_ok(position_moves(position, &legal, NULL), NULL);
    bool found = false;
    for (size_t i = 0; i < legal.count && !found; i++) {
        struct position next = *position;
        position_play(&next, legal.moves[i]);
        found = is_idle(position, legal.moves[i], man_every == 0 || plies % man_every != 0) &&
                find_idle_line(&next, plies - 1, man_every);
        *position = found ? next : *position;
    }
    move_list_free(&legal);
    return found;
}

static void idle(struct position *position, int plies)
{
    assert_true(find_idle_line(position, plies, 0));
}

static void assert_drawn(const struct position *position, const char *code)
{
    const struct outcome outcome = position_outcome(position, 1);
    assert_non_null(outcome.ending);
    assert_string_equal(outcome.ending->code, code);
    assert_int_equal(outcome.winner, DMK_NOBODY);
}

static void each_count_draws_on_its_last_move(void **state)
{
    (void)state;
    static const struct {
        const char *game;
        const char *position;
        int moves;
        const char *code;
    } draws[] = {
        {"international", "W:WK47,45:BK1,6", 25, "king-moves"},
        {"international", "W:WK47,45,35:BK4", 16, "lone-king"},
        {"international", "W:WK47,45:BK4", 5, "lone-king"},
        {"international", "W:WK47:BK1", 5, "lone-king"},
        {"canadian", "W:WK68,K69,K70:BK1", 16, "lone-king"},
        {"english", "W:WK32:BK1", 40, "king-moves"},
        {"italian", "W:WK29:BK4", 40, "king-moves"},
        {"pool", "W:WK30:BK1", 40, "king-moves"},
        {"czech", "W:WKc1:BKb8", 40, "king-moves"},
        {"antidraughts", "W:WK47:BK1", 40, "king-moves"},
        {"turkish", "W:WKa1,a2:BKh8,h7", 40, "king-moves"},
        {"russian", "W:WKc1,Ke1,Kg1:BKb8", 15, "lone-king"},
        {"russian", "W:WKc1,h2:BKd8,a7", 15, "king-moves"},
        {"russian", "W:WKc1,h2,a3:BKh8", 5, "long-diagonal"},
        {"brazilian", "W:WKc1,h2:BKd8", 5, "lone-king"},
        {"spanish", "W:WKb1,a2:BKg8,h7", 20, "same-material"},
        {"spanish", "W:WKh1,Kb1,Kd1:BKg8", 12, "lone-king"},
        {"spanish", "W:WKf1,Kb1,Kd1:BKg8", 20, "same-material"},
        {"frisian", "W:WK47,K48:BK1", 7, "lone-king"},
        {"frisian", "W:WK47,K48:BK1,K2", 40, "king-moves"},
    };
    for (int i = 0; i < COUNT_OF(draws); i++) {
        struct position position = test_position(draws[i].game, draws[i].position);
        idle(&position, 2 * draws[i].moves);
        assert_drawn(&position, draws[i].code);
    }
}

static void a_move_of_a_man_restarts_the_count_of_king_moves(void **state)
{
    (void)state;
    struct position position = test_position("english", "W:WK32,21:BK1");
    idle(&position, 78);
    test_play(&position, "21-17");
    idle(&position, 80);
    assert_drawn(&position, "king-moves");
}

static void a_crowning_does_not_restart_the_count_against_a_lone_king(void **state)
{
    (void)state;
    struct position position = test_position("international", "W:WK47,6:BK4");
    test_play(&position, "6-1");
    idle(&position, 9);
    assert_drawn(&position, "lone-king");
}

static void unchanged_material_draws_in_russian(void **state)
{
    (void)state;
    struct position four = test_position("russian", "W:WKe1,h2:BKd8,a7");
    assert_true(find_idle_line(&four, 60, 25));
    assert_drawn(&four, "same-material");

    struct position six = test_position("russian", "W:WKe1,h2,g1:BKd8,a7,b8");
    assert_true(find_idle_line(&six, 120, 25));
    assert_drawn(&six, "same-material");
}

static void one_piece_each_draws_at_once(void **state)
{
    (void)state;
    assert_ending("turkish", "W:WKa1:Bh7", "", DMK_NOBODY, "one-each");
    assert_ending("frisian", "W:WK47:BK1", "", DMK_NOBODY, "one-each");
    assert_goes_on("frisian", "W:WK46:BK23");
    assert_goes_on("frisian", "W:WK46:BK5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_with_no_move_loses),
        cmocka_unit_test(other_goals_win_otherwise),
        cmocka_unit_test(a_third_repetition_draws),
        cmocka_unit_test(each_count_draws_on_its_last_move),
        cmocka_unit_test(a_move_of_a_man_restarts_the_count_of_king_moves),
        cmocka_unit_test(a_crowning_does_not_restart_the_count_against_a_lone_king),
        cmocka_unit_test(unchanged_material_draws_in_russian),
        cmocka_unit_test(one_piece_each_draws_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
