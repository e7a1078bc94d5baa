#include "games.h"

static void a_refused_move_changes_nothing(void **state)
{
    (void)state;
    dmk_game *game = game_after("chess", "e4 e5 d3 Bb4 Nc3 a6");
    const uint64_t key = dmk_board_key(dmk_game_board(game));
    dmk_error error;
    assert_int_equal(dmk_game_play(game, "Nd5", &error), DMK_ILLEGAL_MOVE);
    assert_contains(error.message, "the knight on c3 is pinned to your king");
    assert_true(dmk_board_key(dmk_game_board(game)) == key);
    dmk_game_free(game);
}

static void a_game_ends_and_is_taken_back(void **state)
{
    (void)state;
    dmk_game *game = game_after("chess", "f3 e5 g4 Qh4");
    assert_string_equal(dmk_game_ending(game), "checkmate");
    assert_int_equal(dmk_game_winner(game), DMK_BLACK);
    assert_int_equal(dmk_game_play(game, "a3", NULL), DMK_GAME_OVER);

    dmk_moves *played = NULL;
    assert_int_equal(dmk_game_played_moves(game, DMK_STANDARD, &played, NULL), DMK_OK);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(dmk_game_undo(game, NULL), DMK_OK);
    }
    assert_int_equal(dmk_game_undo(game, NULL), DMK_REFUSED);
    assert_null(dmk_game_ending(game));
    assert_string_equal(dmk_moves_at(played, 3), "Qh4#");
    assert_null(dmk_moves_at(played, 4));
    dmk_moves_free(played);
    dmk_game_free(game);
}

static void a_repetition_is_claimed(void **state)
{
    (void)state;
    dmk_game *game = game_after("chess", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_int_equal(dmk_game_claim_draw(game, NULL), DMK_REFUSED);
    assert_int_equal(dmk_game_play(game, "Ng8", NULL), DMK_OK);
    assert_string_equal(dmk_game_claimable(game), "repetition");
    assert_int_equal(dmk_game_claim_draw(game, NULL), DMK_OK);
    assert_string_equal(dmk_game_ending(game), "repetition");
    assert_int_equal(dmk_game_undo(game, NULL), DMK_OK);
    assert_null(dmk_game_ending(game));
    dmk_game_free(game);
}

static long count_leaves(dmk_game *game, int depth)
{
    dmk_moves *moves = NULL;
    assert_int_equal(dmk_game_legal_moves(game, DMK_CANONICAL, &moves, NULL), DMK_OK);
    long leaves = depth == 1 ? dmk_moves_count(moves) : 0;
    for (int i = 0; depth > 1 && i < dmk_moves_count(moves); i++) {
        assert_int_equal(dmk_game_play(game, dmk_moves_at(moves, i), NULL), DMK_OK);
        leaves += count_leaves(game, depth - 1);
        assert_int_equal(dmk_game_undo(game, NULL), DMK_OK);
    }
    dmk_moves_free(moves);
    return leaves;
}

static void a_caller_can_walk_the_tree(void **state)
{
    (void)state;
    dmk_game *game = game_after("checkers", "");
    assert_int_equal(count_leaves(game, 5), 7361);
    dmk_game_free(game);
}

static int love_the_corner(const dmk_board *board, void *context)
{
    ++*(int *)context;
    return dmk_board_get(board, dmk_board_cell_named(board, "h4")) == 'P' ? 1000000 : 0;
}

static void minimax_takes_the_callers_evaluation(void **state)
{
    (void)state;
    dmk_game *game = game_after("chess", "");
    int calls = 0;
    dmk_minimax minimax = {
        .size = sizeof minimax, .depth = 2, .evaluate = love_the_corner, .context = &calls};
    dmk_result result = {.size = sizeof result};
    assert_int_equal(dmk_game_minimax(game, &minimax, &result, NULL), DMK_OK);
    assert_string_equal(result.best, "h2h4");
    assert_int_equal(result.mate, 0);
    assert_int_equal(calls, 400);
    assert_int_equal(result.nodes, 1 + 20 + 400);

    minimax.size = 0;
    assert_int_equal(dmk_game_minimax(game, &minimax, &result, NULL), DMK_BAD_ARGUMENT);
    dmk_game_free(game);
}

static bool go_on_twice(const dmk_result *so_far, void *calls)
{
    assert_null(so_far);
    return ++*(int *)calls <= 2;
}

static void minimax_can_be_cancelled(void **state)
{
    (void)state;
    dmk_game *game = game_after("chess", "");
    int calls = 0;
    const dmk_minimax minimax = {
        .size = sizeof minimax, .depth = 30, .context = &calls, .progress = go_on_twice};
    dmk_result result = {.size = sizeof result};
    assert_int_equal(dmk_game_minimax(game, &minimax, &result, NULL), DMK_REFUSED);
    assert_int_equal(calls, 3);
    dmk_game_free(game);
}

static void the_engine_finds_a_mate_and_obeys_a_stop(void **state)
{
    (void)state;
    dmk_game *game = game_after("chess", "f3 e5 g4");
    dmk_engine *engine = NULL;
    assert_int_equal(dmk_engine_new(1, 1, &engine, NULL), DMK_OK);
    dmk_search search = {.size = sizeof search, .depth = 4};
    dmk_result result = {.size = sizeof result};
    dmk_moves *line = NULL;
    assert_int_equal(dmk_engine_search(engine, game, &search, &result, &line, NULL), DMK_OK);
    assert_int_equal(result.mate, 1);
    assert_string_equal(dmk_moves_at(line, 0), "d8h4");
    dmk_moves_free(line);

    assert_int_equal(dmk_game_undo(game, NULL), DMK_OK);
    search.depth = 100;
    dmk_engine_stop(engine);
    assert_int_equal(dmk_engine_search(engine, game, &search, &result, NULL, NULL), DMK_OK);
    assert_int_equal(result.depth, 1);
    dmk_engine_free(engine);
    dmk_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_move_changes_nothing),
        cmocka_unit_test(a_game_ends_and_is_taken_back),
        cmocka_unit_test(a_repetition_is_claimed),
        cmocka_unit_test(a_caller_can_walk_the_tree),
        cmocka_unit_test(minimax_takes_the_callers_evaluation),
        cmocka_unit_test(minimax_can_be_cancelled),
        cmocka_unit_test(the_engine_finds_a_mate_and_obeys_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
