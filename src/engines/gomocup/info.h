/* What a Gomocup manager says with INFO, and the limits that follow from it. */
#pragma once

#include "engines/engine_loop.h"

struct gomocup_info {
    int rule;
    int64_t turn_ms;  /* 0 is at once, and -1 is not known */
    int64_t match_ms; /* 0 is no limit, and -1 is not known */
    bool has_clock;
    int64_t time_left_ms;
    int depth;
    uint64_t nodes;
    int hash_mb;       /* as wished for, */
    int64_t memory_mb; /* and the most for the whole program, or 0 */
};

struct gomocup_info gomocup_info_preset(const struct engine_options *engine_options);

/* `text` is a key and a value. What is not known is ignored. */
MUST_CHECK dmk_status gomocup_info_read(struct gomocup_info *info, struct engine_loop *loop,
                                        struct span text, struct fault *fault);

/* Gives the engine the table that is wished for, or as much of it as the memory allows. */
MUST_CHECK dmk_status gomocup_info_fit_table(const struct gomocup_info *info,
                                             struct engine_loop *loop, struct fault *fault);

/* Winds the clock for a new game, in case the manager does not say what is left. */
void gomocup_info_reset_clock(struct gomocup_info *info);

/* For one of `searches` that must together fit a turn. */
struct limits gomocup_info_limits(const struct gomocup_info *info, int searches);
