/* What the targets of the engine protocols share. */
#pragma once

#include "engines/engine_loop.h"
#include "harness.h"

/* Holds a whole conversation: `opening`, the fuzzer's bytes, and `farewell` to end any search. */
void harness_converse(const struct engine_protocol *protocol, const char *opening,
                      struct span bytes, const char *farewell);
