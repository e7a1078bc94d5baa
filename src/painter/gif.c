/* Each frame holds only the rectangle that changed, with its own palette. Pixels in it that did not
 * change are transparent, which compresses to almost nothing. */
#include "painter/gif.h"

#include <gif_lib.h>

#include "painter/painter.h"
#include "painter/palette.h"

enum {
    UNCHANGED = PALETTE_SIZE,
    COLOUR_BITS = 8,
    LAST_FRAME_REST_MS = 3000,
    MAX_TOTAL_AREA = 2000 * 1000 * 1000 /* in pixels, over all the frames */
};

/* No pixel has this colour, so it stands for a frame before the first. */
#define NO_COLOUR UINT32_MAX

struct animation {
    GifFileType *file;
    cairo_surface_t *images[2]; /* drawn on in turn */
    struct palette palette;
    int width;
    int height;
};

struct frame {
    const uint32_t *pixels; /* rows of 32-bit pixels need no padding */
    const uint32_t *before; /* NULL for the first frame */
    int left;               /* the bounds of the change, both ends included */
    int top;
    int right;
    int bottom;
};

static int collect(GifFileType *file, const GifByteType *bytes, int length)
{
    struct buffer *out = file->UserData;
    buffer_add_bytes(out, bytes, (size_t)length);
    return out->failed ? 0 : length;
}

static uint32_t colour_at(const uint32_t *pixels, int index)
{
    return pixels != NULL ? pixels[index] & 0xFFFFFF : NO_COLOUR;
}

/* Finds the bounds of the change, and chooses its palette. */
static bool survey(struct animation *animation, struct frame *frame)
{
    palette_clear(&animation->palette);
    frame->left = animation->width;
    frame->top = animation->height;
    for (int y = 0; y < animation->height; y++) {
        for (int x = 0; x < animation->width; x++) {
            const uint32_t colour = colour_at(frame->pixels, y * animation->width + x);
            if (colour == colour_at(frame->before, y * animation->width + x)) {
                continue;
            }
            if (!palette_count(&animation->palette, colour)) {
                return false;
            }
            frame->left = min_int(frame->left, x);
            frame->top = min_int(frame->top, y);
            frame->right = max_int(frame->right, x);
            frame->bottom = y;
        }
    }
    /* Where nothing changed, one transparent pixel carries the delay. */
    frame->left = min_int(frame->left, frame->right);
    frame->top = min_int(frame->top, frame->bottom);
    palette_choose(&animation->palette);
    return true;
}

static bool put_delay(GifFileType *file, int delay_ms)
{
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = (delay_ms + 5) / 10,
                                          .TransparentColor = UNCHANGED};
    GifByteType bytes[4];
    const int length = (int)EGifGCBToExtension(&control, bytes);
    return EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, length, bytes) == GIF_OK;
}

static bool put_bounds_and_palette(struct animation *animation, const struct frame *frame)
{
    GifColorType colours[1 << COLOUR_BITS] = {0};
    for (int i = 0; i < animation->palette.size; i++) {
        const uint32_t colour = animation->palette.colours[i];
        colours[i] = (GifColorType){colour >> 16, colour >> 8 & 0xFF, colour & 0xFF};
    }
    const ColorMapObject map = {
        .ColorCount = COUNT_OF(colours), .BitsPerPixel = COLOUR_BITS, .Colors = colours};
    return EGifPutImageDesc(animation->file, frame->left, frame->top,
                            frame->right - frame->left + 1, frame->bottom - frame->top + 1, false,
                            &map) == GIF_OK;
}

static bool put_pixels(struct animation *animation, const struct frame *frame)
{
    GifPixelType row[MAX_PICTURE_PIXELS];
    for (int y = frame->top; y <= frame->bottom; y++) {
        for (int x = frame->left; x <= frame->right; x++) {
            const uint32_t colour = colour_at(frame->pixels, y * animation->width + x);
            const bool same = colour == colour_at(frame->before, y * animation->width + x);
            row[x] = same ? UNCHANGED : palette_index(&animation->palette, colour);
        }
        if (EGifPutLine(animation->file, &row[frame->left], frame->right - frame->left + 1) !=
            GIF_OK) {
            return false;
        }
    }
    return true;
}

static bool put_header(struct animation *animation)
{
    static const char application[] = "NETSCAPE2.0";
    static const GifByteType loop_for_ever[] = {1, 0, 0};
    GifFileType *file = animation->file;
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, animation->width, animation->height, COLOUR_BITS, 0, NULL) ==
               GIF_OK &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(file, sizeof application - 1, application) == GIF_OK &&
           EGifPutExtensionBlock(file, sizeof loop_for_ever, loop_for_ever) == GIF_OK &&
           EGifPutExtensionTrailer(file) == GIF_OK;
}

static const uint32_t *pixels_of(const struct animation *animation, int page)
{
    return page < 0 ? NULL
                    : (const void *)cairo_image_surface_get_data(animation->images[page % 2]);
}

/* giflib writes to memory here, so it can fail only for want of that. */
static dmk_status put_frames(struct animation *animation, const struct picture *picture,
                             int delay_ms, struct fault *fault)
{
    if (animation->file == NULL || !put_header(animation)) {
        return fault_no_memory(fault);
    }
    for (int page = 0; page < picture->page_count; page++) {
        TRY(painter_draw(picture, page, animation->images[page % 2], animation->width, fault));
        struct frame frame = {.pixels = pixels_of(animation, page),
                              .before = pixels_of(animation, page - 1)};
        const int rest_ms = page == picture->page_count - 1 ? LAST_FRAME_REST_MS : 0;
        if (!survey(animation, &frame) || !put_delay(animation->file, delay_ms + rest_ms) ||
            !put_bounds_and_palette(animation, &frame) || !put_pixels(animation, &frame)) {
            return fault_no_memory(fault);
        }
    }
    return DMK_OK;
}

static dmk_status prepare(struct animation *animation, const struct picture *picture,
                          struct fault *fault)
{
    TRY(painter_create_image(picture, animation->width, &animation->images[0], fault));
    animation->height = cairo_image_surface_get_height(animation->images[0]);
    const int most =
        min_int(GIF_MAX_FRAMES, MAX_TOTAL_AREA / (animation->width * animation->height));
    if (picture->page_count > most) {
        return FAIL(fault, DMK_TOO_LARGE,
                    "an animation of this size holds at most {0} frames, and this one has {1}",
                    as_number(most), as_number(picture->page_count));
    }
    return painter_create_image(picture, animation->width, &animation->images[1], fault);
}

dmk_status gif_encode(const struct picture *picture, int pixels, int delay_ms, struct buffer *out,
                      struct fault *fault)
{
    struct animation animation = {.width = pixels};
    dmk_status status = prepare(&animation, picture, fault);
    if (status == DMK_OK) {
        int error = 0;
        animation.file = EGifOpen(out, collect, &error);
        status = put_frames(&animation, picture,
                            clamp_int(delay_ms, GIF_MIN_DELAY_MS, GIF_MAX_DELAY_MS), fault);
        const bool closed = EGifCloseFile(animation.file, &error) == GIF_OK;
        if (status == DMK_OK && (!closed || out->failed)) {
            status = fault_no_memory(fault);
        }
    }
    palette_free(&animation.palette);
    cairo_surface_destroy(animation.images[0]);
    cairo_surface_destroy(animation.images[1]);
    return status;
}
