/* For the front ends that do not use sessions yet. */
#pragma once

#include "store/played/played_game.h"

struct sitting {
    int64_t id;
    uint64_t revision;
    struct settings settings;
    struct played_game game;
};

dmk_status sitting_save(struct store *store, struct sitting *sitting, struct live_game *live,
                        int64_t now_ms, struct fault *fault);
dmk_status sitting_resume(struct store *store, int64_t id, struct sitting *sitting,
                          struct live_game *live, struct fault *fault);
dmk_status store_date_if_undated(struct tags *tags, struct fault *fault);
