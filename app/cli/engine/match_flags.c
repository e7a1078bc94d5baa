#include "cli/engine/match_flags.h"

#include <sys/stat.h>

#include "arena/file/match_file.h"
#include "cli/engine/standings_report.h"
#include "cli/game_flags.h"

enum {
    DEFAULT_GAMES = 20,
    DEFAULT_SPRT_GAMES = 100000,
    TIMED_MARGIN_MS = 1000,
    UNLIMITED_MARGIN_MS = 10000,
    UNTIMED_MARGIN_MS = 60000
};

/* Reads a flag of `count` numbers with commas between, each up to the longest game. */
static dmk_status read_numbers(const struct call *call, const char *flag, const char *example,
                               int *const *numbers, int count, struct fault *fault)
{
    const char *text = call_text(call, flag);
    struct span rest = span_of(text != NULL ? text : "");
    for (int i = 0; text != NULL && i < count; i++) {
        const struct span number = i + 1 < count ? span_take_until(&rest, ',') : rest;
        if (!span_to_int(span_trim(number), 0, MAX_GAME_PLIES, numbers[i])) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "--{0} takes numbers such as {1}, not \"{2}\"",
                        as_text(flag), as_text(example), as_text(text));
        }
    }
    return DMK_OK;
}

static dmk_status read_adjudication(const struct call *call, struct adjudication *rules,
                                    struct fault *fault)
{
    int *const win[] = {&rules->win_score, &rules->win_moves};
    int *const draw[] = {&rules->draw_score, &rules->draw_moves, &rules->draw_after};
    TRY(read_numbers(call, "adjudicate-win", "800,4", win, COUNT_OF(win), fault));
    TRY(read_numbers(call, "adjudicate-draw", "10,8,40", draw, COUNT_OF(draw), fault));
    return call_int(call, "max-moves", 1, MAX_GAME_PLIES / 2, &rules->most_moves, fault);
}

static dmk_status read_terms(const struct call *call, struct terms *terms, struct fault *fault)
{
    const char *clock = call_text(call, "tc");
    if (clock != NULL && call_has(call, "movetime")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "give either --tc or --movetime");
    }
    if (clock != NULL) {
        TRY(time_control_read(&terms->clock, span_of(clock), MS_PER_SECOND, fault));
    }
    int move_time_ms = 0;
    TRY(call_int(call, "movetime", 1, INT32_MAX, &move_time_ms, fault));
    TRY(call_uint64(call, "nodes", 1, INT64_MAX, &terms->limits.nodes, fault));
    TRY(call_int(call, "depth", 1, MAX_DEPTH, &terms->limits.depth, fault));
    terms->limits.move_time_ms = move_time_ms;

    int margin_ms = UNLIMITED_MARGIN_MS;
    if (clock != NULL || move_time_ms > 0) {
        margin_ms = TIMED_MARGIN_MS;
    } else if (terms->limits.nodes > 0 || terms->limits.depth > 0) {
        margin_ms = UNTIMED_MARGIN_MS;
    }
    TRY(call_int(call, "margin", 0, INT32_MAX, &margin_ms, fault));
    terms->margin_ms = margin_ms;
    return read_adjudication(call, &terms->adjudication, fault);
}

static dmk_status read_schedule(const struct call *call, struct match *match, struct fault *fault)
{
    TRY(call_sprt(call, &match->sprt, fault));
    struct schedule *schedule = &match->schedule;
    *schedule = (struct schedule){.player_count = schedule->player_count,
                                  .gauntlet = call_has(call, "gauntlet"),
                                  .games_each =
                                      sprt_is_set(match->sprt) ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES,
                                  .shard = WHOLE_SHARD};
    TRY(call_int(call, "games", 1, MAX_GAMES_EACH, &schedule->games_each, fault));
    const char *shard = call_text(call, "shard");
    if (shard == NULL) {
        return DMK_OK;
    }
    if (!call_has(call, "seed")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a shard needs --seed, the same as the other shards");
    }
    if (sprt_is_set(match->sprt)) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "a shard cannot end a test alone: give --sprt to \"damoku merge\"");
    }
    return shard_read(&schedule->shard, span_of(shard), fault);
}

static dmk_status read_openings(const struct call *call, struct openings *openings,
                                struct fault *fault)
{
    TRY(call_settings(call, call->operands[0], &openings->settings, fault));
    if (openings->settings.game->seats != 2) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a match needs a game for two players");
    }
    openings->plies = USUAL_PLIES;
    openings->awaits_shuffle = call_has(call, "shuffle");
    TRY(call_int(call, "plies", 0, MAX_OPENING_PLIES, &openings->plies, fault));

    const char *path = call_text(call, "openings");
    if (!call_has(call, "position") && !call_has(call, "moves")) {
        return path != NULL ? openings_load(openings, path, fault) : DMK_OK;
    }
    if (path != NULL) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "give either --openings, or one opening with --position and --moves");
    }
    struct record record = {0};
    dmk_status status = call_record(call, call->operands[0], &record, fault);
    if (status == DMK_OK) {
        status = openings_use(openings, &record, fault);
    }
    record_free(&record);
    return status;
}

static dmk_status read_file_flags(const struct call *call, struct match *match, struct fault *fault)
{
    match->path = call_text(call, "output");
    match->adopts_seed = !call_has(call, "seed");
    match->starts_anew = call_has(call, "force");
    const char *changed = call_text(call, "changed");
    if (match->path == NULL) {
        return changed != NULL || call_has(call, "replay")
                   ? FAIL(fault, DMK_BAD_ARGUMENT,
                          "--changed and --replay need the match's file: give -o")
                   : DMK_OK;
    }
    if (changed != NULL && strcmp(changed, "replay") != 0 && strcmp(changed, "keep") != 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} must be one of {1}, not \"{2}\"",
                    as_text("--changed"), as_text("replay, keep"), as_text(changed));
    }
    if (changed != NULL) {
        match->if_changed = strcmp(changed, "keep") == 0 ? IF_CHANGED_KEEP : IF_CHANGED_REPLAY;
    }
    for (int i = 0; i < call->flag_count && match->replayed_count < MAX_PLAYERS; i++) {
        if (strcmp(call->flags[i].name, "replay") == 0) {
            match->replayed[match->replayed_count++] = call->flags[i].value;
        }
    }
    /* A match that was begun under any name goes on under it. */
    struct stat file;
    const bool goes_on = !match->starts_anew && stat(match->path, &file) == 0 && file.st_size > 0;
    return goes_on ? DMK_OK : match_file_check_name(match->path, match_game(match), fault);
}

dmk_status match_read_flags(struct match *match, const struct call *call, struct fault *fault)
{
    match->mark.seed = call->seed;
    match->jobs = 1;
    TRY(call_int(call, "jobs", 1, MAX_JOBS, &match->jobs, fault));
    TRY(read_terms(call, &match->terms, fault));
    TRY(read_schedule(call, match, fault));
    TRY(read_openings(call, &match->openings, fault));
    return read_file_flags(call, match, fault);
}
