#include "chess/engine/exchange.h"
#include "chess/legal.h"
#include "chess/searcher.h"
#include "positions.h"
#include "search/engine.h"

enum { NODES = 20000, LONGEST_GAME = 100 };

struct result {
    struct scored_line best;
    uint64_t nodes;
};

static struct result search_on(struct engine *engine, const struct search_request *request)
{
    struct report report;
    struct fault fault;
    assert_ok(engine_search(engine, request, &report, &fault), &fault);
    return (struct result){report.lines[0], report.nodes};
}

static struct engine *small_engine(void)
{
    struct engine *engine = NULL;
    assert_ok(engine_create(&engine, NULL), NULL);
    assert_ok(engine_set_hash(engine, 1, NULL), NULL);
    return engine;
}

static struct result search_afresh(struct search_request request)
{
    struct engine *engine = small_engine();
    const struct result result = search_on(engine, &request);
    engine_destroy(engine);
    return result;
}

/* Searches the position after `moves`, with those before it as its history. */
static struct scored_line best_after(const char *fen, const char *moves, struct position *position)
{
    uint64_t keys[LONGEST_GAME];
    struct history history = {keys, 0};
    *position = chess(fen);
    for (struct span rest = span_of(moves); rest.length > 0;) {
        struct move move;
        assert_ok(position_read_move(position, span_take_word(&rest), NULL, &move, NULL), NULL);
        keys[history.count++] = position_key(position);
        position_play(position, move);
    }
    const struct search_request request = {
        .position = position, .history = history, .limits.nodes = NODES};
    return search_afresh(request).best;
}

/* Returns the score. */
static int assert_plays(const char *fen, const char *moves, const char *expected)
{
    struct position position;
    const struct scored_line best = best_after(fen, moves, &position);
    assert_string_equal(position_move_text(&position, best.line.moves[0], NOTATION_STANDARD).text,
                        expected);
    return best.score;
}

static void a_mate_comes_with_its_whole_line(void **state)
{
    (void)state;
    static const struct {
        const char *fen;
        int moves;
    } cases[] = {
        {"6k1/5ppp/8/8/8/8/8/1R4K1 w - - 99 80", 1},
        {"k7/8/2K5/8/8/8/8/7R", 2},
        {"k7/8/1K6/8/8/8/8/7R b", -1},
        {"r6k/6pp/8/6N1/8/1Q6/6PP/7K", 4},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct position position;
        const struct scored_line best = best_after(cases[i].fen, "", &position);
        assert_int_equal(score_mate_moves(best.score), cases[i].moves);
        assert_int_equal(best.line.length, score_mate_plies(best.score));
        for (int ply = 0; ply < best.line.length; ply++) {
            assert_true(
                move_is_legal(board_of(&position.setup), move_narrow(best.line.moves[ply])));
            position_play(&position, best.line.moves[ply]);
        }
        assert_string_equal(position_outcome(&position, 1).ending->code, "checkmate");
    }
}

static void underpromotes_rather_than_stalemate(void **state)
{
    (void)state;
    assert_plays("8/k1P5/8/1K6/8/8/8/8", "", "c8=R");
}

static void gives_up_its_last_piece_for_stalemate(void **state)
{
    (void)state;
    assert_int_equal(assert_plays("7k/7p/7P/8/6R1/8/r4q2/7K", "", "Rg8+"), SCORE_DRAW);
}

static void saves_itself_by_perpetual_check(void **state)
{
    (void)state;
    assert_int_equal(assert_plays("6k1/6p1/8/7Q/8/1q6/rr4PP/7K", "", "Qe8+"), SCORE_DRAW);
}

static void counts_the_repetitions_of_the_game(void **state)
{
    (void)state;
    const char *fen = "6nk/8/8/8/8/8/8/K2Q4";
    assert_int_equal(assert_plays(fen, "Qd2 Nf6 Qd1 Ng8 Qd2 Nf6 Qd1", "Ng8"), SCORE_DRAW);
    struct position position;
    assert_true(best_after(fen, "Qd2 Nf6 Qd1", &position).score < -300);
}

static void moves_a_pawn_before_the_fifty_moves_are_up(void **state)
{
    (void)state;
    assert_true(assert_plays("8/8/4k3/8/8/P7/8/K2R4 w - - 99 90", "", "a4") > 300);
}

static void a_crowd_of_queens_does_not_stall_the_first_iteration(void **state)
{
    (void)state;
    enum { STALLED = 5 * NODES }; /* well clear of what one network or another takes */
    static const char *const fens[] = {
        "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR",
        "qqqqkqqq/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQKQQQ",
        "1QqQqQq1/r6Q/Q6q/q6Q/B2q4/q6Q/k6K/1qQ1QqRb",
    };
    for (int i = 0; i < COUNT_OF(fens); i++) {
        const struct position position = chess(fens[i]);
        const struct search_request request = {.position = &position,
                                               .limits = {.depth = 1, .nodes = STALLED}};
        assert_true(search_afresh(request).nodes < STALLED);
    }
}

