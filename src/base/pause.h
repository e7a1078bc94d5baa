/* Where work can be paused. WebAssembly has no threads here, so a search takes turns with its
 * caller: see wasm/fiber.h. Anywhere else this does nothing. */
#pragma once

#include "base/common.h"

#ifdef __EMSCRIPTEN__
void pause_if_due(int64_t now_ms);
#else
static inline void pause_if_due(int64_t now_ms)
{
    (void)now_ms;
}
#endif
