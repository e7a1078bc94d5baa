/* What was chosen before a game, by flags or in the menu. */
#pragma once

#include "core/options.h"
#include "record/live.h"

struct play_options {
    struct settings settings; /* its game is NULL until one is chosen */
    bool two_players;
    enum side side; /* the person's, against the computer */
    int level;
    bool warns;         /* before a blunder */
    const char *engine; /* a player's text that stands in for the level, or NULL */
    struct time_control clock;
    int move_time_ms; /* without a clock, for full strength and outside engines */
};
