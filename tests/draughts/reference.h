/* A slow, obvious move generator on a grid of letters. It shares neither code nor data with the
 * real one. */
#pragma once

#include "core/steps.h"

enum { REFERENCE_CELLS = 144 };

struct reference_rules {
    const char *game;
    bool orthogonal; /* all moves go along ranks and files, and jumped pieces leave at once */
    bool eight_ways; /* captures go along ranks and files too */
    bool men_take_back;
    bool men_spare_kings;
    bool short_kings;
    bool crowns_in_passing;
    const char *priority; /* the tests in order: most (p)ieces, (v)alue, (b)y a king, most (k)ings,
                             kings (e)arliest */
};

/* One way to play one move. */
struct reference_route {
    struct route route;
    char after[REFERENCE_CELLS]; /* the letters of the cells */
    char taken[MAX_STEPS];       /* the letters of the victims in turn, as 'k' or 'm' */
    bool by_king;
};

struct reference_routes {
    struct reference_route *items;
    size_t count;
    size_t capacity;
};

/* Replaces the contents of `legal` with every legal route. */
void reference_generate(const struct reference_rules *rules, const struct setup *setup,
                        struct reference_routes *legal);
