/* Games as arrays, one at a time and in batches. */
#include <stdlib.h>

#include "games.h"

enum { GAMES = 6, PLIES = 260, MOST_ACTIONS = 72 * 72, MOST_OBSERVATION = 7 * 22 * 22 };

struct arrays {
    dmk_arrays all;
    dmk_shape shape;
    size_t bytes; /* of one observation */
    int64_t *actions;
};

static struct arrays arrays_for(const dmk_batch *batch, size_t count)
{
    dmk_game *game = NULL;
    dmk_shape shape = {.size = sizeof shape};
    assert_works(dmk_batch_game(batch, 0, &game, NULL));
    assert_works(dmk_game_shape(game, &shape, NULL));
    dmk_game_free(game);
    const size_t bytes = (size_t)shape.planes * (size_t)shape.rows * (size_t)shape.columns;
    return (struct arrays){{sizeof(dmk_arrays), malloc(count * bytes),
                            malloc(count * (size_t)shape.actions), malloc(count),
                            malloc(count * sizeof(float)), malloc(count)},
                           shape,
                           bytes,
                           malloc(count * sizeof(int64_t))};
}

static void arrays_free(struct arrays *arrays)
{
    free(arrays->all.observations);
    free(arrays->all.masks);
    free(arrays->all.seats);
    free(arrays->all.rewards);
    free(arrays->all.done);
    free(arrays->actions);
}

static dmk_batch *batch_of(const char *name, const char *options, const char *position, int count,
                           int threads)
{
    dmk_batch *batch = NULL;
    const dmk_start start = {sizeof start, name, options, position, NULL};
    assert_works(dmk_batch_new(&start, count, threads, &batch, NULL));
    return batch;
}

/* The mask has exactly the legal moves, each under a number of its own. */
static void check_numbers(const dmk_game *game, const uint8_t *mask, int actions, bool tries_all)
{
    static dmk_move moves[MOST_MOVES];
    const int count = dmk_game_list(game, moves, MOST_MOVES);
    for (int i = 0; i < count; i++) {
        int action = -1;
        dmk_move again;
        assert_works(dmk_game_action_of(game, &moves[i], &action, NULL));
        assert_int_equal(mask[action], 1);
        assert_works(dmk_game_move_of(game, action, &again, NULL));
        assert_memory_equal(&again, &moves[i], sizeof again);
    }
    int marked = 0;
    for (int action = 0; action < actions; action++) {
        dmk_move move;
        marked += mask[action];
        if (tries_all && mask[action] == 0) {
            assert_int_equal(dmk_game_move_of(game, action, &move, NULL), DMK_ILLEGAL_MOVE);
        }
    }
    assert_int_equal(marked, count);
}

static void check_view(const dmk_game *game, const struct arrays *arrays, size_t index,
                       bool tries_all)
{
    uint8_t observation[MOST_OBSERVATION];
    uint8_t mask[MOST_ACTIONS];
    const size_t actions = (size_t)arrays->shape.actions;
    memset(observation, 7, sizeof observation);
    assert_works(dmk_game_observe(game, observation, mask, NULL));
    assert_memory_equal(observation, &arrays->all.observations[index * arrays->bytes],
                        arrays->bytes);
    assert_memory_equal(mask, &arrays->all.masks[index * actions], actions);
    assert_int_equal(arrays->all.seats[index], dmk_game_seat(game));
    uint8_t bits = 0;
    for (size_t i = 0; i < arrays->bytes; i++) {
        bits |= observation[i];
    }
    assert_true(bits <= 1);
    check_numbers(game, mask, (int)actions, tries_all);
}

/* Plays the batch's action in an ordinary game, and returns whether that is over. */
static bool follow_step(dmk_game *game, const struct arrays *arrays, size_t index)
{
    dmk_move move;
    const int seat = dmk_game_seat(game);
    assert_works(dmk_game_move_of(game, (int)arrays->actions[index], &move, NULL));
    assert_works(dmk_game_make(game, &move, NULL));
    if (dmk_game_claimable(game) != NULL) {
        assert_works(dmk_game_claim_draw(game, NULL));
    }
    const dmk_colour winner = dmk_game_winner(game);
    const int reward = winner == DMK_NOBODY                         ? 0
                       : winner == dmk_game_seat_colour(game, seat) ? 1
                                                                    : -1;
    assert_int_equal((int)arrays->all.rewards[index], reward);
    assert_int_equal(arrays->all.done[index], dmk_game_ending(game) != NULL);
    return arrays->all.done[index];
}

