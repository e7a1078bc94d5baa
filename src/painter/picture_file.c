#include "painter/picture_file.h"

#include <cairo-pdf.h>

#include "painter/gif.h"
#include "painter/painter.h"
#include "picture/lettering.h"
#include "picture/svg.h"

dmk_status picture_format_of(const char *path, enum picture_format *format, struct fault *fault)
{
    static const char *const endings[PICTURE_FORMAT_COUNT] = {".svg", ".png", ".pdf", ".gif"};
    const char *const ending = strrchr(path, '.');
    for (int i = 0; ending != NULL && i < PICTURE_FORMAT_COUNT; i++) {
        if (span_is(span_of(ending), endings[i])) {
            *format = (enum picture_format)i;
            return DMK_OK;
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "the name \"{0}\" must end in .svg, .png, .pdf or .gif",
                as_text(path));
}

static cairo_status_t collect(void *out, const unsigned char *bytes, unsigned length)
{
    struct buffer *buffer = out;
    buffer_add_bytes(buffer, bytes, length);
    return buffer->failed ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

static dmk_status encode_png(const struct picture *picture, int pixels, struct buffer *out,
                             struct fault *fault)
{
    cairo_surface_t *image = NULL;
    TRY(painter_create_image(picture, pixels, &image, fault));
    dmk_status status = painter_draw(picture, 0, image, pixels, fault);
    if (status == DMK_OK) {
        status = painter_check(cairo_surface_write_to_png_stream(image, collect, out), fault);
    }
    cairo_surface_destroy(image);
    return status;
}

static void set_pdf_title(cairo_surface_t *document, const char *text)
{
    char bytes[LETTERING_LINE_BYTES];
    struct buffer title = buffer_over(bytes, sizeof bytes);
    lettering_add_clean(&title, text);
    cairo_pdf_surface_set_metadata(document, CAIRO_PDF_METADATA_TITLE, bytes);
}

static dmk_status encode_pdf(const struct picture *picture, int pixels, struct buffer *out,
                             struct fault *fault)
{
    const double width = picture->in_points ? picture->width : pixels * 72.0 / 96;
    cairo_surface_t *document = cairo_pdf_surface_create_for_stream(
        collect, out, width, width * picture->height / picture->width);
    dmk_status status = painter_check(cairo_surface_status(document), fault);
    if (status == DMK_OK) {
        set_pdf_title(document, picture->title);
    }
    for (int page = 0; status == DMK_OK && page < picture->page_count; page++) {
        status = painter_draw(picture, page, document, width, fault);
        cairo_surface_show_page(document);
    }
    cairo_surface_finish(document);
    if (status == DMK_OK) {
        status = painter_check(cairo_surface_status(document), fault);
    }
    cairo_surface_destroy(document);
    return status;
}

dmk_status picture_encode(const struct picture *picture, struct picture_options options,
                          struct buffer *out, struct fault *fault)
{
    const int pixels = options.pixels > 0 ? options.pixels : picture->pixels;
    if (options.format == PICTURE_PNG) {
        TRY(encode_png(picture, pixels, out, fault));
    } else if (options.format == PICTURE_PDF) {
        TRY(encode_pdf(picture, pixels, out, fault));
    } else if (options.format == PICTURE_GIF) {
        TRY(gif_encode(picture, pixels, options.delay_ms, out, fault));
    } else {
        svg_write_picture(picture, pixels, out);
    }
    /* cairo does not pass on every failed write of a PDF. */
    return out->failed ? fault_no_memory(fault) : DMK_OK;
}
