#include "picture/svg.h"

#include "base/bits.h"
#include "picture/artwork.h"
#include "picture/lettering.h"
#include "picture/path.h"

#define OPEN_SVG "<svg xmlns=\"http://www.w3.org/2000/svg\""
#define ROUND_STROKES " stroke-linecap=\"round\" stroke-linejoin=\"round\""

struct svg {
    struct canvas canvas;
    struct buffer *out;
    uint64_t pieces_used; /* a bit for each `artwork_index` */
};

_Static_assert(ARTWORK_COUNT <= 64, "one word holds the pieces used");

static struct buffer *output_of(struct canvas *canvas)
{
    return ((struct svg *)canvas)->out;
}

static void add_attribute(struct buffer *out, const char *name, double value)
{
    buffer_printf(out, " %s=\"", name);
    path_add_number(out, value);
    buffer_add_char(out, '"');
}

static void add_colour(struct buffer *out, const char *name, rgba colour)
{
    buffer_printf(out, " %s=\"#%06x\"", name, (unsigned)rgba_rgb(colour));
    if (rgba_alpha(colour) < UINT8_MAX) {
        buffer_printf(out, " %s-opacity=\"0.%02d\"", name, rgba_alpha(colour) * 100 / UINT8_MAX);
    }
}

static void add_view_box(struct buffer *out, double width, double height)
{
    buffer_add(out, " viewBox=\"0 0 ");
    path_add_number(out, width);
    buffer_add_char(out, ' ');
    path_add_number(out, height);
    buffer_add_char(out, '"');
}

static void add_text(struct buffer *out, const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '<' || *text == '>' || *text == '&') {
            buffer_printf(out, "&#%d;", *text);
        } else {
            buffer_add_char(out, *text);
        }
    }
}

static void open_shape(struct buffer *out, const struct shape *shape)
{
    const struct box box = shape->box;
    switch (shape->kind) {
    case SHAPE_PATH:
        buffer_printf(out, "<path d=\"%s\"", shape->path);
        break;
    case SHAPE_BOX:
        buffer_add(out, "<rect");
        add_attribute(out, "x", box.x);
        add_attribute(out, "y", box.y);
        add_attribute(out, "width", box.width);
        add_attribute(out, "height", box.height);
        if (shape->radius > 0) {
            add_attribute(out, "rx", shape->radius);
        }
        break;
    case SHAPE_ELLIPSE:
        buffer_add(out, "<ellipse");
        add_attribute(out, "cx", box.x + box.width / 2);
        add_attribute(out, "cy", box.y + box.height / 2);
        add_attribute(out, "rx", box.width / 2);
        add_attribute(out, "ry", box.height / 2);
        break;
    }
}

static void write_shape(struct canvas *canvas, const struct shape *shape, struct paint paint)
{
    struct buffer *out = output_of(canvas);
    open_shape(out, shape);
    if (paint.fill != 0) {
        add_colour(out, "fill", paint.fill);
    } else {
        buffer_add(out, " fill=\"none\"");
    }
    if (paint.stroke != 0) {
        add_colour(out, "stroke", paint.stroke);
        add_attribute(out, "stroke-width", paint.width);
        buffer_add(out, paint.flat_ends ? " stroke-linecap=\"butt\"" : "");
    }
    buffer_add(out, "/>\n");
}

static void write_label(struct canvas *canvas, const struct label *label)
{
    static const char *const anchors[] = {"start", "middle"};
    struct buffer *out = output_of(canvas);
    buffer_add(out, "<text");
    add_attribute(out, "x", label->at.x);
    add_attribute(out, "y", label->at.y);
    add_attribute(out, "font-size", label->size);
    add_colour(out, "fill", label->colour);
    buffer_add(out, label->bold ? " font-weight=\"bold\"" : "");
    buffer_printf(out, " text-anchor=\"%s\">", anchors[label->anchor]);
    add_text(out, label->text);
    buffer_add(out, "</text>\n");
}

/* Office programs still need the xlink form. */
static void use_piece(struct canvas *canvas, const struct artwork *artwork)
{
    ((struct svg *)canvas)->pieces_used |= bit_at(artwork_index(artwork));
    buffer_printf(output_of(canvas), "<use xlink:href=\"#%s\"/>", artwork_name(artwork));
}

static void open_group(struct canvas *canvas, struct point origin, double scale)
{
    struct buffer *out = output_of(canvas);
    buffer_add(out, "<g transform=\"translate");
    path_add_step(out, '(', origin);
    if (scale != 1) {
        buffer_add(out, ") scale(");
        path_add_number(out, scale);
    }
    buffer_add(out, ")\">");
}

static void close_group(struct canvas *canvas)
{
    buffer_add(output_of(canvas), "</g>\n");
}

static struct svg svg_onto(struct buffer *out)
{
    return (struct svg){.canvas = {write_shape, write_label, use_piece, open_group, close_group},
                        .out = out};
}

static void write_title(const char *title, struct buffer *out)
{
    char bytes[LETTERING_LINE_BYTES];
    struct buffer clean = buffer_over(bytes, sizeof bytes);
    lettering_add_clean(&clean, title);
    if (clean.length > 0) {
        buffer_add(out, "<title>");
        add_text(out, bytes);
        buffer_add(out, "</title>\n");
    }
}

static void define_pieces_used(struct svg *svg)
{
    buffer_add(svg->out, "<defs>\n");
    for (int i = 0; i < ARTWORK_COUNT; i++) {
        if (bits_have(svg->pieces_used, i)) {
            buffer_printf(svg->out, "<g id=\"%s\">\n", artwork_name(artwork_at(i)));
            artwork_draw(&svg->canvas, artwork_at(i));
            close_group(&svg->canvas);
        }
    }
    buffer_add(svg->out, "</defs>\n");
}

void svg_write_picture(const struct picture *picture, int pixels, struct buffer *out)
{
    buffer_add(out, OPEN_SVG " xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"");
    add_attribute(out, "width", pixels);
    add_attribute(out, "height", picture_height_at(picture, pixels));
    add_view_box(out, picture->width, picture->height);
    buffer_add(out, " font-family=\"'" LETTERING_FONT "', Arial, Helvetica, sans-serif\"");
    buffer_add(out, ROUND_STROKES ">\n");
    write_title(picture->title, out);

    struct svg svg = svg_onto(out);
    picture->draw(picture->subject, 0, &svg.canvas);
    define_pieces_used(&svg);
    buffer_add(out, "</svg>\n");
}

static void write_symbol(const struct artwork *artwork, struct buffer *out)
{
    buffer_printf(out, "<symbol id=\"%s\"", artwork_name(artwork));
    add_view_box(out, ARTWORK_SIZE, ARTWORK_SIZE);
    buffer_add(out, ROUND_STROKES ">\n");
    struct svg svg = svg_onto(out);
    artwork_draw(&svg.canvas, artwork);
    buffer_add(out, "</symbol>\n");
}

void svg_write_sprite(struct buffer *out)
{
    buffer_add(out, OPEN_SVG ">\n");
    for (int i = 0; i < ARTWORK_COUNT; i++) {
        write_symbol(artwork_at(i), out);
    }
    buffer_add(out, "</svg>\n");
}
