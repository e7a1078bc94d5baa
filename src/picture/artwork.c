#include "picture/artwork.h"

#include "picture/figure.h"

struct artwork {
    const char *name;
    const char *code;
    dmk_colour colour; /* DMK_NOBODY suits any colour */
    char letter;       /* 0 suits any letter */
    const struct figure *figure;
    const rgba *palette; /* by tone */
};

static const rgba ivory[TONE_COUNT] = {
    [TONE_OUTLINE] = 0x2B2622FF, [TONE_BODY] = 0xFBF6EAFF,   [TONE_SHADE] = 0xDFD2B8FF,
    [TONE_GLINT] = 0xFFFFFFFF,   [TONE_TRIM] = 0xE3C88EFF,   [TONE_DETAIL] = 0x2B2622FF,
    [TONE_CREASE] = 0x2B2622FF,  [TONE_GROOVE] = 0xB9A888FF, [TONE_RIM] = 0xDFD2B8FF,
    [TONE_GOLD] = 0xF0BD45FF,
};

/* Well short of black, so that the outline and the shading still show. */
static const rgba slate[TONE_COUNT] = {
    [TONE_OUTLINE] = 0x131419FF, [TONE_BODY] = 0x3D404BFF,   [TONE_SHADE] = 0x292B33FF,
    [TONE_GLINT] = 0x8A8F9EFF,   [TONE_TRIM] = 0x9A9FAEFF,   [TONE_DETAIL] = 0xC9CDD8FF,
    [TONE_CREASE] = 0x9A9FAEFF,  [TONE_GROOVE] = 0x8A8F9EFF, [TONE_RIM] = 0x5D616FFF,
    [TONE_GOLD] = 0xF0BD45FF,
};

static const rgba tile[TONE_COUNT] = {
    [TONE_OUTLINE] = 0x23252DFF, [TONE_BODY] = 0x9DB8B3FF, [TONE_SHADE] = 0x6F908BFF,
    [TONE_GLINT] = 0xFFFFFFFF,   [TONE_TRIM] = 0xD23B2EFF,
};

#define INK(colour) ((const rgba[TONE_COUNT]){[TONE_BODY] = (colour)})

#define WHITE(code)                                                                                \
    {                                                                                              \
        "white-" #code, #code, DMK_WHITE, 0, &figure_##code, ivory                                 \
    }
#define BLACK(code)                                                                                \
    {                                                                                              \
        "black-" #code, #code, DMK_BLACK, 0, &figure_##code, slate                                 \
    }
#define NEUTRAL(code, palette)                                                                     \
    {                                                                                              \
#code, #code, DMK_NOBODY, 0, &figure_##code, palette                                       \
    }
#define NUMBER(digit, colour)                                                                      \
    {                                                                                              \
        "number-" #digit, "number", DMK_NOBODY, '0' + (digit), &figure_digits[(digit)-1],          \
            INK(colour)                                                                            \
    }

static const struct artwork set[] = {
    WHITE(king),
    BLACK(king),
    WHITE(queen),
    BLACK(queen),
    WHITE(rook),
    BLACK(rook),
    WHITE(bishop),
    BLACK(bishop),
    WHITE(knight),
    BLACK(knight),
    WHITE(pawn),
    BLACK(pawn),
    WHITE(man),
    BLACK(man),
    WHITE(crowned),
    BLACK(crowned),
    WHITE(stone),
    BLACK(stone),
    NEUTRAL(cross, INK(0x3D404BFF)),
    NEUTRAL(nought, INK(0xC8553DFF)),
    NEUTRAL(covered, tile),
    NEUTRAL(flag, tile),
    NEUTRAL(mine, tile),
    NUMBER(1, 0x2563B8FF),
    NUMBER(2, 0x2C7A3FFF),
    NUMBER(3, 0xC8372DFF),
    NUMBER(4, 0x53379BFF),
    NUMBER(5, 0x8F4A16FF),
    NUMBER(6, 0x0F7C86FF),
    NUMBER(7, 0x23252DFF),
    NUMBER(8, 0x6B6F7BFF),
};

_Static_assert(COUNT_OF(set) == ARTWORK_COUNT, "ARTWORK_COUNT counts the set");

const struct artwork *artwork_of(const struct piece_type *piece)
{
    for (int i = 0; i < ARTWORK_COUNT; i++) {
        const struct artwork *artwork = &set[i];
        if (strcmp(artwork->code, piece->code) == 0 &&
            (artwork->colour == DMK_NOBODY || artwork->colour == piece->colour) &&
            (artwork->letter == 0 || artwork->letter == piece->letter)) {
            return artwork;
        }
    }
    return NULL;
}

const struct artwork *artwork_at(int index)
{
    return &set[index];
}

int artwork_index(const struct artwork *artwork)
{
    return (int)(artwork - set);
}

const char *artwork_name(const struct artwork *artwork)
{
    return artwork->name;
}

static void draw_layer(struct canvas *canvas, const struct layer *layer, const rgba *palette)
{
    struct paint paint = {
        .fill = palette[layer->fill], .stroke = palette[layer->stroke], .width = layer->width};
    if (layer->shade != NULL) {
        canvas->shape(canvas, &layer->shape, (struct paint){.fill = paint.fill});
        canvas_path(canvas, layer->shade, (struct paint){.fill = palette[TONE_SHADE]});
        paint.fill = 0;
    }
    canvas->shape(canvas, &layer->shape, paint);
}

void artwork_draw(struct canvas *canvas, const struct artwork *artwork)
{
    for (int i = 0; i < artwork->figure->count; i++) {
        draw_layer(canvas, &artwork->figure->layers[i], artwork->palette);
    }
}
