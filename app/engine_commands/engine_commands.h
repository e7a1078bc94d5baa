/* The commands that the three engine programs share with `damoku`. */
#pragma once

#include "command/call.h"
#include "engines/engine_loop.h"

extern const struct command bench_command;
extern const struct command engine_gomocup_command;
extern const struct command engine_hub_command;
extern const struct command engine_uci_command;

// clang-format off
#define ENGINE_OPTION_FLAGS                                                                        \
    {"level", "N", PHRASE("Play at this level, from 1 to 12"), 0},                                 \
    {"threads", "N", PHRASE("Search on this many threads"), 0},                                    \
    {"hash", "MB", PHRASE("Use a hash table of this size"), 0},                                    \
    {"move-overhead", "MS", PHRASE("Allow for this much delay on each move"), 0}
// clang-format on

/* Reads those flags, and the seed. */
MUST_CHECK dmk_status engine_flags_read(const struct call *call,
                                        const struct engine_protocol *protocol,
                                        struct engine_loop_setup *setup, struct fault *fault);