static void assert_mates_in_play(const char *fen)
{
    struct engine *engine = small_engine();
    struct position position = chess(fen);
    uint64_t keys[LONGEST_GAME];
    struct search_request request = {
        .position = &position, .history.keys = keys, .limits.nodes = NODES / 4};
    while (position_outcome(&position, 1).ending == NULL) {
        assert_true(request.history.count < LONGEST_GAME);
        const struct move move = search_on(engine, &request).best.line.moves[0];
        keys[request.history.count++] = position_key(&position);
        position_play(&position, move);
    }
    engine_destroy(engine);
    assert_int_equal(position_outcome(&position, 1).winner, DMK_WHITE);
}

static void mates_a_lone_king(void **state)
{
    (void)state;
    assert_mates_in_play("8/8/8/4k3/8/8/8/KQ6");
    assert_mates_in_play("8/8/8/4k3/8/8/8/KR6");
}

static void assert_same_result(const struct result *first, const struct result *second)
{
    assert_int_equal(first->nodes, second->nodes);
    assert_int_equal(first->best.score, second->best.score);
    assert_int_equal(first->best.line.length, second->best.line.length);
    assert_memory_equal(first->best.line.moves, second->best.line.moves,
                        (size_t)first->best.line.length * sizeof(struct move));
}

static void a_search_repeats_once_the_last_is_forgotten(void **state)
{
    (void)state;
    const struct position position = chess(KIWIPETE);
    const struct search_request request = {.position = &position, .limits.soft_nodes = NODES};
    struct engine *engine = small_engine();
    const struct result first = search_on(engine, &request);
    engine_forget(engine);
    const struct result second = search_on(engine, &request);
    engine_destroy(engine);
    assert_same_result(&first, &second);
}

static void *create_portable(const struct game *game)
{
    (void)game;
    return chess_create_worker(&chess_portable_kernel);
}

static void both_kernels_search_alike(void **state)
{
    (void)state;
    struct searcher portable_searcher = chess_searcher;
    portable_searcher.create = create_portable;
    struct game portable_game = *test_settings("chess").game;
    portable_game.searcher = &portable_searcher;

    for (const char *const *fen = chess_bench_positions; *fen != NULL; fen++) {
        struct position position = chess(*fen);
        const struct search_request request = {.position = &position,
                                               .limits.soft_nodes = NODES / 2};
        const struct result best = search_afresh(request);
        position.setup.game = &portable_game;
        const struct result portable = search_afresh(request);
        assert_same_result(&best, &portable);
    }
}

static void a_weak_level_sometimes_overlooks_a_reply(void **state)
{
    (void)state;
    const struct position position = chess("6k1/5ppp/4p3/3p4/8/8/5PPP/3Q2K1");
    const struct move blunder = test_move(&position, "Qxd5");
    int blunders = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        const struct search_request request = {.position = &position, .level = 1, .seed = seed};
        const struct scored_line best = search_afresh(request).best;
        blunders += move_equals(best.line.moves[0], blunder);
    }
    assert_in_range(blunders, 1, 39);
}

static void exchanges_are_valued_exactly(void **state)
{
    (void)state;
    static const struct {
        const char *fen;
        const char *move;
        int gain;
    } cases[] = {
        {"4k3/8/8/3p4/8/8/8/3RK3", "Rxd5", 100},
        {"4k3/8/4p3/3p4/8/8/8/3RK3", "Rxd5", -400},
        {"3rk3/8/8/3p4/8/8/3R4/3RK3", "Rxd5", 100},
        {"3rk3/3r4/8/3p4/8/8/3R4/3RK3", "Rxd5", -400},
        {"8/8/4k3/3p4/8/8/3R4/3RK3", "Rxd5", 100},
        {"3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "exd6", 100},
        {"7r/P6k/8/8/8/8/8/4K3", "a8=Q", -100},
        {"4k3/8/4p3/8/8/2N5/8/4K3", "Nd5", -325},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct position position = chess(cases[i].fen);
        const chess_move move = move_narrow(test_move(&position, cases[i].move));
        assert_true(exchange_gains(board_of(&position.setup), move, cases[i].gain));
        assert_false(exchange_gains(board_of(&position.setup), move, cases[i].gain + 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mate_comes_with_its_whole_line),
        cmocka_unit_test(underpromotes_rather_than_stalemate),
        cmocka_unit_test(gives_up_its_last_piece_for_stalemate),
        cmocka_unit_test(saves_itself_by_perpetual_check),
        cmocka_unit_test(counts_the_repetitions_of_the_game),
        cmocka_unit_test(moves_a_pawn_before_the_fifty_moves_are_up),
        cmocka_unit_test(a_crowd_of_queens_does_not_stall_the_first_iteration),
        cmocka_unit_test(mates_a_lone_king),
        cmocka_unit_test(a_search_repeats_once_the_last_is_forgotten),
        cmocka_unit_test(both_kernels_search_alike),
        cmocka_unit_test(a_weak_level_sometimes_overlooks_a_reply),
        cmocka_unit_test(exchanges_are_valued_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
