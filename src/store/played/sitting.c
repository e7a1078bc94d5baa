#include "store/played/sitting.h"

#include <time.h>

dmk_status store_date_if_undated(struct tags *tags, struct fault *fault)
{
    const time_t now = time(NULL);
    struct tm today;
    char date[32];
    if (tags_get(tags, "Date") != NULL || localtime_r(&now, &today) == NULL ||
        strftime(date, sizeof date, "%Y.%m.%d", &today) == 0) {
        return DMK_OK;
    }
    return tags_set(tags, span_of("Date"), span_of(date), fault);
}

dmk_status sitting_save(struct store *store, struct sitting *sitting, struct live_game *live,
                        int64_t now_ms, struct fault *fault)
{
    TRY(store_date_if_undated(&live->record.tags, fault));
    TRY(live_update_tags(live, fault));
    sitting->game.live = *live;
    sitting->game.settings = sitting->settings;
    TRY(store_save(store, &sitting->game, now_ms, fault));
    store_catch_up(store, &sitting->game, sitting->id == 0 ? 1000 : 0);
    sitting->id = sitting->game.id;
    sitting->revision = sitting->game.fingerprint;
    return DMK_OK;
}

dmk_status sitting_resume(struct store *store, int64_t id, struct sitting *sitting,
                          struct live_game *live, struct fault *fault)
{
    struct played_game game = {.live = *live};
    const dmk_status status = store_resume(store, id, &game, fault);
    *live = game.live;
    *sitting = (struct sitting){id, game.fingerprint, game.settings, game};
    return status;
}
