/* Parts that several screens share. */
#pragma once

#include "terminal/draw/input.h"

/* A label in the bottom row. A click on it gives its spot. */
struct key_hint {
    const char *key;
    const char *label; /* a phrase */
    int spot;
};

/* Those that do not fit are left out from the end, except Esc and F1. */
void widget_key_bar(struct canvas *canvas, const struct key_hint *hints, int count);

/* Draws the title row, and returns the area between it and the key bar. */
struct area widget_frame(struct canvas *canvas, const char *title);

/* Arrows beside a list of which rows are out of sight. */
void widget_scroll_marks(struct canvas *canvas, struct area list, int first, int count);

/* Draws the end of a text that is being typed, with the caret, in the top row of the area. */
void widget_typed_line(struct canvas *canvas, struct area row, const char *text);

/* Adds a character to the text, or rubs one out. False if the input does neither. */
bool widget_edit_text(char *text, size_t size, struct input input);

/* A key with no value stands for any of its kind. Letters are given small, and match in any case.
 */
struct key_binding {
    struct input key;
    int spot;
};

/* The spot of a bound key or of a click, or else NO_SPOT. */
int widget_spot_of(struct input input, const struct key_binding *keys, int count);

/* How far a key or the wheel moves through a list. */
int widget_scroll_step(struct input input, int page);

/* The first row to show of `count`, so that `focus` is among the `room` that are shown. */
static inline int scroll_to_show(int first, int focus, int room, int count)
{
    return clamp_int(clamp_int(first, focus - room + 1, focus), 0, max_int(count - room, 0));
}
