#include "painter/painter.h"

#include <math.h>

#include "base/utf8.h"
#include "painter/font.h"
#include "picture/artwork.h"
#include "picture/path.h"

enum { THIN_PIXELS = 4 };

struct painter {
    struct canvas canvas;
    cairo_t *cairo;
    bool has_pixels;
    char unknown[sizeof "\U0010FFFD"]; /* a Chinese character that no font has, or empty */
};

static cairo_t *cairo_of(struct canvas *canvas)
{
    return ((struct painter *)canvas)->cairo;
}

static void set_colour(cairo_t *cairo, rgba colour)
{
    cairo_set_source_rgba(cairo, (colour >> 24) / 255.0, (colour >> 16 & 0xFF) / 255.0,
                          (colour >> 8 & 0xFF) / 255.0, rgba_alpha(colour) / 255.0);
}

static void trace_path(cairo_t *cairo, const char *data)
{
    struct span path = span_of(data);
    struct path_step step;
    while (path_take_step(&path, &step)) {
        const struct point *to = step.points;
        switch (step.command) {
        case 'M':
            cairo_move_to(cairo, to->x, to->y);
            break;
        case 'L':
            cairo_line_to(cairo, to->x, to->y);
            break;
        case 'C':
            cairo_curve_to(cairo, to[0].x, to[0].y, to[1].x, to[1].y, to[2].x, to[2].y);
            break;
        default:
            cairo_close_path(cairo);
        }
    }
}

static void trace_ellipse(cairo_t *cairo, struct box box)
{
    cairo_save(cairo);
    cairo_translate(cairo, box.x + box.width / 2, box.y + box.height / 2);
    cairo_scale(cairo, box.width / 2, box.height / 2);
    cairo_arc(cairo, 0, 0, 1, 0, 2 * M_PI);
    cairo_close_path(cairo);
    cairo_restore(cairo);
}

static void trace_rounded_box(cairo_t *cairo, struct box box, double radius)
{
    const double left = box.x + radius;
    const double top = box.y + radius;
    const double right = box.x + box.width - radius;
    const double bottom = box.y + box.height - radius;
    cairo_arc(cairo, right, bottom, radius, 0, M_PI_2);
    cairo_arc(cairo, left, bottom, radius, M_PI_2, M_PI);
    cairo_arc(cairo, left, top, radius, M_PI, 3 * M_PI_2);
    cairo_arc(cairo, right, top, radius, 3 * M_PI_2, 2 * M_PI);
    cairo_close_path(cairo);
}

/* Neighbouring squares share their edges, and thin lines keep one thickness wherever they fall.
 * The nudge keeps rounding errors from parting two edges that lie on the same half pixel. */
static void snap(double *start, double *length)
{
    const double nudged = *start + 1e-6;
    *start = round(nudged);
    *length = *length < THIN_PIXELS ? fmax(round(*length), 1) : round(nudged + *length) - *start;
}

static void trace_crisp_box(cairo_t *cairo, struct box box)
{
    cairo_user_to_device(cairo, &box.x, &box.y);
    cairo_user_to_device_distance(cairo, &box.width, &box.height);
    snap(&box.x, &box.width);
    snap(&box.y, &box.height);
    cairo_save(cairo);
    cairo_identity_matrix(cairo);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_restore(cairo);
}

static void trace(const struct painter *painter, const struct shape *shape)
{
    const struct box box = shape->box;
    if (shape->kind == SHAPE_PATH) {
        trace_path(painter->cairo, shape->path);
    } else if (shape->kind == SHAPE_ELLIPSE) {
        trace_ellipse(painter->cairo, box);
    } else if (shape->radius > 0) {
        trace_rounded_box(painter->cairo, box, shape->radius);
    } else if (painter->has_pixels) {
        trace_crisp_box(painter->cairo, box);
    } else {
        cairo_rectangle(painter->cairo, box.x, box.y, box.width, box.height);
    }
}

