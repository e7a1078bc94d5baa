/* Long work without the GIL, which comes back for it now and then so that Ctrl-C is heard. */
#pragma once

#include "module.h"

struct watch {
    PyThreadState *thread;
    int calls;
    bool has_failed; /* an exception waits to be raised */
};

/* Lets go of the GIL, unless searches are nested so deeply that the stack might not hold. */
bool watch_begin(struct watch *watch);

/* Takes it again, and returns false if an exception waits. */
bool watch_end(struct watch *watch);

/* These two go around a call to Python. */
void watch_take_gil(struct watch *watch);
void watch_release_gil(struct watch *watch);

/* For each call of a `dmk_progress`. Returns whether to go on. */
bool watch_tick(struct watch *watch);

/* Sets the flag, or raises if it was set. The GIL guards it. */
bool mark_busy(bool *is_busy, const char *what);
