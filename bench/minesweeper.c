/* Plays seeded expert boards by following the hints, as a person could.
 *
 *     bench_minesweeper [CLASSIC_BOARDS [NO_GUESS_BOARDS [FIRST_SEED]]] */
#include <math.h>

#include "base/timer.h"
#include "check.h"
#include "minesweeper/games.h"
#include "search/engine.h"

enum { MOST_BOARDS = 10000000 };

struct plan {
    int classic_boards;
    int no_guess_boards;
    int first_seed;
};

struct played {
    bool won;
    int guesses;
};

static struct position start_board(const char *options, uint64_t seed)
{
    struct settings settings = settings_preset(&minesweeper_game, seed);
    struct position position;
    struct fault fault;
    check(settings_read(&settings, span_of(options), &fault), &fault);
    check(position_start(&position, &settings, &fault), &fault);
    return position;
}

static struct played play_out(struct engine *engine, struct position position)
{
    struct played played = {0};
    while (position_outcome(&position, 1).ending == NULL) {
        const struct search_request request = {.position = &position};
        struct report report;
        struct fault fault;
        check(engine_search(engine, &request, &report, &fault), &fault);
        check(position_advance(&position, report_best_move(&report), &fault), &fault);
        played.guesses += report.lines[0].score < 0;
    }
    played.won = position_outcome(&position, 1).winner == DMK_WHITE;
    return played;
}

static void measure_classic(struct engine *engine, struct plan plan)
{
    int wins = 0;
    for (int i = 0; i < plan.classic_boards; i++) {
        const uint64_t seed = (uint64_t)plan.first_seed + i;
        wins += play_out(engine, start_board("difficulty=expert boards=classic", seed)).won;
    }
    const double rate = (double)wins / plan.classic_boards;
    printf("classic expert, only the first cell safe: won %d of %d, %.2f%% (standard error %.2f)\n",
           wins, plan.classic_boards, 100 * rate,
           100 * sqrt(rate * (1 - rate) / plan.classic_boards));
}

/* Opens a different cell on each board, and returns how long laying the mines took. */
static int64_t timed_first_move(struct position *position, int index)
{
    const struct setup *setup = &position->setup;
    const struct cell_name cell = cell_name(setup, index % setup_cell_count(setup));
    struct move move;
    struct fault fault;
    check(position_read_move(position, span_of(cell.text), NULL, &move, &fault), &fault);
    const int64_t started = timer_now_ns();
    check(position_advance(position, move, &fault), &fault);
    return timer_now_ns() - started;
}

static int compare_times(const void *first, const void *second)
{
    const int64_t a = *(const int64_t *)first;
    const int64_t b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

/* Returns whether every board was won without a guess. */
static bool measure_no_guess(struct engine *engine, struct plan plan)
{
    const int count = plan.no_guess_boards;
    int64_t *times = calloc((size_t)count, sizeof *times);
    if (times == NULL) {
        perror("bench_minesweeper");
        return false;
    }
    int clean_wins = 0;
    for (int i = 0; i < count; i++) {
        struct position position = start_board("difficulty=expert", (uint64_t)plan.first_seed + i);
        times[i] = timed_first_move(&position, i);
        const struct played played = play_out(engine, position);
        clean_wins += played.won && played.guesses == 0;
    }
    qsort(times, (size_t)count, sizeof *times, compare_times);
    const int median = count / 2;
    printf("no-guess expert: won %d of %d without a guess\n", clean_wins, count);
    printf("time to make one: median %.2f ms, worst %.2f ms\n", (double)times[median] / 1e6,
           (double)times[count - 1] / 1e6);
    free(times);
    return clean_wins == count;
}

int main(int argc, char **argv)
{
    struct plan plan = {.classic_boards = 10000, .no_guess_boards = 1000, .first_seed = 1};
    int *const fields[] = {&plan.classic_boards, &plan.no_guess_boards, &plan.first_seed};
    for (int i = 1; i < argc; i++) {
        if (i > COUNT_OF(fields) || !span_to_int(span_of(argv[i]), 1, MOST_BOARDS, fields[i - 1])) {
            (void)fputs(
                "usage: bench_minesweeper [CLASSIC_BOARDS [NO_GUESS_BOARDS [FIRST_SEED]]]\n",
                stderr);
            return EXIT_FAILURE;
        }
    }
    struct engine *engine = NULL;
    struct fault fault;
    check(engine_create(&engine, &fault), &fault);
    measure_classic(engine, plan);
    const bool all_won = measure_no_guess(engine, plan);
    engine_destroy(engine);
    return all_won ? EXIT_SUCCESS : EXIT_FAILURE;
}
