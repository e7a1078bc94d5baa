/* Fibers: work that has a stack of its own, and runs a slice at a time on its caller's thread.
 *
 * A worker hears no message while it computes, and plain hosts allow no shared memory. So a search
 * pauses every few milliseconds, at `pause_if_due`, and the event loop turns.
 *
 * The stack of C lies in memory, and is simply swapped. That of WebAssembly cannot be reached, so
 * Binaryen's Asyncify rewrites each function that may lead to a pause: on a pause it saves its
 * locals and returns, and on resuming it is called again and skips to where it was.
 * It finds those functions by their direct calls, and by the calls through pointers that are marked
 * MAY_PAUSE. A missing mark traps, and so does a stack that overflows: see tools/finish-wasm. */
#pragma once

#include "base/fault.h"

struct fiber;

/* It does not run until it is resumed. */
MUST_CHECK dmk_status fiber_create(struct fiber **fiber, void (*work)(void *context), void *context,
                                   struct fault *fault);

/* Runs it for about this long, or until it waits. No fiber may call this. Says whether its work has
 * returned. */
bool fiber_resume(struct fiber *fiber, int slice_ms);

/* Whether its last slice ended in `fiber_wait`, so that another is of no use until there is news.
 */
bool fiber_is_waiting(const struct fiber *fiber);

/* Frees it. Work that has begun first runs to its end with no pause, so tell it to stop. NULL is
 * allowed. */
void fiber_free(struct fiber *fiber);

/* Ends the slice, for work that needs something from outside. It says false at once if there is no
 * waiting: outside a fiber, or in one that is being freed. */
bool fiber_wait(void);
