/* PNG, GIF and PDF, decoded again. */
#include "drawing.h"

#include <cairo.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <zlib.h>

#include "painter/palette.h"
#include "picture/worksheet.h"

enum { LIGHT_SQUARE = 0xEFE6D2, DARK_SQUARE = 0x7F9F9A, IVORY = 0xFBF6EA, SLATE = 0x3D404B };

static size_t take_bytes(struct span *rest, unsigned char *bytes, size_t wanted)
{
    const size_t length = min_size(wanted, rest->length);
    memcpy(bytes, rest->start, length);
    *rest = span_after(*rest, length);
    return length;
}

static cairo_status_t feed_png(void *rest, unsigned char *bytes, unsigned length)
{
    return take_bytes(rest, bytes, length) == length ? CAIRO_STATUS_SUCCESS
                                                     : CAIRO_STATUS_READ_ERROR;
}

static int feed_gif(GifFileType *gif, GifByteType *bytes, int length)
{
    return (int)take_bytes(gif->UserData, bytes, (size_t)length);
}

static cairo_surface_t *decoded_png(struct picture picture, int pixels)
{
    struct buffer file = drawing_encode(picture, PICTURE_PNG, pixels);
    struct span rest = {file.bytes, file.length};
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(feed_png, &rest);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    buffer_free(&file);
    return image;
}

static GifFileType *decoded_gif(struct picture picture, int pixels)
{
    struct buffer file = drawing_encode(picture, PICTURE_GIF, pixels);
    assert_int_equal(drawing_count(&file, "NETSCAPE2.0"), 1);
    struct span rest = {file.bytes, file.length};
    GifFileType *gif = DGifOpen(&rest, feed_gif, NULL);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    buffer_free(&file);
    return gif;
}

static uint32_t png_pixel(cairo_surface_t *image, int x, int y)
{
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
    return pixels[y * cairo_image_surface_get_width(image) + x] & 0xFFFFFF;
}

static GraphicsControlBlock control_of(GifFileType *gif, int frame)
{
    GraphicsControlBlock control;
    assert_int_equal(DGifSavedExtensionToGCB(gif, frame, &control), GIF_OK);
    return control;
}

/* What a viewer shows at the end: the last frame to paint the pixel. */
static uint32_t final_gif_pixel(GifFileType *gif, int x, int y)
{
    for (int frame = gif->ImageCount - 1; frame >= 0; frame--) {
        const GifImageDesc *area = &gif->SavedImages[frame].ImageDesc;
        const int column = x - area->Left;
        const int row = y - area->Top;
        if (column < 0 || column >= area->Width || row < 0 || row >= area->Height) {
            continue;
        }
        const int index = gif->SavedImages[frame].RasterBits[row * area->Width + column];
        if (index != control_of(gif, frame).TransparentColor) {
            const GifColorType colour = area->ColorMap->Colors[index];
            return (uint32_t)colour.Red << 16 | (uint32_t)colour.Green << 8 | colour.Blue;
        }
    }
    fail_because("no frame paints %d, %d", x, y);
}

static int channel_error(uint32_t first, uint32_t second)
{
    int worst = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        worst = max_int(worst, abs((int)(first >> shift & 0xFF) - (int)(second >> shift & 0xFF)));
    }
    return worst;
}

/* At 900 pixels a chess square is 100 wide, inside a margin of 50. */
static void a_png_shows_squares_and_pieces_in_their_places(void **state)
{
    (void)state;
    const struct diagram diagram =
        drawing_of_setup("chess", "7r/8/8/8/8/8/8/R7 w - - 0 1", PLAIN_STYLE);
    cairo_surface_t *image = decoded_png(diagram_picture(&diagram), 900);
    assert_int_equal(cairo_image_surface_get_width(image), 900);
    assert_int_equal(png_pixel(image, 149, 100), LIGHT_SQUARE);
    assert_int_equal(png_pixel(image, 150, 100), DARK_SQUARE);
    assert_int_equal(png_pixel(image, 95, 822), IVORY);
    assert_int_equal(png_pixel(image, 795, 122), SLATE);
    cairo_surface_destroy(image);
}

static void a_gif_has_a_frame_a_move_and_ends_like_the_still(void **state)
{
    (void)state;
    struct record record;
    drawing_play(&record, "chess", NULL, "f3 e5 g4 Qh4#");
    struct diagram last;
    replay_diagram(&last, &record, (struct diagram_style){.bare = true});
    GifFileType *gif = decoded_gif(replay_picture(&(struct replay){&record, &last}), 330);

    assert_int_equal(gif->ImageCount, 5);
    assert_int_equal(control_of(gif, 3).DelayTime, 50);
    assert_int_equal(control_of(gif, 4).DelayTime, 350);
    assert_int_equal(gif->SavedImages[1].ImageDesc.Width, 40); /* f2 and f3 alone */
    assert_int_equal(gif->SavedImages[1].ImageDesc.Height, 80);

    cairo_surface_t *still = decoded_png(diagram_picture(&last), 330);
    for (int y = 0; y < gif->SHeight; y++) {
        for (int x = 0; x < gif->SWidth; x++) {
            const uint32_t expected = png_pixel(still, x, y);
            const bool flat = expected == LIGHT_SQUARE || expected == DARK_SQUARE;
            assert_in_range(channel_error(final_gif_pixel(gif, x, y), expected), 0, flat ? 0 : 24);
        }
    }
    cairo_surface_destroy(still);
    DGifCloseFile(gif, NULL);
    record_free(&record);
}

