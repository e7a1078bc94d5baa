/* The state of a game of the gomoku family, and its moves. */
#pragma once

#include "gomoku/rows.h"

enum { LEAST_SIDE = FIVE, MAX_OFFERS = 10 };

/* The order of a game's options. Only caro has the last. */
enum { OPTION_SIZE, OPTION_OPENING, OPTION_FIVE };

enum opening_rule { OPENING_NONE, OPENING_SWAP2, OPENING_SOOSORV, OPENING_TARAGUCHI };

/* A move is a single step: a cell, or one of these, in the order of the game's choices. */
enum {
    STEP_PASS = FIRST_CHOICE,
    STEP_SWAP,
    STEP_STAY,
    STEP_ADD_TWO,
    STEP_OFFER_ONE,
    STEP_OFFER_EIGHT = STEP_OFFER_ONE + 7,
    STEP_OFFER_TEN,
    STEP_END
};

/* Zeroed, it is ordinary play. */
struct opening {
    uint8_t stage;
    uint8_t offers_due; /* how many fifth moves are offered in all, once that is known */
    uint8_t offer_count;
    int16_t offers[MAX_OFFERS]; /* in ascending order */
};

struct MAY_ALIAS gomoku {
    struct stones stones;
    enum gomoku_rule rule;
    struct opening opening;
    int16_t foul;     /* the forbidden point on which Black lost, or DMK_NO_CELL */
    uint8_t passes;   /* in a row, up to the two that draw */
    bool has_five[2]; /* by colour */
    bool swapped;
};

_Static_assert(sizeof(struct gomoku) <= STATE_BYTES, "the state must fit a set-up");

static inline const struct gomoku *gomoku_of(const struct setup *setup)
{
    return (const struct gomoku *)setup->state;
}

static inline struct gomoku *gomoku_edit(struct setup *setup)
{
    return (struct gomoku *)setup->state;
}

static inline int gomoku_cell_count(const struct gomoku *game)
{
    return game->stones.size * game->stones.size;
}

static inline bool gomoku_is_won(const struct gomoku *game)
{
    return game->has_five[DMK_WHITE] || game->has_five[DMK_BLACK] || game->foul != DMK_NO_CELL;
}

static inline bool gomoku_fouls_apply(const struct gomoku *game)
{
    return game->rule == RULE_RENJU && game->stones.turn == DMK_BLACK;
}

/* A move's code may not be 0. */
static inline struct move gomoku_move(int step)
{
    return (struct move){.code = (uint64_t)step + 1};
}

static inline int gomoku_step(struct move move)
{
    return (int)move.code - 1;
}

/* Of the points that hold `piece`, which may be DMK_EMPTY. */
int gomoku_count(const struct gomoku *game, int piece);

/* Gives each of those 1, and every other 0. */
void gomoku_mark_points(const struct gomoku *game, char piece, uint8_t *restrict marks);

/* Brings `has_five` up to date with any arrangement. */
void gomoku_find_fives(struct gomoku *game);

/* Why the side to move may not put a stone on this empty point. */
enum foul gomoku_foul_at(const struct gomoku *game, int cell);

/* Puts down a stone of the side to move, and hands over the turn. */
void gomoku_add_stone(struct gomoku *game, int cell);
