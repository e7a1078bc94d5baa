#include "core/game.h"

#include "core/rules.h"

const struct piece_type *game_piece(const struct game *game, int letter)
{
    for (int i = 0; i < game->piece_count; i++) {
        if (game->pieces[i].letter == letter) {
            return &game->pieces[i];
        }
    }
    return NULL;
}

bool game_has_armies(const struct game *game)
{
    return game->pieces[0].value > 0;
}

bool game_has_secrets(const struct game *game)
{
    return game->rules->deal != NULL;
}

const char *colour_code(dmk_colour colour)
{
    if (colour == DMK_NOBODY) {
        return NULL;
    }
    return colour == DMK_WHITE ? "white" : "black";
}

const char *colour_name(dmk_colour colour)
{
    return colour == DMK_WHITE ? PHRASE("White") : PHRASE("Black");
}

const char *side_name(const struct game *game, dmk_colour colour)
{
    return game->side_names[colour] != NULL ? game->side_names[colour] : colour_name(colour);
}

const char *surface_code(enum surface surface)
{
    static const char *const codes[] = {[SURFACE_CHEQUERED] = "chequered",
                                        [SURFACE_PLAIN] = "plain",
                                        [SURFACE_POINTS] = "points",
                                        [SURFACE_TILES] = "tiles"};
    return codes[surface];
}
