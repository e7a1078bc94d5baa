#include "search/level.h"

#include "base/message.h"

const char *level_name(int level)
{
    static const char *const names[LEVEL_COUNT] = {
        PHRASE("First steps"), PHRASE("Beginner"),    PHRASE("Learner"),  PHRASE("Casual"),
        PHRASE("Improver"),    PHRASE("Club player"), PHRASE("Strong"),   PHRASE("Expert"),
        PHRASE("Master"),      PHRASE("Grandmaster"), PHRASE("Champion"), PHRASE("Full strength"),
    };
    return names[clamp_int(level, 1, LEVEL_COUNT) - 1];
}

const struct handicap default_handicaps[LEVEL_COUNT - 1] = {
    {.nodes = 200, .depth = 1, .noise = 260, .oversight = 550},
    {.nodes = 300, .depth = 2, .noise = 180, .oversight = 380},
    {.nodes = 500, .depth = 2, .noise = 130, .oversight = 250},
    {.nodes = 800, .depth = 3, .noise = 95, .oversight = 160},
    {.nodes = 1500, .depth = 4, .noise = 70, .oversight = 100},
    {.nodes = 3000, .depth = 5, .noise = 50, .oversight = 55},
    {.nodes = 6000, .depth = 7, .noise = 35, .oversight = 25},
    {.nodes = 14000, .depth = 9, .noise = 22, .oversight = 8},
    {.nodes = 35000, .noise = 14},
    {.nodes = 100000, .noise = 8},
    {.nodes = 350000, .noise = 4},
};
