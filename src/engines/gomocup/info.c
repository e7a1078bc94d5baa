#include "engines/gomocup/info.h"

#include "engines/progress.h"

enum {
    USUAL_TURN_MS = 5000,
    MANAGER_DELAY_MS = 20, /* managers allow no grace, so this comes on top of the usual overhead */
    PROGRAM_MB = 12,       /* the memory that is needed beside the hash table */
    THREAD_MB = 2
};

struct gomocup_info gomocup_info_preset(const struct engine_options *engine_options)
{
    return (struct gomocup_info){
        .turn_ms = -1, .match_ms = -1, .hash_mb = engine_options->values[ENGINE_OPTION_HASH]};
}

static int within(int64_t value, int least, int most)
{
    return (int)max_int64(min_int64(value, most), least);
}

/* Half, because the old table is still there while a new one is made. */
dmk_status gomocup_info_fit_table(const struct gomocup_info *info, struct engine_loop *loop,
                                  struct fault *fault)
{
    const int64_t others_mb =
        PROGRAM_MB + THREAD_MB * loop->engine_options.values[ENGINE_OPTION_THREADS];
    const int64_t room_mb = info->memory_mb > 0 ? (info->memory_mb - others_mb) / 2 : MAX_HASH_MB;
    return engine_options_set(&loop->engine_options, loop->engine, ENGINE_OPTION_HASH,
                              within(room_mb, 1, info->hash_mb), fault);
}

dmk_status gomocup_info_read(struct gomocup_info *info, struct engine_loop *loop, struct span text,
                             struct fault *fault)
{
    const struct span key = span_take_word(&text);
    const int64_t value = progress_number(span_take_word(&text));
    const int count = within(value, 0, INT32_MAX);
    if (span_is(key, "rule")) {
        info->rule = count;
    } else if (span_is(key, "timeout_turn")) {
        info->turn_ms = count;
    } else if (span_is(key, "timeout_match")) {
        info->match_ms = count;
        gomocup_info_reset_clock(info);
    } else if (span_is(key, "time_left")) {
        info->time_left_ms = count;
        info->has_clock = info->match_ms != 0;
    } else if (span_is(key, "max_depth")) {
        info->depth = min_int(count, MAX_DEPTH);
    } else if (span_is(key, "max_node")) {
        info->nodes = (uint64_t)max_int64(value, 0);
    } else if (span_is(key, "max_memory")) {
        info->memory_mb = value > 0 ? max_int64(value >> 20, 1) : 0;
        return gomocup_info_fit_table(info, loop, fault);
    } else if (span_is(key, "hash_size")) {
        info->hash_mb = within(value / 1024, 1, MAX_HASH_MB);
        return gomocup_info_fit_table(info, loop, fault);
    } else if (span_is(key, "thread_num")) {
        TRY(engine_options_set(&loop->engine_options, loop->engine, ENGINE_OPTION_THREADS,
                               within(value, 1, MAX_THREADS), fault));
        return gomocup_info_fit_table(info, loop, fault);
    }
    return DMK_OK;
}

void gomocup_info_reset_clock(struct gomocup_info *info)
{
    info->has_clock = info->match_ms > 0;
    info->time_left_ms = info->match_ms;
}

struct limits gomocup_info_limits(const struct gomocup_info *info, int searches)
{
    struct limits limits = {
        .depth = info->depth, .nodes = info->nodes, .overhead_ms = MANAGER_DELAY_MS, .hurry = true};
    if (info->has_clock) {
        limits.time_left_ms = max_int64(info->time_left_ms / searches, 1);
    }
    if (info->turn_ms >= 0) {
        limits.move_time_ms = max_int64(info->turn_ms / searches, 1);
    } else if (!info->has_clock) {
        limits.move_time_ms = USUAL_TURN_MS / searches;
    }
    return limits;
}
