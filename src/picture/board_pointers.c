/* Rings and arrows. They are a little transparent, so that no piece is hidden. */
#include "picture/board.h"

#include <math.h>

#include "picture/path.h"

enum {
    RING_RADIUS = 45,
    RING_WIDTH = 8,
    SHAFT_WIDTH = 17,
    HEAD_LENGTH = 40,
    HEAD_HALF_WIDTH = 25,
    TAIL_GAP = 28,  /* from the middle of the first cell, which keeps its piece in sight */
    STEP_BYTES = 24 /* a command, a space, and two numbers such as 3950.125 */
};

static const rgba pen_colours[PEN_COUNT] = {
    [PEN_GREEN] = 0x0C6B2ED8,
    [PEN_RED] = 0xCF2F24D0,
    [PEN_BLUE] = 0x1C5FC4D0,
    [PEN_YELLOW] = 0xF29A0CD8,
};

/* The point `along` the way from `from` to `to`, and `aside` from that line. */
static struct point towards(struct point from, struct point to, double along, double aside)
{
    const double length = hypot(to.x - from.x, to.y - from.y);
    const struct point way = {(to.x - from.x) / length, (to.y - from.y) / length};
    return (struct point){from.x + along * way.x - aside * way.y,
                          from.y + along * way.y + aside * way.x};
}

static void draw_arrow(const struct board *board, struct canvas *canvas, const struct route *route,
                       rgba colour)
{
    const struct point tail = board_centre(board, route->steps[0]);
    const struct point tip = board_centre(board, route->steps[route->count - 1]);
    const struct point behind = board_centre(board, route->steps[route->count - 2]);
    char bytes[MAX_STEPS * STEP_BYTES];

    struct buffer path = buffer_over(bytes, sizeof bytes);
    path_add_step(&path, 'M', towards(tail, board_centre(board, route->steps[1]), TAIL_GAP, 0));
    for (int i = 1; i < route->count - 1; i++) {
        path_add_step(&path, 'L', board_centre(board, route->steps[i]));
    }
    /* A slight overlap with the head hides the seam. */
    path_add_step(&path, 'L', towards(tip, behind, HEAD_LENGTH - 0.3, 0));
    canvas_path(canvas, bytes,
                (struct paint){.stroke = colour, .width = SHAFT_WIDTH, .flat_ends = true});

    buffer_clear(&path);
    path_add_step(&path, 'M', tip);
    path_add_step(&path, 'L', towards(tip, behind, HEAD_LENGTH, HEAD_HALF_WIDTH));
    path_add_step(&path, 'L', towards(tip, behind, HEAD_LENGTH, -HEAD_HALF_WIDTH));
    buffer_add_char(&path, 'Z');
    canvas_path(canvas, bytes, (struct paint){.fill = colour});
}

void diagram_board_draw_pointers(const struct board *board, struct canvas *canvas)
{
    const struct pointers *pointers = board->diagram->pointers;
    for (int i = 0; pointers != NULL && i < pointers->count; i++) {
        const struct route *route = &pointers->items[i].route;
        const rgba colour = pen_colours[pointers->items[i].pen];
        if (route->count == 1) {
            canvas_circle(canvas, board_centre(board, route->steps[0]), RING_RADIUS,
                          (struct paint){.stroke = colour, .width = RING_WIDTH});
        } else {
            draw_arrow(board, canvas, route, colour);
        }
    }
}
