/* Where work can be paused. WebAssembly has no threads here, so a search takes turns with its
 * caller: see wasm/fiber.h. Anywhere else this does nothing. */
#pragma once

#include "base/common.h"

#ifdef __EMSCRIPTEN__
void pause_if_due(int64_t now_ms);
void pause_may_follow(void);

/* Marks a call through a pointer that may lead to a pause, as any search does. Without the mark,
 * such a pause traps. */
#define MAY_PAUSE(call) (pause_may_follow(), call)
#else
static inline void pause_if_due(int64_t now_ms)
{
    (void)now_ms;
}

#define MAY_PAUSE(call) (call)
#endif
