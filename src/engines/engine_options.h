/* The engine's numeric options, such as Hash and Threads, whichever protocol or flag they come
 * through. */
#pragma once

#include "search/engine.h"

/* Those before ENGINE_OPTION_LINES make sense in every protocol. */
enum engine_option {
    ENGINE_OPTION_HASH,
    ENGINE_OPTION_THREADS,
    ENGINE_OPTION_LEVEL,
    ENGINE_OPTION_OVERHEAD,
    ENGINE_OPTION_LINES,
    ENGINE_OPTION_COUNT
};

struct engine_option_range {
    const char *uci_name;
    const char *name; /* of the flag, and of the parameter in Hub */
    int least;
    int most;
    int preset;
};

extern const struct engine_option_range engine_option_ranges[ENGINE_OPTION_COUNT];

struct engine_options {
    int values[ENGINE_OPTION_COUNT];
    bool has_table; /* the engine has been given its hash table */
};

struct engine_options engine_options_default(void);

/* Takes a value within the option's range, and passes it to the engine if it is the engine's. */
MUST_CHECK dmk_status engine_options_set(struct engine_options *engine_options,
                                         struct engine *engine, enum engine_option option,
                                         int value, struct fault *fault);

/* The same for text, which may be anything. */
MUST_CHECK dmk_status engine_options_read(struct engine_options *engine_options,
                                          struct engine *engine, enum engine_option option,
                                          struct span text, struct fault *fault);

/* Whether `text` is this option's name, whatever its case, spaces, hyphens and underscores. */
bool names_option(struct span text, const char *name);

struct option_path {
    char text[4096];
};

/* An option's value as a path. "<empty>", as UCI writes it, is empty. */
MUST_CHECK dmk_status option_path_read(struct option_path *path, struct span text,
                                       struct fault *fault);
