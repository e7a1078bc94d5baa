/* The options that a person can change before a game, as the rows of a form. */
#pragma once

#include "terminal/play/options.h"

struct field {
    const char *label; /* a phrase */
    struct message (*describe)(const struct play_options *options, int option);

    /* Goes to the next value or, for a direction of -1, to the one before. */
    void (*turn)(struct play_options *options, int option, int direction);

    /* NULL unless its value can be typed. False if the number is out of range. */
    bool (*set)(struct play_options *options, int option, int number);

    int option; /* which of the game's own it is, if it is one */
};

struct fields {
    int count;
    struct field items[5 + MAX_OPTIONS];
};

/* Those that matter to the options as they stand. */
struct fields fields_of(const struct play_options *options);

/* The same without the game's own options, for a game that has begun. */
struct fields fields_of_players(const struct play_options *options);
