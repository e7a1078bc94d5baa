/* The parts of a plan that a person can change before a game, as the rows of a form. */
#pragma once

#include "terminal/plan.h"

struct field {
    const char *label; /* a phrase */
    struct message (*describe)(const struct plan *plan, int option);

    /* Goes to the next value or, for a direction of -1, to the one before. */
    void (*turn)(struct plan *plan, int option, int direction);

    /* NULL unless its value can be typed. False if the number is out of range. */
    bool (*set)(struct plan *plan, int option, int number);

    int option; /* which of the game's own it is, if it is one */
};

struct fields {
    int count;
    struct field items[5 + MAX_OPTIONS];
};

/* Those that matter to the plan as it stands. */
struct fields fields_of(const struct plan *plan);

/* The same without the game's own options, for a game that has begun. */
struct fields fields_of_players(const struct plan *plan);