static void a_frame_that_changes_nothing_is_still_a_frame(void **state)
{
    (void)state;
    const struct diagram diagram = drawing_of_setup("tictactoe", NULL, PLAIN_STYLE);
    struct picture picture = diagram_picture(&diagram);
    picture.page_count = 2;
    GifFileType *gif = decoded_gif(picture, 64);
    assert_int_equal(gif->ImageCount, 2);
    assert_int_equal(gif->SavedImages[1].ImageDesc.Width, 1);
    DGifCloseFile(gif, NULL);
}

static void a_palette_keeps_common_colours_and_comes_near_the_rest(void **state)
{
    (void)state;
    struct palette palette = {0};
    for (uint32_t i = 0; i < 1024; i++) {
        assert_true(palette_count(&palette, i / 4 * 0x010100 + i % 4));
        assert_true(palette_count(&palette, 0x808005));
    }
    palette_choose(&palette);
    assert_int_equal(palette.colours[palette_index(&palette, 0x808005)], 0x808005);
    for (uint32_t grey = 0; grey <= 0xFFFF00; grey += 0x010100) {
        assert_in_range(channel_error(palette.colours[palette_index(&palette, grey)], grey), 0, 3);
    }
    palette_free(&palette);
}

/* Counts a PDF's text, with that of its compressed streams, where newer cairos put the pages. */
static int count_in_pdf(const struct buffer *file, const char *part)
{
    static char inflated[1 << 16];
    int count = drawing_count(file, part);
    for (size_t i = 0; i + 7 < file->length; i++) {
        uLongf length = sizeof inflated;
        if (memcmp(file->bytes + i, "stream\n", 7) == 0 &&
            uncompress((Bytef *)inflated, &length, (const Bytef *)file->bytes + i + 7,
                       file->length - i - 7) == Z_OK) {
            count += drawing_count(&(struct buffer){.bytes = inflated, .length = length}, part);
        }
    }
    return count;
}

static void a_pdf_worksheet_has_six_diagrams_a_page(void **state)
{
    (void)state;
    static struct diagram diagrams[13];
    for (int i = 0; i < COUNT_OF(diagrams); i++) {
        diagrams[i] = drawing_of_setup("tictactoe", "x2/1o1/3 b", PLAIN_STYLE);
    }
    diagram_set_caption(&diagrams[0], "\u265E \u4E94 \xEF\xBF\xBE\xFF");
    struct worksheet sheet = {
        .title = "Week 1\xFF", .diagrams = diagrams, .count = 13, .paper = PAPER_LETTER};
    struct buffer file = drawing_encode(worksheet_picture(&sheet), PICTURE_PDF, 0);
    assert_memory_equal(file.bytes, "%PDF-", 5);
    assert_int_equal(count_in_pdf(&file, "/MediaBox [ 0 0 612 792 ]"), 3);
    buffer_free(&file);

    sheet.count = 12;
    sheet.paper = PAPER_A4;
    file = drawing_encode(worksheet_picture(&sheet), PICTURE_PDF, 0);
    assert_int_equal(count_in_pdf(&file, "/MediaBox [ 0 0 595.276 841.89 ]"), 2);
    buffer_free(&file);
}

static void assert_refused(struct picture picture, struct picture_options options,
                           const char *cause)
{
    struct buffer file = {0};
    struct fault fault;
    assert_int_not_equal(picture_encode(&picture, options, &file, &fault), DMK_OK);
    assert_message_contains(&fault.cause, cause);
    buffer_free(&file);
}

static void sizes_are_bounded(void **state)
{
    (void)state;
    const struct diagram diagram = drawing_of_setup("tictactoe", NULL, PLAIN_STYLE);
    struct picture picture = diagram_picture(&diagram);
    assert_refused(picture, (struct picture_options){PICTURE_PNG, 8000, 0}, "too large");
    assert_refused(picture, (struct picture_options){PICTURE_GIF, 9000, 0}, "from 32 to 8192");
    picture.page_count = 2001;
    assert_refused(picture, (struct picture_options){PICTURE_GIF, 0, 0}, "at most 2000 frames");
}

static void a_failed_write_is_reported_in_every_format(void **state)
{
    (void)state;
    const struct diagram diagram = drawing_of_setup("tictactoe", NULL, PLAIN_STYLE);
    const struct picture picture = diagram_picture(&diagram);
    for (int format = 0; format < PICTURE_FORMAT_COUNT; format++) {
        char bytes[900];
        struct buffer cramped = buffer_over(bytes, sizeof bytes);
        const struct picture_options options = {.format = (enum picture_format)format};
        assert_int_equal(picture_encode(&picture, options, &cramped, NULL), DMK_NO_MEMORY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_shows_squares_and_pieces_in_their_places),
        cmocka_unit_test(a_gif_has_a_frame_a_move_and_ends_like_the_still),
        cmocka_unit_test(a_frame_that_changes_nothing_is_still_a_frame),
        cmocka_unit_test(a_palette_keeps_common_colours_and_comes_near_the_rest),
        cmocka_unit_test(a_pdf_worksheet_has_six_diagrams_a_page),
        cmocka_unit_test(sizes_are_bounded),
        cmocka_unit_test(a_failed_write_is_reported_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, drawing_release_caches);
}
