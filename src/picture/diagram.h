/* A diagram: a board in any game, with what a teacher adds to it. */
#pragma once

#include "base/language.h"
#include "core/view.h"
#include "picture/canvas.h"
#include "picture/pointer.h"

enum { CAPTION_BYTES = 512 };

/* What is the same for all the frames of an animation, or all the diagrams of a worksheet. */
struct diagram_style {
    bool flipped;
    bool bare;     /* no coordinates, and no status */
    bool numbered; /* stones show their order, where the moves are known */
    const struct language *language;
};

struct diagram {
    struct view view;
    struct diagram_style style;

    struct message status; /* whose move it is, or how the game ended; may be empty */
    dmk_colour token;      /* the colour shown beside the status, or DMK_NOBODY */
    bool over;             /* the status is the result */
    char caption[CAPTION_BYTES];

    int16_t numbers[MAX_CELLS]; /* the order in which stones were put down; 0 shows none */
    int16_t last_number;
    const struct pointers *pointers; /* borrowed, or NULL */
};

/* Shows `view`, with a status that says whose move it is, or the prompt of a game for one. */
void diagram_start(struct diagram *diagram, const struct view *view, struct diagram_style style);

/* Goes back to that status. */
void diagram_show_turn(struct diagram *diagram);

/* Replaces it, if the game is over. */
void diagram_show_outcome(struct diagram *diagram, struct outcome outcome);

/* `text` is untrusted, and is cut if long. */
void diagram_set_caption(struct diagram *diagram, const char *text);

/* Numbers the pieces that were put down, rather than moved, in `count` successive positions. */
void diagram_number_stones(struct diagram *diagram, const struct position *line, int count);

/* Its size depends on the board, the style and the caption alone. */
struct picture diagram_picture(const struct diagram *diagram);

/* Draws the token and the status from `at`, the middle of their left edge, within `width`. */
void diagram_draw_status(const struct diagram *diagram, struct canvas *canvas, struct point at,
                         double size, double width);
