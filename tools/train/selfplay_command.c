#include <inttypes.h>

#include "arena/schedule.h"
#include "base/random.h"
#include "cli/game_flags.h"
#include "train/commands.h"
#include "train/selfplay.h"
#include "train/shard_file.h"

/* Small enough to stay in the processor's cache, and to clear for each game. */
enum { HASH_MB = 1, DEFAULT_GAMES = 1000, DEFAULT_SOFT_NODES = 1000 };

struct plan {
    int games; /* of all shards together */
    struct shard shard;
    const char *weights;
};

static dmk_status read_plan(const struct call *call, struct plan *plan, struct fault *fault)
{
    const char *shard = call_text(call, "shard");
    const char *weights = call_text(call, "weights");
    *plan = (struct plan){DEFAULT_GAMES, WHOLE_SHARD, weights != NULL ? weights : ""};
    if (!call_has(call, "output") || !call_has(call, "seed")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "self-play needs --seed and --output");
    }
    if (shard != NULL) {
        TRY(shard_read(&plan->shard, span_of(shard), fault));
    }
    return call_int(call, "games", 1, INT32_MAX, &plan->games, fault);
}

static dmk_status set_up(const struct call *call, const struct plan *plan,
                         struct selfplay *selfplay, struct fault *fault)
{
    TRY(call_settings(call, call->operands[0], &selfplay->settings, fault));
    if (selfplay->settings.game->seats != 2) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "self-play needs a game of two players");
    }
    selfplay->soft_nodes = DEFAULT_SOFT_NODES;
    TRY(call_uint64(call, "nodes", 1, UINT32_MAX, &selfplay->soft_nodes, fault));
    TRY(engine_create(&selfplay->engine, fault));
    TRY(engine_set_hash(selfplay->engine, HASH_MB, fault));
    return engine_set_weights(selfplay->engine, plan->weights, fault);
}

static dmk_status play_shard(const struct call *call, struct selfplay *selfplay,
                             struct shard_file *file, struct buffer *line, struct fault *fault)
{
    struct plan plan;
    TRY(read_plan(call, &plan, fault));
    TRY(set_up(call, &plan, selfplay, fault));

    /* The number of games is left out, so that a finished shard can be lengthened. */
    buffer_printf(line, SHARD_HEADER_START "%s seed=%" PRIu64 " nodes=%" PRIu64 " shard=%d/%d ",
                  selfplay->settings.game->name, call->seed, selfplay->soft_nodes,
                  plan.shard.index + 1, plan.shard.count);
    settings_write(&selfplay->settings, line);
    buffer_add_char(line, '\n');
    if (line->failed) {
        return fault_no_memory(fault);
    }
    TRY(shard_file_open(file, call_text(call, "output"), buffer_text(line), fault));

    int64_t index = plan.shard.index + (int64_t)file->games * plan.shard.count;
    for (; index < plan.games; index += plan.shard.count) {
        buffer_clear(line);
        TRY(selfplay_game(selfplay, random_derive(call->seed, (uint64_t)index), line, fault));
        TRY(shard_file_add(file, buffer_text(line), fault));
    }
    return DMK_OK;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct selfplay selfplay = {0};
    struct shard_file file = {0};
    struct buffer line = {0};
    const dmk_status status = play_shard(call, &selfplay, &file, &line, fault);
    buffer_free(&line);
    shard_file_close(&file);
    selfplay_free(&selfplay);
    return status;
}

static const struct flag flags[] = {
    {"output", "FILE", "Write the games here, or go on with this shard's file", 'o'},
    {"games", "N", "The games of all shards together (1000)", 0},
    {"nodes", "N", "Start no further iteration after this many nodes (1000)", 0},
    {"shard", "I/N", "Play only every Nth game, from the Ith on", 0},
    {"weights", "FILE", "Play with these weights, or \"none\", and not the built-in ones", 0},
    {0},
};

const struct command selfplay_command = {
    .name = "selfplay",
    .summary = "Play games to train on",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .flags = flags,
    .takes_game_options = true,
    .examples =
        (const char *const[]){"damoku-train selfplay chess --seed 1 --games 20000 -o 1.games",
                              NULL},
    .run = run,
};
