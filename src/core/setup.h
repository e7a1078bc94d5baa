/* Set-ups: any arrangement of pieces. A function that fails leaves the set-up as it was. */
#pragma once

#include "core/rules.h"

/* The arrangement in which a game with these settings starts. */
MUST_CHECK dmk_status setup_start(struct setup *setup, const struct settings *settings,
                                  struct fault *fault);

/* Reads a position's text. What the text holds, such as a size, overrides the settings. */
MUST_CHECK dmk_status setup_read(struct setup *setup, const struct settings *settings,
                                 struct span text, struct fault *fault);

/* A piece's letter, DMK_EMPTY, or DMK_OFF_BOARD. Any `cell` may be asked for. */
int setup_piece(const struct setup *setup, int cell);

MUST_CHECK dmk_status setup_put(struct setup *setup, int cell, int piece, struct fault *fault);
MUST_CHECK dmk_status setup_clear(struct setup *setup, struct fault *fault);
MUST_CHECK dmk_status setup_set_turn(struct setup *setup, dmk_colour colour, struct fault *fault);

/* Where the piece on `from` can go or, from DMK_NO_CELL, where a new one can be put. */
MUST_CHECK dmk_status setup_reach(const struct setup *setup, int from, struct reach *reach,
                                  struct fault *fault);

/* 0 if the game or the cell has no numbers. */
int setup_square_number(const struct setup *setup, int cell);

static inline int setup_cell_count(const struct setup *setup)
{
    return setup->rows * setup->columns;
}

static inline void setup_write(const struct setup *setup, enum audience audience,
                               struct buffer *out)
{
    setup->game->rules->write(setup, audience, out);
}

static inline struct turn setup_turn(const struct setup *setup)
{
    return setup->game->rules->turn(setup);
}

static inline uint64_t setup_key(const struct setup *setup)
{
    return setup->game->rules->key(setup);
}

/* The turn in a game whose seats keep their colours. */
static inline struct turn turn_of_colour(dmk_colour colour)
{
    return (struct turn){.colour = colour, .seat = (uint8_t)colour};
}

static inline dmk_colour turn_seat_colour(struct turn turn, int seat)
{
    return (seat == 0) != turn.swapped ? DMK_WHITE : DMK_BLACK;
}

static inline int turn_colour_seat(struct turn turn, dmk_colour colour)
{
    return (colour == DMK_WHITE) != turn.swapped ? 0 : 1;
}
