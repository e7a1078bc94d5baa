#include "base/random.h"
#include "cli/game_flags.h"
#include "cli/progress.h"
#include "media/output.h"
#include "train/commands.h"
#include "train/puzzle_miner.h"

enum { DEFAULT_PUZZLES = 100, MOST_PUZZLES = 10000, DEFAULT_GAMES = 5000 };

static dmk_status play_games(const struct call *call, struct puzzle_miner *miner, int most_games,
                             struct fault *fault)
{
    struct progress progress = progress_start(NULL);
    dmk_status status = DMK_OK;
    while (status == DMK_OK && miner->count < miner->wanted && miner->games < most_games) {
        status = miner_play_game(miner, random_derive(call->seed, (uint64_t)miner->games), fault);
        progress_draw(
            &progress, miner->count, miner->wanted,
            MESSAGE("{0} from {1} games", as_number(miner->count), as_number(miner->games)));
    }
    progress_clear(&progress);
    return status;
}

static dmk_status save(const struct puzzle_miner *miner, const char *path, struct fault *fault)
{
    struct buffer text = {0};
    for (int i = 0; i < miner->count; i++) {
        puzzle_write(&miner->puzzles[i].puzzle, &text);
        buffer_add_char(&text, '\n');
    }
    const dmk_status status =
        text.failed ? fault_no_memory(fault)
                    : output_save(path, buffer_text(&text), text.length, IF_EXISTS_REPLACE, fault);
    buffer_free(&text);
    return status;
}

static dmk_status mine_puzzles(const struct call *call, struct puzzle_miner *miner,
                               struct fault *fault)
{
    int most_games = DEFAULT_GAMES;
    if (!call_has(call, "output") || !call_has(call, "seed")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "mining needs --seed and --output");
    }
    TRY(call_settings(call, call->operands[0], &miner->settings, fault));
    TRY(call_int(call, "count", 1, MOST_PUZZLES, &miner->wanted, fault));
    TRY(call_int(call, "games", 1, INT32_MAX, &most_games, fault));
    TRY(miner_open(miner, fault));
    TRY(play_games(call, miner, most_games, fault));
    miner_grade(miner);
    TRY(save(miner, call_text(call, "output"), fault));
    if (miner->count < miner->wanted) {
        return FAIL(fault, DMK_REFUSED, "the games gave only {0} of the puzzles: raise --games",
                    as_number(miner->count));
    }
    return DMK_OK;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct puzzle_miner miner = {.wanted = DEFAULT_PUZZLES};
    const dmk_status status = mine_puzzles(call, &miner, fault);
    miner_close(&miner);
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
