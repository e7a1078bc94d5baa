#include "picture/canvas.h"

#include <math.h>

dmk_status picture_check_pixels(int pixels, struct fault *fault)
{
    if (pixels < MIN_PICTURE_PIXELS || pixels > MAX_PICTURE_PIXELS) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a picture must be from {0} to {1} pixels wide",
                    as_number(MIN_PICTURE_PIXELS), as_number(MAX_PICTURE_PIXELS));
    }
    return DMK_OK;
}

int picture_height_at(const struct picture *picture, int pixels)
{
    return max_int(1, (int)lround(pixels * picture->height / picture->width));
}

void canvas_fill_box(struct canvas *canvas, struct box box, rgba colour)
{
    const struct shape shape = {.kind = SHAPE_BOX, .box = box};
    canvas->shape(canvas, &shape, (struct paint){.fill = colour});
}

void canvas_circle(struct canvas *canvas, struct point centre, double radius, struct paint paint)
{
    const struct box bounds = {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
    canvas->shape(canvas, &(struct shape){.kind = SHAPE_ELLIPSE, .box = bounds}, paint);
}

void canvas_path(struct canvas *canvas, const char *path, struct paint paint)
{
    canvas->shape(canvas, &(struct shape){.kind = SHAPE_PATH, .path = path}, paint);
}
