/* The endgame tables, against the rules and the search. An argument picks one variant. */
#include "draughts/endgames/table.h"
#include "games/catalogue.h"
#include "search/engine.h"
#include "support/testing.h"

enum { SAMPLES = 80, SEARCH_DEPTH = 10, LONGEST_GAME = 1000 };

struct trial {
    struct endgames *tables;
    const struct oracle *oracle;
    struct engine *engine;
    struct random random;
    struct move_list legal;
};

static struct position random_position(struct trial *trial)
{
    struct position position = test_position(trial->tables->game->name, NULL);
    for (;;) {
        const int number = random_below(&trial->random, MATERIALS);
        const size_t count = trial->tables->slices[number].count;
        if (count > 0 &&
            endgames_board(trial->tables, endgames_material(number),
                           random_next(&trial->random) % count,
                           draughts_edit_board(&position.setup)) &&
            position_outcome(&position, 1).ending == NULL) {
            return position;
        }
    }
}

static enum known_result probe(const struct trial *trial, const struct position *position)
{
    return trial->oracle->probe(trial->oracle, draughts_board(&position->setup));
}

/* A search without tables that finds the end of the game must find what they say. */
static void check_against_search(struct trial *trial)
{
    int proved = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const struct position position = random_position(trial);
        const struct search_request request = {&position,
                                               .limits = {.depth = SEARCH_DEPTH, .nodes = 5000}};
        struct report report;
        assert_ok(engine_search(trial->engine, &request, &report, NULL), NULL);
        const int score = report.lines[0].score;
        const enum known_result known = probe(trial, &position);
        if (score_is_mate(score) && known != NOT_KNOWN) {
            assert_int_equal(known, score > 0 ? KNOWN_WIN : KNOWN_LOSS);
            proved++;
        }
    }
    assert_in_range(proved, SAMPLES / 10, SAMPLES);
}

/* The winner plays any move that the tables allow, and the loser mostly holds out longest. */
static struct move choose_move(struct trial *trial, const struct position *position,
                               struct history history)
{
    struct move_list *legal = &trial->legal;
    assert_ok(position_moves(position, legal, NULL), NULL);
    const enum known_result known = trial->oracle->narrow(trial->oracle, position, history, legal);
    assert_true(known == probe(trial, position) || known == KNOWN_DRAW);

    const struct draughts_board *board = draughts_board(&position->setup);
    const unsigned rules = endgames_counting_rules(trial->tables->variant, board);
    const endgame_entry entry = trial->tables->entries[endgames_index(trial->tables, board)];
    for (size_t i = 0; known == KNOWN_LOSS && i < legal->count; i++) {
        if (endgames_after_move(trial->tables, board, rules, legal->moves[i]) == entry &&
            random_below(&trial->random, 8) != 0) {
            return legal->moves[i];
        }
    }
    return legal->moves[random_below(&trial->random, (int)legal->count)];
}

static dmk_colour winner_by_tables(struct trial *trial, struct position position)
{
    uint64_t keys[LONGEST_GAME];
    for (size_t ply = 0; ply < LONGEST_GAME; ply++) {
        const struct history history = {keys, ply};
        keys[ply] = position_key(&position);
        const struct outcome outcome =
            position_outcome(&position, history_occurrences(history, keys[ply]));
        if (outcome.ending != NULL) {
            return outcome.winner;
        }
        position_play(&position, choose_move(trial, &position, history));
    }
    fail_because("the game does not end");
}

/* The rules, with all their counts, must give the result that was foreseen. */
static void check_by_playing_out(struct trial *trial)
{
    static const dmk_colour winners[] = {
        [KNOWN_WIN] = DMK_WHITE, [KNOWN_LOSS] = DMK_BLACK, [KNOWN_DRAW] = DMK_NOBODY};
    int known_count = 0;
    for (int i = 0; i < 10 * SAMPLES; i++) {
        const struct position position = random_position(trial);
        const enum known_result known = probe(trial, &position);
        if (known != NOT_KNOWN) {
            assert_int_equal(winner_by_tables(trial, position), winners[known]);
            known_count++;
        }
    }
    assert_in_range(known_count, 9 * SAMPLES, 10 * SAMPLES);
}

