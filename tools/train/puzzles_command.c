#include "base/random.h"
#include "cli/game_flags.h"
#include "cli/progress.h"
#include "media/output.h"
#include "train/commands.h"
#include "train/mine.h"

enum { DEFAULT_PUZZLES = 100, MOST_PUZZLES = 10000, DEFAULT_GAMES = 5000 };

static dmk_status dig(const struct call *call, struct mine *mine, int most_games,
                      struct fault *fault)
{
    struct progress progress = progress_start(NULL);
    dmk_status status = DMK_OK;
    while (status == DMK_OK && mine->count < mine->wanted && mine->games < most_games) {
        status = mine_game(mine, random_derive(call->seed, (uint64_t)mine->games), fault);
        progress_draw(
            &progress, mine->count, mine->wanted,
            MESSAGE("{0} from {1} games", as_number(mine->count), as_number(mine->games)));
    }
    progress_clear(&progress);
    return status;
}

static dmk_status save(const struct mine *mine, const char *path, struct fault *fault)
{
    struct buffer text = {0};
    for (int i = 0; i < mine->count; i++) {
        puzzle_write(&mine->finds[i].puzzle, &text);
        buffer_add_char(&text, '\n');
    }
    const dmk_status status =
        text.failed ? fault_no_memory(fault)
                    : output_save(path, buffer_text(&text), text.length, IF_EXISTS_REPLACE, fault);
    buffer_free(&text);
    return status;
}

static dmk_status mine_puzzles(const struct call *call, struct mine *mine, struct fault *fault)
{
    int most_games = DEFAULT_GAMES;
    if (!call_has(call, "output") || !call_has(call, "seed")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "mining needs --seed and --output");
    }
    TRY(call_settings(call, call->operands[0], &mine->settings, fault));
    TRY(call_int(call, "count", 1, MOST_PUZZLES, &mine->wanted, fault));
    TRY(call_int(call, "games", 1, INT32_MAX, &most_games, fault));
    TRY(mine_open(mine, fault));
    TRY(dig(call, mine, most_games, fault));
    mine_grade(mine);
    TRY(save(mine, call_text(call, "output"), fault));
    if (mine->count < mine->wanted) {
        return FAIL(fault, DMK_REFUSED, "the games gave only {0} of the puzzles: raise --games",
                    as_number(mine->count));
    }
    return DMK_OK;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct mine mine = {.wanted = DEFAULT_PUZZLES};
    const dmk_status status = mine_puzzles(call, &mine, fault);
    mine_close(&mine);
    return status;
}

static const struct flag flags[] = {
    {"output", "FILE", "Write the puzzles here, the easiest first", 'o'},
    {"count", "N", "How many puzzles to find (100)", 0},
    {"games", "N", "Give up after this many games (5000)", 0},
    {0},
};

const struct command puzzles_command = {
    .name = "puzzles",
    .summary = "Mine graded puzzles from games between the weaker levels",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .flags = flags,
    .takes_game_options = true,
    .examples =
        (const char *const[]){"damoku-train puzzles chess --seed 1 -o puzzles/chess.txt", NULL},
    .run = run,
};
