#include "drawing.h"

#include "painter/painter.h"

struct diagram drawing_of_setup(const char *game, const char *text, struct diagram_style style)
{
    const struct setup setup = test_setup(game, text);
    struct view view;
    view_of_setup(&view, &setup);
    struct diagram diagram;
    diagram_start(&diagram, &view, style);
    return diagram;
}

void drawing_play(struct record *record, const char *game, const char *text, const char *moves)
{
    const struct position start = test_position(game, text);
    struct fault fault;
    *record = (struct record){0};
    assert_ok(record_start(record, &start, &fault), &fault);
    assert_ok(record_play_text(record, span_of(moves), &fault), &fault);
}

struct buffer drawing_encode(struct picture picture, enum picture_format format, int pixels)
{
    const struct picture_options options = {.format = format, .pixels = pixels, .delay_ms = 500};
    struct buffer file = {0};
    struct fault fault;
    assert_ok(picture_encode(&picture, options, &file, &fault), &fault);
    return file;
}

int drawing_count(const struct buffer *file, const char *part)
{
    const size_t length = strlen(part);
    int count = 0;
    for (size_t i = 0; i + length <= file->length; i++) {
        count += memcmp(file->bytes + i, part, length) == 0;
    }
    return count;
}

int drawing_release_caches(void **state)
{
    (void)state;
    painter_release_caches();
    return 0;
}
