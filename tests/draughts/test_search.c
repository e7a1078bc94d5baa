/* The engine, in every variant. */
#include "base/random.h"
#include "games/catalogue.h"
#include "search/engine.h"
#include "support/testing.h"

/* Scores depend on the weights, so a clear lead is only asked to be this large. */
enum { HALF_A_MAN = 50 };

enum { LONGEST_GAME = 1000 };

static int create_engine(void **state)
{
    struct engine *engine = NULL;
    assert_ok(engine_create(&engine, NULL), NULL);
    assert_ok(engine_set_hash(engine, 1, NULL), NULL);
    *state = engine;
    return 0;
}

static int destroy_engine(void **state)
{
    engine_destroy(*state);
    return 0;
}

static struct report search(struct engine *engine, struct search_request request)
{
    struct report report;
    struct fault fault;
    assert_ok(engine_search(engine, &request, &report, &fault), &fault);
    return report;
}

static struct report search_afresh(struct engine *engine, const struct position *position,
                                   struct limits limits)
{
    engine_forget(engine);
    return search(engine, (struct search_request){.position = position, .limits = limits});
}

static void assert_best_move(const struct position *position, struct report report,
                             const char *expected)
{
    const struct move best = report_best_move(&report);
    assert_string_equal(position_move_text(position, best, NOTATION_CANONICAL).text, expected);
}

static void finds_shots(void **state)
{
    static const struct {
        const char *game;
        const char *opening;
        const char *shot;
    } shots[] = {
        {"international", "32-28 18-23 37-32", "23-29"},
        {"international", "33-28 18-22 39-33", "22-27"},
    };
    for (int i = 0; i < COUNT_OF(shots); i++) {
        struct position position = test_position(shots[i].game, NULL);
        test_play(&position, shots[i].opening);
        const struct report report = search_afresh(*state, &position, (struct limits){.depth = 5});
        assert_best_move(&position, report, shots[i].shot);
        assert_true(report.lines[0].score > HALF_A_MAN);
    }
}

static void a_win_comes_with_its_whole_line(void **state)
{
    static const char *const wins[][2] = {
        {"international", "W:WK46,K47:B36"}, {"english", "W:WK14,K15:BK1"},
        {"turkish", "W:WKa1,Kb2:Bh5"},       {"canadian", "W:WK67,K70:B31"},
        {"antidraughts", "W:W32,37:B17,2"},  {"breakthrough", "W:W21,45:B15,20"},
    };
    for (int i = 0; i < COUNT_OF(wins); i++) {
        struct position position = test_position(wins[i][0], wins[i][1]);
        const struct scored_line *best =
            search_afresh(*state, &position, (struct limits){.nodes = 200000}).lines;
        if (best->score != score_win_at(best->line.length)) {
            fail_because("%s scores %d in %d plies", wins[i][0], best->score, best->line.length);
        }
        for (int ply = 0; ply < best->line.length; ply++) {
            assert_null(position_outcome(&position, 1).ending);
            position_play(&position, best->line.moves[ply]);
        }
        assert_int_equal(position_outcome(&position, 1).winner, DMK_WHITE);
    }
}

static struct move random_move(const struct position *position, struct random *random)
{
    struct move_list legal = {0};
    assert_ok(position_moves(position, &legal, NULL), NULL);
    const struct move move = legal.moves[random_below(random, (int)legal.count)];
    move_list_free(&legal);
    return move;
}

/* Each colour searches this many nodes a move, or with 0 moves at random. */
static dmk_colour winner_of_game(struct engine *engine, struct position position,
                                 uint64_t white_nodes, uint64_t black_nodes)
{
    uint64_t keys[LONGEST_GAME];
    struct random random = {1};
    engine_forget(engine);
    for (size_t ply = 0; ply < LONGEST_GAME; ply++) {
        const struct history history = {keys, ply};
        keys[ply] = position_key(&position);
        const struct outcome outcome =
            position_outcome(&position, history_occurrences(history, keys[ply]));
        if (outcome.ending != NULL) {
            return outcome.winner;
        }
        const bool white = position_turn(&position).colour == DMK_WHITE;
        const struct search_request request = {&position, history,
                                               .limits.nodes = white ? white_nodes : black_nodes};
        if (request.limits.nodes == 0) {
            position_play(&position, random_move(&position, &random));
        } else {
            const struct report report = search(engine, request);
            position_play(&position, report_best_move(&report));
        }
    }
    fail_because("the game does not end");
}

static void beats_a_random_mover_in_every_variant(void **state)
{
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        if (strcmp(game->family, "draughts") == 0 &&
            winner_of_game(*state, test_position(game->name, NULL), 3000, 0) != DMK_WHITE) {
            fail_because("no win in %s", game->name);
        }
    }
}

