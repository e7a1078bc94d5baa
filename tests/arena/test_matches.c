/* Whole matches: their files, resuming, shards and tests. */
#include <stdlib.h>
#include <unistd.h>

#include "matches.h"

#define BOTS DAMOKU_SOURCE_DIR "/examples/bots/"

static struct run play_short_match(const char *game, struct scratch_path path, const char *flag)
{
    return DAMOKU("match", game, "level:1", "random", "--games=5", "--max-moves=12", "--json", "-o",
                  path.text, flag);
}

static void a_file_that_is_cut_anywhere_resumes_to_the_same_bytes(void **state)
{
    (void)state;
    static const char *const games[] = {"chess", "russian", "renju", "tictactoe"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        const struct scratch_path path = scratch_path(games[i]);
        const int64_t draws = standing_of(play_short_match(games[i], path, "--seed=3"), "draws");
        char *whole = strdup(text_of_file(path));
        const size_t length = strlen(whole);
        const size_t last_game = (size_t)(strstr(whole + length * 3 / 4, "Damoku match") - whole);
        const size_t cuts[] = {length, length - 2, length - 9, last_game, length / 2};
        for (int j = 0; j < COUNT_OF(cuts); j++) {
            assert_int_equal(truncate(path.text, (off_t)cuts[j]), 0);
            const struct run run = play_short_match(games[i], path, "--jobs=3");
            assert_int_equal(standing_of(run, "games"), 5);
            assert_int_equal(standing_of(run, "draws"), draws);
            assert_string_equal(text_of_file(path), whole);
        }
        free(whole);
    }
}

static void other_files_are_left_alone(void **state)
{
    (void)state;
    const struct scratch_path mine = scratch_write("mine.pgn", "1. e4 e5 *\n");
    assert_run_fails(play_short_match("chess", mine, "--seed=3"), 1, "--force");
    assert_string_equal(text_of_file(mine), "1. e4 e5 *\n");

    output_of(play_short_match("chess", mine, "--force"));
    struct buffer text = {0};
    read_file(mine.text, &text);
    assert_run_fails(play_short_match("chess", mine, "--seed=4"), 1, "--force");
    assert_run_fails(play_short_match("chess", mine, "--nodes=9"), 1, "--force");
    assert_run_fails(play_short_match("chess", mine, "--games=2"), 1, "--force");
    assert_string_equal(text_of_file(mine), buffer_text(&text));
    assert_int_equal(standing_of(play_short_match("chess", mine, "--games=8"), "games"), 8);

    buffer_add(&text, "[Event \"Mine\"]\n\n1. d4 *\n");
    scratch_write("mine.pgn", buffer_text(&text));
    assert_run_fails(play_short_match("chess", mine, "--jobs=1"), 1, "--force");
    assert_string_equal(text_of_file(mine), buffer_text(&text));
    buffer_free(&text);
}

static void an_increment_alone_times_a_match_over_any_protocol(void **state)
{
    (void)state;
    static const char *const matches[][2] = {
        {"chess", "uci:" DAMOKU_BINARY_DIR "/damoku engine uci"},
        {"international", "hub:" DAMOKU_BINARY_DIR "/damoku engine hub"},
        {"gomoku", "gomocup:" DAMOKU_BINARY_DIR "/damoku engine gomocup"},
    };
    for (int i = 0; i < COUNT_OF(matches); i++) {
        const struct scratch_path path = scratch_path("increment");
        const struct run run =
            DAMOKU("match", matches[i][0], "level:1", matches[i][1], "--tc=0+60", "--depth=1",
                   "--games=2", "--max-moves=4", "--json", "--force", "-o", path.text);
        assert_int_equal(count_parts(text_of_file(path), "0+60"), 2);
        assert_int_equal(standing_of(run, "draws"), 2);
    }
}

static struct scratch_path play_shard(const char *name, const char *shard, const char *seed)
{
    const struct scratch_path path = scratch_path(name);
    output_of(DAMOKU("match", "gomoku", "--size=7", "--opening=swap2", "random", "level:1",
                     "random", "--games=3", "--shard", shard, "--seed", seed, "-o", path.text));
    return path;
}

