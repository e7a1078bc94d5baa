/* Players that misbehave, and the processes that they try to leave behind. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/timer.h"
#include "matches.h"

/* Starts a helper, and another in a session of its own, and lists all three processes. */
#define SPAWNS                                                                                     \
    "sleep 600 & one=$!\n"                                                                         \
    "setsid sleep 600 & echo $$ $one $! >>\"$0.pids\"\n"

struct player_text {
    char text[1024];
};

static struct player_text scripted(const char *kind, const char *script)
{
    struct player_text player;
    scratch_write("mock.pids", "");
    snprintf(player.text, sizeof player.text, "%s:sh %s", kind, scratch_write("mock", script).text);
    return player;
}

static int count_survivors(void)
{
    struct span pids = span_of(text_of_file(scratch_path("mock.pids")));
    int survivors = 0;
    assert_true(pids.length > 0);
    for (int pid; span_to_int(span_take_word(&pids), 2, INT32_MAX, &pid);) {
        survivors += kill(pid, 0) == 0;
    }
    return survivors;
}

static void assert_forfeits(const char *kind, const char *script, const char *flag,
                            const char *reason)
{
    const struct scratch_path games = scratch_path("games.pgn");
    const struct run run =
        DAMOKU("match", "chess", "random", scripted(kind, script).text, flag, "--games=2",
               "--margin=100", "--json", "--force", "-o", games.text);
    assert_int_equal(standing_of(run, "wins"), 2);
    assert_int_equal(standing_of(run, "opponent_forfeits"), 2);
    assert_int_equal(standing_of(run, "forfeits"), 0);
    assert_contains(run.err, reason);
    assert_int_equal(count_parts(text_of_file(games), "[Forfeit \""), 2);
    assert_contains(text_of_file(games), reason);
    assert_int_equal(count_survivors(), 0);
}

static void every_offence_forfeits_with_its_reason(void **state)
{
    (void)state;
    const char *unhurried = "--movetime=600000";
    assert_forfeits("bot", SPAWNS "read -r turn; kill -SEGV $$", unhurried,
                    "crashed with signal 11");
    assert_forfeits("uci", SPAWNS "echo no licence >&2; exit 4", unhurried,
                    "exited with status 4, after saying: no licence");
    assert_forfeits("bot", SPAWNS "exit 255", unhurried, "exited with status 255");
    assert_forfeits("bot", "echo $$ >>\"$0.pids\"; exec sleep 600 >&-", unhurried,
                    "closed its output");
    assert_forfeits("bot", SPAWNS "read -r turn; echo a1a8; wait", unhurried, "the illegal move");
    assert_forfeits("bot", SPAWNS "cat /dev/zero", unhurried, "flooded its output");
    assert_forfeits("bot", SPAWNS "cat /dev/zero >&2", unhurried, "flooded its output");
    assert_forfeits("uci", SPAWNS "yes info string $(seq 200)", unhurried, "flooded its output");
}

static void a_hang_forfeits_under_either_kind_of_time(void **state)
{
    (void)state;
    /* The other player could overrun so short a time too, so it must never get a turn. */
    const struct player_text sleeper = scripted("bot", "trap '' TERM\n" SPAWNS "wait");
    struct run run = DAMOKU("match", "chess", sleeper.text, "random", "--games=1", "--movetime=50",
                            "--margin=100", "--json");
    assert_int_equal(standing_of(run, "forfeits"), 1);
    assert_contains(run.out,
                    "\"reason\":\"forfeit\",\"forfeit\":\"it gave no answer within 150 ms");

    run = DAMOKU("match", "chess", sleeper.text, "random", "--games=1", "--tc=0.2", "--json");
    assert_int_equal(standing_of(run, "forfeits"), 1);
    assert_contains(run.out, "\"winner\":\"black\",\"reason\":\"timeout\"");
}

static void a_player_is_restarted_after_its_forfeit(void **state)
{
    (void)state;
    const struct player_text fails_once =
        scripted("bot", "mkdir \"$0.once\" 2>/dev/null && exit 1\n"
                        "exec bash " DAMOKU_SOURCE_DIR "/examples/bots/random_bot.sh");
    const struct run run = DAMOKU("match", "tictactoe", fails_once.text, "random", "--json");
    assert_int_equal(standing_of(run, "games"), 20);
    assert_int_equal(standing_of(run, "forfeits"), 1);
}

/* The shell notes its number, and becomes the referee. The bot then signals it. */
static struct run run_until_signal(const char *name)
{
    char script[512];
    snprintf(script, sizeof script, SPAWNS "read -r turn; kill -%s \"$REFEREE\"; wait", name);
    const struct player_text bot = scripted("bot", script);
    const char *const call[] = {"sh",    "-c",     "REFEREE=$$ exec \"$@\"", "sh",     PROGRAM_PATH,
                                "match", "gomoku", "--movetime=600000",      bot.text, "random",
                                NULL};
    return run_program(call, NULL);
}

static void nothing_outlives_the_referee(void **state)
{
    (void)state;
    assert_run_fails(run_until_signal("INT"), 1, "the match was interrupted");
    assert_int_equal(count_survivors(), 0);

    assert_int_equal(run_until_signal("KILL").status, 128 + SIGKILL);
    for (int waits = 0; waits < 6000 && count_survivors() > 0; waits++) {
        timer_sleep_ms(10);
    }
    assert_int_equal(count_survivors(), 0);
}

static void a_wrong_call_plays_no_game(void **state)
{
    (void)state;
    assert_run_fails(DAMOKU("match", "chess", "random", "uci:/no/such"), 1, "cannot run /no/such");
    assert_run_fails(DAMOKU("analyse", "chess", "--engine=uci:false"), 1, "the engine failed: it");
    assert_run_fails(DAMOKU("match", "chess", "random", "bot:sh 'a"), 2, "a quote is left open");
    assert_run_fails(DAMOKU("match", "chess", "random", "hub:true"), 2, "cannot play chess");
    assert_run_fails(DAMOKU("match", "minesweeper", "random", "random"), 2, "two players");
    assert_run_fails(DAMOKU("match", "chess", "random", "random", "--shard=1/2"), 2, "--seed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_offence_forfeits_with_its_reason),
        cmocka_unit_test(a_hang_forfeits_under_either_kind_of_time),
        cmocka_unit_test(a_player_is_restarted_after_its_forfeit),
        cmocka_unit_test(nothing_outlives_the_referee),
        cmocka_unit_test(a_wrong_call_plays_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