/* The Russian trap must be sprung within 15 moves, which a much shorter search sometimes misses. */
static void finishes_won_endings_of_kings(void **state)
{
    static const char *const endings[][2] = {
        {"english", "W:WK29,K30:BK1"},      {"italian", "W:WK29,K30,K31:BK4"},
        {"russian", "W:WKa1,Kc1,Ke1:BKb8"}, {"international", "W:WK46,K47,K48,K49,K50:BK1"},
        {"frisian", "W:WK47,K48,K49:BK1"},
    };
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const struct position position = test_position(endings[i][0], endings[i][1]);
        if (winner_of_game(*state, position, 200000, 5000) != DMK_WHITE) {
            fail_because("no win in %s", endings[i][0]);
        }
    }
}

static void the_loser_takes_a_third_repetition(void **state)
{
    struct position position = test_position("english", "W:WK29,K30,K31:BK1");
    static const char *const moves[] = {"29-25", "1-5", "25-29", "5-1", "29-25", "1-5", "25-29"};
    uint64_t keys[COUNT_OF(moves)];
    for (int i = 0; i < COUNT_OF(moves); i++) {
        keys[i] = position_key(&position);
        test_play(&position, moves[i]);
    }
    const struct limits limits = {.depth = 6};
    assert_true(search_afresh(*state, &position, limits).lines[0].score < -HALF_A_MAN);
    engine_forget(*state);
    const struct report report = search(
        *state, (struct search_request){&position, {keys, COUNT_OF(keys)}, .limits = limits});
    assert_best_move(&position, report, "5-1");
    assert_int_equal(report.lines[0].score, SCORE_DRAW);
}

static void sees_a_draw_by_rule_coming(void **state)
{
    const struct position position = test_position("english", "W:WK29,K30,K31:BK1");
    struct position late = position;
    for (int round = 0; round < 19; round++) {
        test_play(&late, "29-25 1-5 25-29 5-1");
    }
    const struct limits limits = {.depth = 4};
    assert_true(search_afresh(*state, &position, limits).lines[0].score > HALF_A_MAN);
    assert_int_equal(search_afresh(*state, &late, limits).lines[0].score, SCORE_DRAW);
}

static void a_search_can_be_repeated(void **state)
{
    const struct position position = test_position("russian", NULL);
    const struct position other = test_position("frisian", NULL);
    const struct limits limits = {.depth = 9};
    const struct report first = search_afresh(*state, &position, limits);
    const struct scored_line line = first.lines[0];
    search_afresh(*state, &other, (struct limits){.depth = 5});
    const struct report second = search_afresh(*state, &position, limits);
    assert_int_equal(second.nodes, first.nodes);
    assert_int_equal(second.lines[0].score, line.score);
    assert_memory_equal(second.lines[0].line.moves, line.line.moves,
                        (size_t)line.line.length * sizeof(struct move));
}

static void a_weak_level_sometimes_misses_a_shot(void **state)
{
    struct position position = test_position("international", NULL);
    test_play(&position, "32-28 18-23 37-32");
    const struct move shot = test_move(&position, "23-29");
    int found = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        engine_forget(*state);
        const struct report report =
            search(*state, (struct search_request){&position, .level = 5, .seed = seed});
        found += move_equals(report_best_move(&report), shot);
    }
    assert_in_range(found, 1, 39);
}

/* Plays a game between weak levels, and returns how many wins they claimed on the way. */
static int check_claimed_wins(struct engine *engine, uint64_t seed)
{
    struct position position = test_position("english", NULL);
    int claims = 0;
    for (int ply = 0; ply < LONGEST_GAME && position_outcome(&position, 1).ending == NULL; ply++) {
        engine_forget(engine);
        const struct report weak =
            search(engine, (struct search_request){&position, .level = 3 + ply % 3, .seed = seed});
        const struct move chosen = report_best_move(&weak);
        if (weak.lines[0].score >= SCORE_DECISIVE) {
            const struct report full =
                search_afresh(engine, &position, (struct limits){.nodes = 300000});
            assert_true(full.lines[0].score >= SCORE_DECISIVE);
            claims++;
        }
        position_play(&position, chosen);
    }
    return claims;
}

static void what_a_weak_level_overlooks_proves_no_win(void **state)
{
    int claims = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        claims += check_claimed_wins(*state, seed);
    }
    assert_true(claims > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_shots),
        cmocka_unit_test(a_win_comes_with_its_whole_line),
        cmocka_unit_test(beats_a_random_mover_in_every_variant),
        cmocka_unit_test(finishes_won_endings_of_kings),
        cmocka_unit_test(the_loser_takes_a_third_repetition),
        cmocka_unit_test(sees_a_draw_by_rule_coming),
        cmocka_unit_test(a_search_can_be_repeated),
        cmocka_unit_test(a_weak_level_sometimes_misses_a_shot),
        cmocka_unit_test(what_a_weak_level_overlooks_proves_no_win),
    };
    return cmocka_run_group_tests(tests, create_engine, destroy_engine);
}