static void paint_shape(struct canvas *canvas, const struct shape *shape, struct paint paint)
{
    cairo_t *cairo = cairo_of(canvas);
    cairo_new_path(cairo);
    trace((struct painter *)canvas, shape);
    if (paint.fill != 0) {
        set_colour(cairo, paint.fill);
        cairo_fill_preserve(cairo);
    }
    if (paint.stroke != 0) {
        set_colour(cairo, paint.stroke);
        cairo_set_line_width(cairo, paint.width);
        cairo_set_line_cap(cairo, paint.flat_ends ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
        cairo_stroke(cairo);
    }
}

/* A stray symbol may come out as a box, but a whole script must not. */
static bool is_chinese(int32_t character)
{
    return character >= 0x3400 && character <= 0x9FFF;
}

/* Goes through the label from the current point, and returns its width. */
static double set_text(struct painter *painter, const struct label *label, bool show)
{
    cairo_t *cairo = painter->cairo;
    double width = 0;
    const char *next = label->text;
    for (const char *const end = next + strlen(next); next < end;) {
        char letter[sizeof "\U0010FFFD"] = "";
        const char *const start = next;
        const int32_t character = utf8_next(&next, end);
        memcpy(letter, start, (size_t)(next - start));
        if (!font_select(cairo, character, label->bold) && is_chinese(character)) {
            memcpy(painter->unknown, letter, sizeof letter);
        }

        cairo_text_extents_t extents;
        cairo_text_extents(cairo, letter, &extents);
        width += extents.x_advance;
        if (show) {
            cairo_show_text(cairo, letter);
        }
    }
    return width;
}

static void paint_label(struct canvas *canvas, const struct label *label)
{
    struct painter *painter = (struct painter *)canvas;
    cairo_t *cairo = painter->cairo;
    set_colour(cairo, label->colour);
    cairo_set_font_size(cairo, label->size);
    const double shift = label->anchor == ANCHOR_MIDDLE ? set_text(painter, label, false) / 2 : 0;
    cairo_move_to(cairo, label->at.x - shift, label->at.y);
    set_text(painter, label, true);
}

static void enter(struct canvas *canvas, struct point origin, double scale)
{
    cairo_t *cairo = cairo_of(canvas);
    cairo_save(cairo);
    cairo_translate(cairo, origin.x, origin.y);
    cairo_scale(cairo, scale, scale);
}

static void leave(struct canvas *canvas)
{
    cairo_restore(cairo_of(canvas));
}

/* A file is seen on other screens than this one, so the desktop's font settings do not apply. */
static void set_font_options(cairo_t *cairo)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
}

dmk_status painter_draw(const struct picture *picture, int page, cairo_surface_t *surface,
                        double width, struct fault *fault)
{
    struct painter painter = {
        .canvas = {paint_shape, paint_label, artwork_draw, enter, leave},
        .cairo = cairo_create(surface),
        .has_pixels = cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE,
    };
    set_font_options(painter.cairo);
    cairo_set_line_join(painter.cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_scale(painter.cairo, width / picture->width, width / picture->width);
    picture->draw(picture->subject, page, &painter.canvas);

    const cairo_status_t status = cairo_status(painter.cairo);
    cairo_destroy(painter.cairo);
    cairo_surface_flush(surface);
    if (painter.unknown[0] != '\0') {
        return font_refuse(painter.unknown, fault);
    }
    return painter_check(status, fault);
}

dmk_status painter_create_image(const struct picture *picture, int pixels, cairo_surface_t **image,
                                struct fault *fault)
{
    enum { CAIRO_LONGEST_SIDE = 32767 };
    TRY(picture_check_pixels(pixels, fault));
    const int height = picture_height_at(picture, pixels);
    if (height > CAIRO_LONGEST_SIDE || (int64_t)pixels * height > MAX_PICTURE_AREA) {
        return FAIL(fault, DMK_TOO_LARGE,
                    "a picture of {0} by {1} pixels is too large; make it smaller, or a PDF",
                    as_number(pixels), as_number(height));
    }
    *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels, height);
    return painter_check(cairo_surface_status(*image), fault);
}

dmk_status painter_check(cairo_status_t status, struct fault *fault)
{
    if (status == CAIRO_STATUS_SUCCESS) {
        return DMK_OK;
    }
    /* Everything is written to memory, so that is the only way for a write to fail. */
    if (status == CAIRO_STATUS_NO_MEMORY || status == CAIRO_STATUS_WRITE_ERROR) {
        return fault_no_memory(fault);
    }
    return FAIL(fault, DMK_SYSTEM, "the picture could not be drawn: {0}",
                as_text(cairo_status_to_string(status)));
}

void painter_release_caches(void)
{
    cairo_debug_reset_static_data();
    font_release_caches();
}
