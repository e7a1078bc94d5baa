/* A screenful of characters, which screens paint and the display shows. Whatever falls outside it
 * is dropped. Each character is also two pixels, one above the other. */
#pragma once

#include "base/language.h"
#include "terminal/draw/ink.h"

struct area {
    int x;
    int y;
    int width;
    int height;
};

struct style {
    enum ink fore;
    enum ink back;
    bool bold;
};

enum { NO_SPOT = -1, UPPER_HALF_BLOCK = 0x2580 };

struct canvas_cell {
    int32_t character; /* 0 after one that is two columns wide */
    struct style style;
    int spot; /* what a click here means to the screen, or NO_SPOT */
};

struct canvas {
    const struct language *language;
    bool unicode;
    bool colours;
    bool pixels; /* it has both half blocks and 256 colours */
    int width;
    int height;
    int caret_x; /* where typing goes, or -1 */
    int caret_y;
    struct canvas_cell *cells;
    size_t capacity;
};

/* Makes it blank at this size. False if memory runs out. */
MUST_CHECK bool canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* NULL outside it. */
struct canvas_cell *canvas_at(const struct canvas *canvas, int x, int y);

void canvas_fill(struct canvas *canvas, struct area area, enum ink back);
void canvas_spot(struct canvas *canvas, struct area area, int spot);

/* `y` counts half rows. */
void canvas_pixel(struct canvas *canvas, int x, int y, enum ink ink);

/* Writes at most `room` columns, and returns how many it took. */
int canvas_span(struct canvas *canvas, int x, int y, int room, struct style style,
                struct span text);

static inline int canvas_text(struct canvas *canvas, int x, int y, int room, struct style style,
                              const char *text)
{
    return canvas_span(canvas, x, y, room, style, span_of(text));
}

/* Writes the text so that it ends just before `end`. */
int canvas_text_before(struct canvas *canvas, int end, int y, struct style style, const char *text);

/* Writes wrapped lines from the top of the area, and returns how many. */
int canvas_paragraph(struct canvas *canvas, struct area area, struct style style, struct span text);
int canvas_count_lines(struct span text, int width);

static inline const char *canvas_phrase(const struct canvas *canvas, const char *phrase)
{
    return language_translate(canvas->language, phrase);
}

static inline struct words canvas_words(const struct canvas *canvas, struct message message)
{
    return message_words(&message, canvas->language);
}

static inline const char *canvas_symbol(const struct canvas *canvas, const char *unicode,
                                        const char *ascii)
{
    return canvas->unicode ? unicode : ascii;
}

static inline struct style style_of(enum ink fore)
{
    return (struct style){.fore = fore};
}

static inline struct style bold_style_of(enum ink fore)
{
    return (struct style){.fore = fore, .bold = true};
}

#define FOCUS_STYLE ((struct style){.fore = INK_BLACK, .back = INK_FOCUS})

/* What is left of an area below its first rows. */
static inline struct area area_below(struct area area, int rows)
{
    rows = clamp_int(rows, 0, area.height);
    return (struct area){area.x, area.y + rows, area.width, area.height - rows};
}

/* Takes rows off the bottom of the area. */
static inline struct area area_take_bottom(struct area *area, int rows)
{
    rows = clamp_int(rows, 0, area->height);
    area->height -= rows;
    return (struct area){area->x, area->y + area->height, area->width, rows};
}
