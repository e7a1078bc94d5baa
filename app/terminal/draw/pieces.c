#include "terminal/draw/pieces.h"

#include <stdio.h>
#include <stdlib.h>

#include "terminal/draw/sprites.h"

static bool is(const struct piece_type *piece, const char *code)
{
    return strcmp(piece->code, code) == 0;
}

bool piece_hides_tile(const struct piece_type *piece)
{
    return is(piece, "covered") || is(piece, "flag");
}

static enum ink body_ink(const struct piece_type *piece)
{
    return piece->colour == DMK_WHITE ? INK_WHITE : INK_BLACK;
}

static struct style tile_style(const struct piece_type *piece)
{
    if (is(piece, "number")) {
        return bold_style_of(min_int(INK_NUMBER_1 + piece->letter - '1', INK_NUMBER_5));
    }
    return bold_style_of(is(piece, "flag") ? INK_FLAG : INK_BLACK);
}

/* Black's glyphs are the solid ones, which take either colour well. Few fonts have draughtsmen. */
static const char *solid_glyph(const struct game *game, const struct piece_type *piece)
{
    if (is(piece, "man") || is(piece, "crowned")) {
        return is(piece, "man") ? "●" : "♛";
    }
    for (int i = 0; i < game->piece_count; i++) {
        if (game->pieces[i].colour == DMK_BLACK && is(&game->pieces[i], piece->code)) {
            return game->pieces[i].glyph;
        }
    }
    return piece->glyph;
}

struct piece_look piece_look(const struct canvas *canvas, const struct game *game,
                             const struct piece_type *piece)
{
    struct piece_look look = {.text = {piece->letter}, .style = bold_style_of(body_ink(piece))};
    if (game->surface == SURFACE_TILES) {
        look.style = tile_style(piece);
    }
    if (canvas->unicode && canvas->colours) {
        snprintf(look.text, sizeof look.text, "%s", solid_glyph(game, piece));
    }
    if (canvas->pixels && is(piece, "covered")) {
        snprintf(look.text, sizeof look.text, " ");
    }
    if (!canvas->colours) {
        look.style.bold = piece->colour == DMK_WHITE && !is(piece, "covered");
    }
    return look;
}

/* How far a pixel is from the middle of the square, squared, as a percentage of the way to the rim
 * of an oval that is `inset` pixels inside it. */
static int reach_of(struct scale scale, int inset, int x, int y)
{
    const int width = scale.width - 2 * inset;
    const int height = scale.height - 2 * inset;
    const int across = 2 * x + 1 - scale.width;
    const int down = 2 * y + 1 - scale.height;
    return 100 * across * across / (width * width) + 100 * down * down / (height * height);
}

/* A hole of 0 makes a disc. */
static void paint_oval(const struct square *square, int inset, int hole, enum ink ink)
{
    enum { RIM = 110 };
    for (int y = 0; y < square->scale.height; y++) {
        for (int x = 0; x < square->scale.width; x++) {
            const int reach = reach_of(square->scale, inset, x, y);
            if (reach >= hole && reach <= RIM) {
                square_pixel(square, x, y, ink);
            }
        }
    }
}

void piece_paint_dot(const struct square *square, enum ink ink)
{
    paint_oval(square, square->scale.height / 2 - 1, 0, ink);
}

static void paint_cross(const struct square *square, enum ink ink)
{
    const struct scale scale = square->scale;
    const int inset = scale.height / 5;
    for (int y = inset; y < scale.height - inset; y++) {
        for (int x = y; x <= y + 1; x++) {
            square_pixel(square, x, y, ink);
            square_pixel(square, scale.width - 1 - x, y, ink);
        }
    }
}

static void paint_sprite(const struct square *square, struct sprite sprite, int top, enum ink ink)
{
    const int left = (square->scale.width - sprite.width) / 2;
    for (int y = 0; y < sprite.height; y++) {
        for (int x = 0; x < sprite.width; x++) {
            if (sprite_covers(sprite, x, y)) {
                square_pixel(square, left + x, top + y, ink);
            }
        }
    }
}

static void paint_draughtsman(const struct square *square, const struct piece_type *piece)
{
    enum { RING_HEIGHT = 10, RING_HOLE = 45 };
    const int height = square->scale.height;
    const bool white = piece->colour == DMK_WHITE;
    paint_oval(square, 1, 0, body_ink(piece));
    if (is(piece, "man")) {
        if (height >= RING_HEIGHT) {
            paint_oval(square, 2, RING_HOLE, white ? INK_WHITE_SHADE : INK_BLACK_SHADE);
        }
    } else if (height >= LEAST_SPRITE_HEIGHT) {
        const struct sprite crown = sprite_crown();
        paint_sprite(square, crown, (height - crown.height) / 2, INK_GOLD);
    } else {
        canvas_text(square->canvas, square_middle_column(square), square_middle_row(square), 1,
                    style_of(white ? INK_BLACK : INK_ACCENT), "♛");
    }
}

bool piece_paint_picture(const struct square *square, const struct piece_type *piece)
{
    enum { NOUGHT_HOLE = 36 };
    const int height = square->scale.height;
    const bool large = height >= LEAST_SPRITE_HEIGHT;
    if (!square->canvas->pixels || height == 2) {
        return false;
    }
    const struct sprite sprite = sprite_find(piece->code, square->scale.width - 2);
    if (sprite.width > 0) {
        paint_sprite(square, sprite, (height - sprite.height + 1) / 2, body_ink(piece));
    } else if (height >= LEAST_FRAMED_HEIGHT && (is(piece, "man") || is(piece, "crowned"))) {
        paint_draughtsman(square, piece);
    } else if (is(piece, "stone")) {
        paint_oval(square, 0, 0, body_ink(piece));
    } else if (large && is(piece, "cross")) {
        paint_cross(square, body_ink(piece));
    } else if (large && is(piece, "nought")) {
        paint_oval(square, height / 5, NOUGHT_HOLE, body_ink(piece));
    } else {
        return false;
    }
    return true;
}
