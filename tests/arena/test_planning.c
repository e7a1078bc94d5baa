/* Schedules, openings and adjudication: all that is settled without a player. */
#include "arena/adjudication.h"
#include "arena/openings.h"
#include "arena/schedule.h"
#include "support/program.h"
#include "support/testing.h"

static void check_shards(struct schedule schedule)
{
    enum { MOST_PLAYERS = 5, MOST_GAMES = 64 };
    int begun[MOST_PLAYERS][MOST_PLAYERS] = {0};
    int seen[MOST_GAMES] = {0};
    for (; schedule.shard.index < schedule.shard.count; schedule.shard.index++) {
        for (int64_t i = 0; i < schedule_shard_games(&schedule); i++) {
            const struct scheduled_game scheduled = schedule_game_at(&schedule, i);
            assert_in_range(scheduled.number, 1, schedule_match_games(&schedule));
            assert_int_equal(scheduled.number % 2, 1 - i % 2);
            assert_int_equal(seen[scheduled.number]++, 0);
            assert_int_equal(
                schedule_number_of(&schedule, scheduled.round, scheduled.first, scheduled.second),
                scheduled.number);
            assert_true(schedule_shard_holds(&schedule, scheduled.number));
            begun[scheduled.first][scheduled.second]++;
        }
    }
    for (int low = 0; low < schedule.player_count; low++) {
        for (int high = low + 1; high < schedule.player_count; high++) {
            const int games = schedule.gauntlet && low > 0 ? 0 : schedule.games_each;
            assert_int_equal(begun[low][high] + begun[high][low], games);
            assert_in_range(begun[low][high], games / 2, (games + 1) / 2);
        }
        int lead = 0; /* of the games that it begins over the others */
        for (int other = 0; other < schedule.player_count; other++) {
            lead += begun[low][other] - begun[other][low];
        }
        assert_in_range(lead + 1, 0, 2);
    }
}

static void shards_hold_every_game_once(void **state)
{
    (void)state;
    for (int players = 2; players <= 5; players++) {
        for (int games = 1; games <= 6; games++) {
            for (int shards = 1; shards <= 7; shards++) {
                check_shards((struct schedule){players, false, games, {0, shards}});
                check_shards((struct schedule){players, true, games, {0, shards}});
            }
        }
    }
}

static uint64_t opening_key(struct openings *openings, int round, uint64_t seed)
{
    struct record record = {0};
    struct fault fault;
    assert_ok(openings_play(openings, round, seed, &record, &fault), &fault);
    assert_null(record_outcome(&record).ending);
    const uint64_t key = position_key(record_position(&record));
    record_free(&record);
    return key;
}

static void random_openings_differ_and_follow_the_seed(void **state)
{
    (void)state;
    enum { ROUNDS = 6 };
    static const char *const games[] = {"chess960", "english", "renju opening=swap2", "tictactoe"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct openings one = {.settings = test_settings(games[i]), .plies = USUAL_PLIES};
        struct openings other = one;
        const uint64_t last = opening_key(&other, ROUNDS, 9);
        for (int round = 0; round < ROUNDS; round++) {
            assert_int_not_equal(opening_key(&one, round, 9), last);
        }
        assert_int_equal(opening_key(&one, ROUNDS, 9), last);
        openings_free(&one);
        openings_free(&other);
    }
}

static int plies_of_first_opening(const char *game, const char *name, const char *text, int plies)
{
    struct openings openings = {.settings = test_settings(game), .plies = plies};
    struct fault fault;
    assert_ok(openings_load(&openings, scratch_write(name, text).text, &fault), &fault);
    assert_int_equal(openings.count, 2);
    assert_int_equal(opening_key(&openings, 2, 0), opening_key(&openings, 0, 0));
    const int length = openings.lines[0].plies;
    openings_free(&openings);
    return length;
}

static void openings_come_from_every_kind_of_file(void **state)
{
    (void)state;
    const char *games = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O 1-0\n\n"
                        "1. f3 e5 2. g4 Qh4# 0-1\n";
    const char *epd = "4k3/8/8/8/8/8/4P3/4K3 w - - id \"a\";\n4k3/8/8/8/8/8/3P4/4K3 b - - 0 9\n";
    assert_int_equal(plies_of_first_opening("chess", "a.pgn", games, USUAL_PLIES), 8);
    assert_int_equal(plies_of_first_opening("chess", "a.pgn", games, 3), 3);
    assert_int_equal(plies_of_first_opening("chess", "a.epd", epd, USUAL_PLIES), 0);
    assert_int_equal(plies_of_first_opening("english", "a.fen", "W:W30:B1\nB:W31:B2\n", 4), 0);
    assert_int_equal(plies_of_first_opening("renju", "a.txt", "0,0, 1,0, 0,3\n-2,7\n", 9), 3);
}

/* Returns the ply on which these scores, of seat 0 and seat 1 in turn, end the game, or 0. */
static int ending_ply(struct adjudication rules, const int scores[8], int expected_loser)
{
    struct adjudicator adjudicator = {0};
    int loser = 0;
    for (int ply = 0; ply < 8; ply++) {
        if (adjudicator_note(&adjudicator, &rules, ply % 2, scores[ply], ply + 1, &loser)) {
            assert_int_equal(loser, expected_loser);
            return ply + 1;
        }
    }
    return 0;
}

static void adjudication_needs_both_players(void **state)
{
    (void)state;
    const struct adjudication win = {.win_score = 500, .win_moves = 2};
    const struct adjudication draw = {.draw_score = 10, .draw_moves = 2, .draw_after = 1};
    const int level[8] = {0};
    assert_int_equal(ending_ply(win, (int[8]){-600, 600, -400, 600, -600, 600, -600}, 0), 7);
    assert_int_equal(ending_ply(win, (int[8]){900, 900, 900, 900, 900, 900, 900, 900}, 0), 0);
    assert_int_equal(ending_ply(win, (int[8]){SCORE_NONE, -900, SCORE_NONE, -900}, 0), 0);
    assert_int_equal(ending_ply(draw, level, NO_SEAT), 6);
    assert_int_equal(ending_ply((struct adjudication){.most_moves = 2}, level, NO_SEAT), 4);
    assert_int_equal(ending_ply((struct adjudication){0}, level, NO_SEAT), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shards_hold_every_game_once),
        cmocka_unit_test(random_openings_differ_and_follow_the_seed),
        cmocka_unit_test(openings_come_from_every_kind_of_file),
        cmocka_unit_test(adjudication_needs_both_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
