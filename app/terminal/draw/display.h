/* The terminal in full-screen mode. Only display.c and input.c know ncurses. */
#pragma once

#include "terminal/draw/canvas.h"

/* False, with nothing changed, if there is no terminal that can show a full screen. */
bool display_open(void);
void display_close(void);

/* Hands the terminal back while the process is stopped. */
void display_suspend(void);
void display_resize(void);

/* Makes the canvas blank and fit for the display. False if memory runs out. */
MUST_CHECK bool display_prepare(struct canvas *canvas);
void display_show(const struct canvas *canvas);

/* Takes the character set from the environment, as far as that can show the language. */
void display_adopt_locale(const struct language *language);
