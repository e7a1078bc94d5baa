/* Our own engine as a player, at any level. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "draughts/endgames.h"
#include "players/player_kind.h"

/* Those who play the lower levels are still learning to finish a game, so these play on. */
enum { FIRST_LEVEL_TO_RESIGN = 6 };

struct own_engine {
    struct engine *engine;
    struct endgames *endgames; /* or NULL */
    int level;
    uint64_t seed;
};

dmk_status player_use_endgames(struct player *player, const char *path, struct fault *fault)
{
    struct own_engine *own = player->own;
    const bool is_ours = player->kind == &damoku_player || player->kind == &level_player;
    if (is_ours && own->level == FULL_STRENGTH && own->endgames == NULL) {
        TRY(endgames_load(&own->endgames, player->game, path, fault));
        engine_set_oracle(own->engine, endgames_oracle(own->endgames));
    }
    return DMK_OK;
}

static dmk_status set_option(struct player *player, struct span name, struct span value,
                             struct fault *fault)
{
    struct own_engine *own = player->own;
    if (span_is(name, "Weights") || span_is(name, "Endgames")) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s", (int)value.length, value.start);
        return span_is(name, "Weights") ? engine_set_weights(own->engine, path, fault)
                                        : player_use_endgames(player, path, fault);
    }
    if (!span_is(name, "Threads") && !span_is(name, "Hash")) {
        return FAIL(
            fault, DMK_BAD_ARGUMENT,
            "Damoku has no option \"{0}\": it has Name, Threads, Hash, Weights and Endgames",
            as_span(name));
    }
    int number = 0;
    if (!span_to_int(value, 0, INT32_MAX, &number)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} must be a number, not \"{1}\"", as_span(name),
                    as_span(value));
    }
    return span_is(name, "Threads") ? engine_set_threads(own->engine, number, fault)
                                    : engine_set_hash(own->engine, number, fault);
}

static dmk_status open_at_level(struct player *player, int level, struct span options,
                                struct fault *fault)
{
    struct own_engine *own = calloc(1, sizeof *own);
    if (own == NULL) {
        return fault_no_memory(fault);
    }
    player->own = own;
    player->may_resign = level >= FIRST_LEVEL_TO_RESIGN && player->game->seats == 2;
    own->level = level;
    TRY(engine_create(&own->engine, fault));
    for (struct span name, value; player_take_option(&options, &name, &value);) {
        TRY(set_option(player, name, value, fault));
    }
    return DMK_OK;
}

static dmk_status open_damoku(struct player *player, struct player_text text, struct fault *fault)
{
    TRY(player_check_nothing_given(player, text.target, fault));
    snprintf(player->name, sizeof player->name, "Damoku");
    return open_at_level(player, FULL_STRENGTH, text.options, fault);
}

static dmk_status open_level(struct player *player, struct player_text text, struct fault *fault)
{
    int level = 0;
    TRY(level_read(text.target, &level, fault));
    snprintf(player->name, sizeof player->name, LEVEL_PLAYER_NAME, level);
    return open_at_level(player, level, text.options, fault);
}

static void close_engine(struct player *player)
{
    struct own_engine *own = player->own;
    if (own != NULL) {
        engine_destroy(own->engine);
        endgames_free(own->endgames);
        free(own);
    }
}

static dmk_status new_engine_game(struct player *player, uint64_t seed, struct fault *fault)
{
    (void)fault;
    struct own_engine *own = player->own;
    own->seed = seed;
    engine_forget(own->engine);
    return DMK_OK;
}

static dmk_status ask_engine(struct player *player, const struct question *question,
                             struct answer *answer, struct fault *fault)
{
    struct own_engine *own = player->own;
    const struct search_request request = {.position = record_position(question->record),
                                           .history = record_history(question->record),
                                           .limits = question->limits,
                                           .level = own->level,
                                           .lines = question->lines,
                                           .seed = own->seed,
                                           .signals = question->signals,
                                           .on_report = question->on_report,
                                           .context = question->context};
    TRY(engine_search(own->engine, &request, &answer->report, fault));
    answer->move = report_best_move(&answer->report);
    return DMK_OK;
}

const struct player_kind damoku_player = {.name = "damoku",
                                          .open = open_damoku,
                                          .close = close_engine,
                                          .new_game = new_engine_game,
                                          .ask = ask_engine};
const struct player_kind level_player = {.name = "level",
                                         .open = open_level,
                                         .close = close_engine,
                                         .new_game = new_engine_game,
                                         .ask = ask_engine};
