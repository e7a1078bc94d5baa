/* What a player may choose before a game: a board size, an opening rule. A game lists its options
 * as data, and the flags and menus are made from that list. */
#pragma once

#include "core/game.h"

enum { MAX_OPTIONS = 8 };

struct option_value {
    const char *code;
    const char *label; /* a phrase */
};

struct option {
    const char *name;  /* the flag, less its dashes */
    const char *label; /* a phrase */
    int least;
    int most;
    int preset;                        /* may lie outside the range, to mean "not chosen" */
    const char *preset_label;          /* a phrase for such a preset: "random" */
    const struct option_value *values; /* names for 0 to `most`; NULL for a plain number */
};

struct settings {
    const struct game *game;
    int values[MAX_OPTIONS]; /* in the order of the game's options */
    uint64_t seed;           /* for a game that starts by chance */
};

struct settings settings_preset(const struct game *game, uint64_t seed);

MUST_CHECK dmk_status settings_set(struct settings *settings, struct span name, struct span value,
                                   struct fault *fault);

/* Reads pairs such as "size=19 opening=swap2". */
MUST_CHECK dmk_status settings_read(struct settings *settings, struct span text,
                                    struct fault *fault);

/* Writes the pairs that differ from their presets. */
void settings_write(const struct settings *settings, struct buffer *out);
