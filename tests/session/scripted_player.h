/* An outside engine that answers at once, and as a test tells it to. */
#pragma once

#include "base/random.h"
#include "players/player_kind.h"

#define SCRIPTED "scripted"
#define SCRIPTED_NAME "Scripted 1.0"

/* Zeroed, it plays at random and thinks the game level. */
struct script {
    const char *moves; /* its next moves, parted by spaces; or NULL */
    int score;
    bool resigns;
    bool fails;
    bool is_missing;
    struct random random;

    struct limits limits; /* of the last question */
    int open_count;
};

extern struct script script;
extern const struct player_kind scripted_player;

/* Any legal move. */
struct move random_move(const struct record *record, struct random *random);
