/* The border between C and JavaScript. */
#pragma once

#include <emscripten.h>

/* JavaScript calls it as `module._name`. */
#define EXPORT EMSCRIPTEN_KEEPALIVE