/* Returns how many games ended. */
static int play_beside_games(const char *name, const char *options, const char *position)
{
    dmk_batch *batch = batch_of(name, options, position, GAMES, 1);
    struct arrays arrays = arrays_for(batch, GAMES);
    dmk_game *games[GAMES] = {0};
    int ended = 0;
    assert_works(dmk_batch_reset(batch, &arrays.all, NULL));
    for (int ply = 0; ply < PLIES || (ended == 0 && ply < 10 * PLIES); ply++) {
        for (int i = 0; i < GAMES; i++) {
            if (games[i] == NULL) {
                assert_works(dmk_batch_game(batch, i, &games[i], NULL));
                assert_int_equal(dmk_game_ply(games[i]), 0);
            }
            check_view(games[i], &arrays, (size_t)i, (ply + i) % 40 == 0);
        }
        assert_works(dmk_batch_sample(batch, arrays.actions, NULL));
        assert_works(dmk_batch_step(batch, arrays.actions, &arrays.all, NULL));
        for (int i = 0; i < GAMES; i++) {
            if (follow_step(games[i], &arrays, (size_t)i)) {
                dmk_game_free(games[i]);
                games[i] = NULL;
                ended++;
            }
        }
    }
    for (int i = 0; i < GAMES; i++) {
        dmk_game *copy = NULL;
        assert_works(dmk_batch_game(batch, i, &copy, NULL));
        if (games[i] != NULL) {
            assert_string_equal(position_of(copy).text, position_of(games[i]).text);
            assert_int_equal(dmk_game_ply(copy), dmk_game_ply(games[i]));
        }
        dmk_game_free(copy);
        dmk_game_free(games[i]);
    }
    arrays_free(&arrays);
    dmk_batch_free(batch);
    return ended;
}

static void a_batch_of_every_game_of_two_agrees_with_single_games(void **state)
{
    (void)state;
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        dmk_game_info info = {.size = sizeof info};
        assert_works(dmk_about_game(dmk_catalogue(i), NULL, &info, NULL));
        if (info.seats == 2) {
            assert_true(play_beside_games(info.name, "seed=3", NULL) > 0);
        }
    }
}

static void so_does_one_with_an_opening_rule_or_a_position(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"gomoku", "seed=1 size=7 opening=swap2", NULL},
        {"renju", "seed=1 size=9 opening=soosorv8", NULL},
        {"renju", "seed=1 size=9 opening=taraguchi10", NULL},
        {"caro", "seed=1 size=22", NULL},
        {"chess", "seed=1", "r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6 90 60"},
        {"chess960", "seed=1", "1rk3r1/8/8/8/8/8/8/R4KR1 w AGbg - 90 60"},
        {"chess", "seed=1", "7k/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1"},
        {"english", "seed=1", "W:WK1:BK32"},
        {"frisian", "seed=1", "W:WK47,K48,45:BK1,K2,3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(play_beside_games(cases[i][0], cases[i][1], cases[i][2]) > 0);
    }
}

static int action_of(const dmk_game *game, const char *text)
{
    int action = -1;
    const dmk_move move = move_of(game, text);
    assert_works(dmk_game_action_of(game, &move, &action, NULL));
    return action;
}

