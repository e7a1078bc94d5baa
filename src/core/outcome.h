/* How a game ends. */
#pragma once

#include "core/game.h"

struct ending {
    const char *code;   /* for programs and stored games: "checkmate", "fifty-moves" */
    const char *reason; /* a phrase that can follow "White wins: " or "Draw: " */
};

struct outcome {
    const struct ending *ending; /* NULL while the game goes on */
    dmk_colour winner;           /* a lone player is White, and loses to nobody */
    const struct ending *claim;  /* a draw that may be claimed, or NULL */
};

static inline struct outcome outcome_open(void)
{
    return (struct outcome){.winner = DMK_NOBODY};
}

static inline struct outcome outcome_win(dmk_colour winner, const struct ending *ending)
{
    return (struct outcome){.ending = ending, .winner = winner};
}

static inline struct outcome outcome_draw(const struct ending *ending)
{
    return (struct outcome){.ending = ending, .winner = DMK_NOBODY};
}

/* "White wins: checkmate", for a game that is over. */
struct message outcome_describe(const struct game *game, struct outcome outcome);

/* The same, but "X wins" where the game has its own names for its sides. */
struct message outcome_describe_by_name(const struct game *game, struct outcome outcome);
