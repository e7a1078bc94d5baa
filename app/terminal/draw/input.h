/* Keys and the mouse, on an open display. */
#pragma once

#include "terminal/draw/canvas.h"

enum input_kind {
    INPUT_NONE,
    INPUT_CHARACTER,
    INPUT_FUNCTION_KEY,
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_HOME,
    INPUT_END,
    INPUT_ENTER,
    INPUT_ESCAPE,
    INPUT_TAB,
    INPUT_BACKSPACE,
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_RELEASE,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
};

struct input {
    enum input_kind kind;
    int value; /* the character, the function key's number, or the spot under the mouse */
};

/* False if nothing is waiting. `canvas` is the one that was last shown. */
bool input_read(const struct canvas *canvas, struct input *input);
