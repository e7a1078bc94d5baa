/* A walk through all of the public API that allocates, for one game. It asserts nothing, so that it
 * can run on any thread and with failing memory. */
#pragma once

#include <damoku/damoku.h>

/* Stops at the first failure, and frees all either way. `digest` sums up what it saw. */
dmk_status tour_of(const char *name, int threads, uint64_t *digest, dmk_error *error);