static void shards_merge_into_the_whole_match(void **state)
{
    (void)state;
    const struct scratch_path one = play_shard("1.sgf", "1/2", "5");
    const struct scratch_path two = play_shard("2.sgf", "2/2", "5");
    const struct scratch_path again = play_shard("again.sgf", "2/2", "5");
    const struct scratch_path empty = play_shard("empty.sgf", "99/99", "5");
    const struct scratch_path merged = scratch_path("merged.sgf");
    const struct run run =
        DAMOKU("merge", two.text, empty.text, one.text, again.text, "-o", merged.text, "--json");
    assert_int_equal(standing_of(run, "games"), 6);
    char *whole = strdup(text_of_file(play_shard("whole.sgf", "1/1", "5")));
    assert_string_equal(text_of_file(merged), whole);
    free(whole);

    assert_run_fails(DAMOKU("merge", one.text, two.text, "-o", merged.text), 1,
                     "merged.sgf already exists: --force replaces it");
    assert_run_fails(DAMOKU("merge", one.text), 1, "game 3 of 9 is missing");
    assert_run_fails(DAMOKU("merge", one.text, play_shard("other.sgf", "2/2", "6").text), 1,
                     "another match");
}

static void a_test_ends_the_match_on_the_same_game_with_any_jobs(void **state)
{
    (void)state;
    const struct run alone =
        DAMOKU("match", "tictactoe", "damoku", "random", "--sprt=0,50", "--seed=1", "--json");
    const int64_t games = standing_of(alone, "games");
    assert_contains(last_line(alone.out), "\"accepted\":\"H1\"");
    assert_in_range(games, 20, 200);
    const struct run shared = DAMOKU("match", "tictactoe", "damoku", "random", "--sprt=0,50",
                                     "--seed=1", "--json", "--jobs=4");
    assert_int_equal(standing_of(shared, "games"), games);
}

static void perfect_play_draws_every_random_opening(void **state)
{
    (void)state;
    const struct run run =
        DAMOKU("match", "tictactoe", "damoku", "damoku", "--games=100", "--seed=2", "--json");
    assert_int_equal(standing_of(run, "draws"), 100);
    assert_contains(run.out, "\"white\":\"Damoku #2\",\"black\":\"Damoku #1\"");
}

static void the_referee_claims_draws(void **state)
{
    (void)state;
    const struct run run = DAMOKU("match", "chess", "random", "random", "--games=1", "--json",
                                  "--position=7k/8/8/8/8/8/8/KR6 w - - 99 80");
    assert_contains(output_of(run), "\"reason\":\"fifty-moves\"");
}

static void the_example_bots_play_every_family(void **state)
{
    (void)state;
    static const char *const games[] = {"chess960", "english", "renju", "tictactoe"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        const struct run run = DAMOKU(
            "match", games[i], "bot:" DAMOKU_BINARY_DIR "/minimax_bot",
            "bot:python3 " BOTS "random_bot.py", "bot:bash " BOTS "random_bot.sh", "--gauntlet",
            "--games=2", "--movetime=20", "--margin=60000", "--max-moves=15", "--json");
        assert_int_equal(standing_of(run, "games"), 4);
        assert_int_equal(standing_of(run, "forfeits") + standing_of(run, "opponent_forfeits"), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_cut_anywhere_resumes_to_the_same_bytes),
        cmocka_unit_test(other_files_are_left_alone),
        cmocka_unit_test(an_increment_alone_times_a_match_over_any_protocol),
        cmocka_unit_test(shards_merge_into_the_whole_match),
        cmocka_unit_test(a_test_ends_the_match_on_the_same_game_with_any_jobs),
        cmocka_unit_test(perfect_play_draws_every_random_opening),
        cmocka_unit_test(the_referee_claims_draws),
        cmocka_unit_test(the_example_bots_play_every_family),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
