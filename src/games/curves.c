#include "games/curves.h"

#include "games/catalogue.h"

enum { UNFITTED_SCALE = 200 };

static const struct {
    const char *game;
    int scale;
} curves[] = {
#include "games/curves.inc"
};

static int fitted_scale(const struct game *game)
{
    for (int i = 0; i < COUNT_OF(curves); i++) {
        if (strcmp(curves[i].game, game->name) == 0) {
            return curves[i].scale;
        }
    }
    return 0;
}

/* A game without a curve borrows that of the first in its family to have one. */
int curve_scale(const struct game *game)
{
    int scale = fitted_scale(game);
    for (int i = 0; scale == 0 && i < catalogue_count(); i++) {
        if (strcmp(catalogue_game(i)->family, game->family) == 0) {
            scale = fitted_scale(catalogue_game(i));
        }
    }
    return scale != 0 ? scale : UNFITTED_SCALE;
}