static struct trial open_trial(const char *game, int pieces)
{
    struct trial trial = {.random = {1}};
    assert_ok(endgames_solve(&trial.tables, test_settings(game).game, pieces,
                             (struct endgames_watcher){0}, NULL),
              NULL);
    trial.oracle = endgames_oracle(trial.tables);
    assert_ok(engine_create(&trial.engine, NULL), NULL);
    assert_ok(engine_set_hash(trial.engine, 1, NULL), NULL);
    return trial;
}

static void close_trial(struct trial *trial)
{
    engine_destroy(trial->engine);
    endgames_free(trial->tables);
    move_list_free(&trial->legal);
}

static void tables_agree_with_search_and_rules(void **state)
{
    /* Some draw rules only count with four pieces, but sanitizers take too long over those. */
    struct trial trial = open_trial(*state, DAMOKU_SANITIZED ? 3 : USUAL_ENDGAME_PIECES);
    check_against_search(&trial);
    check_by_playing_out(&trial);
    close_trial(&trial);
}

static void a_count_that_has_run_too_far_spoils_a_win(void **state)
{
    (void)state;
    struct trial trial = open_trial("english", 3);
    struct position position = test_position("english", "W:WK29,K30:BK1");
    assert_int_equal(probe(&trial, &position), KNOWN_WIN);
    for (int round = 0; round < 18; round++) {
        test_play(&position, "29-25 1-5 25-29 5-1");
    }
    assert_int_equal(probe(&trial, &position), NOT_KNOWN);
    close_trial(&trial);
}

static void a_search_sees_into_the_tables(void **state)
{
    (void)state;
    struct trial trial = open_trial("english", 3);
    const struct position position = test_position("english", "W:WK29,K30:BK1,25");
    const struct search_request request = {&position, .limits.depth = 2};
    struct report report;
    engine_set_oracle(trial.engine, trial.oracle);
    assert_ok(engine_search(trial.engine, &request, &report, NULL), NULL);
    assert_int_equal(report.lines[0].score, known_result_score(KNOWN_WIN, 1));
    close_trial(&trial);
}

static struct report analyse_every_move(struct trial *trial, const struct position *position)
{
    const struct search_request request = {position, .limits.depth = 4, .lines = MAX_LINES};
    struct report report;
    engine_set_oracle(trial->engine, trial->oracle);
    assert_ok(engine_search(trial->engine, &request, &report, NULL), NULL);
    return report;
}

static void several_lines_put_the_quickest_win_first(void **state)
{
    (void)state;
    struct trial trial = open_trial("english", 3);
    const struct position position = test_position("english", "W:WK11,K30:BK4");
    const struct report report = analyse_every_move(&trial, &position);
    assert_int_equal(report.lines[0].score, score_win_at(3));
    assert_int_equal(report.lines[0].line.length, 3);
    close_trial(&trial);
}

static void several_lines_give_each_move_its_own_result(void **state)
{
    (void)state;
    struct trial trial = open_trial("english", 3);
    int mixed = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const struct position position = random_position(&trial);
        const struct report report = analyse_every_move(&trial, &position);
        for (int rank = 0; rank < report.line_count; rank++) {
            const int score = report.lines[rank].score;
            struct position after = position;
            position_play(&after, report.lines[rank].line.moves[0]);
            if (!score_is_mate(score)) {
                assert_int_equal(-score, known_result_score(probe(&trial, &after), MAX_PLY));
            }
            assert_true(rank == 0 || score <= report.lines[rank - 1].score);
        }
        mixed += report.lines[0].score > 0 && report.lines[report.line_count - 1].score <= 0;
    }
    assert_true(mixed > 0);
    close_trial(&trial);
}

#define FOR_GAME(name)                                                                             \
    {                                                                                              \
        name, tables_agree_with_search_and_rules, .initial_state = (char[])                        \
        {                                                                                          \
            name                                                                                   \
        }                                                                                          \
    }

int main(int argc, char **argv)
{
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    const struct CMUnitTest tests[] = {
        FOR_GAME("english"),
        FOR_GAME("russian"),
        FOR_GAME("brazilian"),
        FOR_GAME("italian"),
        FOR_GAME("spanish"),
        FOR_GAME("international"),
        cmocka_unit_test(a_count_that_has_run_too_far_spoils_a_win),
        cmocka_unit_test(a_search_sees_into_the_tables),
        cmocka_unit_test(several_lines_put_the_quickest_win_first),
        cmocka_unit_test(several_lines_give_each_move_its_own_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
