/* The numbers by which the engine is set up, whichever protocol or flag they come through. */
#pragma once

#include "search/engine.h"

/* Those before KNOB_LINES make sense in every protocol. */
enum knob { KNOB_HASH, KNOB_THREADS, KNOB_LEVEL, KNOB_OVERHEAD, KNOB_LINES, KNOB_COUNT };

struct knob_range {
    const char *uci_name;
    const char *name; /* of the flag, and of the parameter in Hub */
    int least;
    int most;
    int preset;
};

extern const struct knob_range knob_ranges[KNOB_COUNT];

struct knobs {
    int values[KNOB_COUNT];
    bool has_table; /* the engine has been given its hash table */
};

struct knobs knobs_preset(void);

/* Takes a value within the knob's range, and passes it to the engine if it is the engine's. */
MUST_CHECK dmk_status knobs_turn(struct knobs *knobs, struct engine *engine, enum knob knob,
                                 int value, struct fault *fault);

/* The same for text, which may be anything. */
MUST_CHECK dmk_status knobs_read(struct knobs *knobs, struct engine *engine, enum knob knob,
                                 struct span text, struct fault *fault);

/* Whether `text` is this option's name, whatever its case, spaces, hyphens and underscores. */
bool names_option(struct span text, const char *name);

struct option_path {
    char text[4096];
};

/* An option's value as a path. "<empty>", as UCI writes it, is empty. */
MUST_CHECK dmk_status option_path_read(struct option_path *path, struct span text,
                                       struct fault *fault);
