/* What searches, hints and threats share. */
#pragma once

#include "api/handles.h"
#include "search/engine.h"

enum { PROGRESS_INTERVAL_MS = 20 };

struct dmk_engine {
    struct engine *engine;
    struct search_signals signals;

    /* Of the running search. */
    dmk_progress *progress;
    void *context;
    int64_t last_told_ms;

    /* Of the last search, or with no lines. */
    struct report report;
    struct position root;
    const struct language *language;
};

/* These two go around each use of `engine->engine`. */
void api_engine_begin(dmk_engine *engine, dmk_progress *progress, void *context);
void api_engine_end(dmk_engine *engine);

/* All but the depth and the nodes. */
void api_fill_result(dmk_result *result, const struct position *position, struct move best,
                     int score);
