/* The terminal in full-screen mode. Only display.c knows ncurses. */
#pragma once

#include "terminal/canvas.h"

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

/* False, with nothing changed, if there is no terminal that can show a full screen. */
bool display_open(void);
void display_close(void);

/* Hands the terminal back while the process is stopped. */
void display_suspend(void);
void display_resize(void);

/* Makes the canvas blank and fit for the display. False if memory runs out. */
MUST_CHECK bool display_prepare(struct canvas *canvas);
void display_show(const struct canvas *canvas);

/* False if nothing is waiting. `canvas` is the one that was last shown. */
bool display_read(const struct canvas *canvas, struct input *input);
