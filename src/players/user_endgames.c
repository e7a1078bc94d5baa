#include "players/user_endgames.h"

#include <unistd.h>

#include "store/store.h"

dmk_status offer_endgames(struct player *player, const struct game *game, struct fault *fault)
{
    struct buffer path = {0};
    struct fault problem;
    const bool exists = store_endgames_path(game->name, false, &path, NULL) == DMK_OK &&
                        access(buffer_text(&path), F_OK) == 0;
    const dmk_status status =
        exists ? player_use_endgames(player, buffer_text(&path), &problem) : DMK_OK;
    buffer_free(&path);
    if (status != DMK_OK) {
        return FAIL(fault, status, "{0}; \"damoku endgames {1}\" makes them afresh",
                    as_message(&problem.cause), as_text(game->name));
    }
    return DMK_OK;
}

dmk_status open_with_endgames(struct player **player, const char *text, const struct game *game,
                              player_kinds outside, struct fault *fault)
{
    TRY(player_open(player, text, game, outside, fault));
    const dmk_status ignored = offer_endgames(*player, game, NULL);
    (void)ignored;
    return DMK_OK;
}