/* People's networks depend on these. */
static void the_numbers_are_those_of_the_manual(void **state)
{
    (void)state;
    const struct {
        const char *game, *position, *move;
        int action;
    } cases[] = {
        {"chess", NULL, "e4", 52 * 64 + 36},
        {"chess", "4k3/4p3/8/8/8/8/8/4K3 b - - 0 1", "e5", 52 * 64 + 36},
        {"chess", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", 60 * 64 + 62},
        {"chess960", "4k3/8/8/8/8/8/8/4K2R w H - 0 1", "O-O", 60 * 64 + 63},
        {"chess", "2n1k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "b8=Q", 9 * 64 + 1},
        {"chess", "2n1k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "bxc8=B", 4096 + (1 * 8 + 1) * 3 + 2},
        {"international", NULL, "32-28", 31 * 50 + 27},
        {"english", NULL, "11-15", 21 * 32 + 17},
        {"turkish", NULL, "a3-a4", 40 * 64 + 32},
        {"renju", NULL, "b15", 1},
        {"renju", NULL, "pass", 225},
        {"tictactoe", NULL, "c1", 8},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        dmk_game *game = game_at(cases[i].game, cases[i].position, NULL);
        assert_int_equal(action_of(game, cases[i].move), cases[i].action);
        dmk_game_free(game);
    }
}

static void captures_between_the_same_squares_have_numbers_of_their_own(void **state)
{
    (void)state;
    dmk_game *game = game_at("english", "W:W31:B18,19,26,27", NULL);
    assert_int_equal(dmk_game_list(game, NULL, 0), 2);
    const int left = action_of(game, "31x22x15");
    const int right = action_of(game, "31x24x15");
    assert_int_equal(max_int(left, right) / 32, 30);
    assert_int_equal(min_int(left, right), 30 * 32 + 14);
    assert_in_set(max_int(left, right) % 32 + 1, ((const uintmax_t[]){18, 19}), 2);
    dmk_game_free(game);

    /* Kings among scattered men have many. */
    struct random random = {5};
    for (int round = 0; round < 200; round++) {
        dmk_board *board = NULL;
        assert_works(dmk_board_new(round % 2 == 0 ? "turkish" : "frisian", NULL, &board, NULL));
        assert_works(dmk_board_clear(board, NULL));
        const int columns = dmk_board_columns(board);
        for (int i = 0; i < 9 * (2 + round % 2); i++) {
            const int cell = columns + random_below(&random, columns * (columns - 2));
            (void)dmk_board_set(board, cell, i % 9 == 8 ? 'W' : 'b', NULL);
        }
        uint8_t observation[MOST_OBSERVATION];
        uint8_t mask[MOST_ACTIONS];
        dmk_shape shape = {.size = sizeof shape};
        assert_works(dmk_game_from_board(board, &game, NULL));
        assert_works(dmk_game_shape(game, &shape, NULL));
        assert_works(dmk_game_observe(game, observation, mask, NULL));
        check_numbers(game, mask, shape.actions, false);
        dmk_game_free(game);
        dmk_board_free(board);
    }
}

static void an_illegal_action_is_named_and_nothing_is_played(void **state)
{
    (void)state;
    dmk_batch *batch = batch_of("tictactoe", NULL, NULL, 3, 1);
    struct arrays arrays = arrays_for(batch, 3);
    dmk_error error;
    assert_works(dmk_batch_step(batch, (const int64_t[]){0, 1, 2}, &arrays.all, NULL));
    assert_int_equal(dmk_batch_step(batch, (const int64_t[]){4, 1, 2}, &arrays.all, &error),
                     DMK_ILLEGAL_MOVE);
    assert_string_equal(error.message, "game 1 of the batch: action 1 is not legal: its mask is 0");
    const int64_t wrapping[] = {4, 4, (INT64_C(1) << 32) + 4};
    assert_int_equal(dmk_batch_step(batch, wrapping, &arrays.all, &error), DMK_ILLEGAL_MOVE);
    assert_string_equal(error.message, "game 2 of the batch: an action must be from 0 to 8");

    dmk_game *game = NULL;
    assert_works(dmk_batch_game(batch, 0, &game, NULL));
    assert_string_equal(position_of(game).text, "x2/3/3 w");
    dmk_game_free(game);
    assert_int_equal(dmk_batch_game(batch, 3, &game, NULL), DMK_BAD_ARGUMENT);
    arrays_free(&arrays);
    dmk_batch_free(batch);
}

static void what_cannot_be_a_batch_is_refused(void **state)
{
    (void)state;
    dmk_batch *batch = NULL;
    dmk_start start = {.size = sizeof start, .game = "minesweeper"};
    assert_int_equal(dmk_batch_new(&start, 1, 1, &batch, NULL), DMK_UNSUPPORTED);
    start.game = "tictactoe";
    assert_int_equal(dmk_batch_new(&start, 0, 1, &batch, NULL), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_batch_new(&start, 1, -1, &batch, NULL), DMK_BAD_ARGUMENT);
    start.position = "xxx/oo1/3 w";
    assert_int_equal(dmk_batch_new(&start, 1, 1, &batch, NULL), DMK_GAME_OVER);
}

static void threads_change_nothing(void **state)
{
    (void)state;
    enum { MANY = 300 };
    dmk_batch *batches[] = {batch_of("chess960", "seed=8", NULL, MANY, 1),
                            batch_of("chess960", "seed=8", NULL, MANY, 4)};
    struct arrays arrays[] = {arrays_for(batches[0], MANY), arrays_for(batches[1], MANY)};
    for (int ply = 0; ply < 60; ply++) {
        for (int i = 0; i < 2; i++) {
            assert_works(dmk_batch_sample(batches[i], arrays[i].actions, NULL));
            assert_works(dmk_batch_step(batches[i], arrays[i].actions, &arrays[i].all, NULL));
        }
        assert_int_equal(
            memcmp(arrays[0].all.observations, arrays[1].all.observations, MANY * arrays[0].bytes),
            0);
    }
    assert_works(dmk_batch_reset(batches[1], &arrays[1].all, NULL));
    assert_memory_not_equal(arrays[1].all.observations,
                            &arrays[1].all.observations[arrays[1].bytes], arrays[1].bytes);
    for (int i = 0; i < 2; i++) {
        arrays_free(&arrays[i]);
        dmk_batch_free(batches[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_of_every_game_of_two_agrees_with_single_games),
        cmocka_unit_test(so_does_one_with_an_opening_rule_or_a_position),
        cmocka_unit_test(the_numbers_are_those_of_the_manual),
        cmocka_unit_test(captures_between_the_same_squares_have_numbers_of_their_own),
        cmocka_unit_test(an_illegal_action_is_named_and_nothing_is_played),
        cmocka_unit_test(what_cannot_be_a_batch_is_refused),
        cmocka_unit_test(threads_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
