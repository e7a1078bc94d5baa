#include "painter/palette.h"

#include <stdlib.h>

#include "base/array.h"

void palette_free(struct palette *palette)
{
    free(palette->shades);
    *palette = (struct palette){0};
}

void palette_clear(struct palette *palette)
{
    palette->shade_count = 0;
    palette->size = 0;
}

/* Pictures are mostly runs of one colour, and a run takes one entry. */
bool palette_count(struct palette *palette, uint32_t colour)
{
    if (palette->shade_count > 0 && palette->shades[palette->shade_count - 1].colour == colour) {
        palette->shades[palette->shade_count - 1].count++;
        return true;
    }
    struct shade *shades = array_reserve(palette->shades, &palette->capacity,
                                         palette->shade_count + 1, sizeof *shades);
    if (shades == NULL) {
        return false;
    }
    palette->shades = shades;
    shades[palette->shade_count++] =
        (struct shade){.colour = colour, .count = 1, .distance = UINT32_MAX};
    return true;
}

static int compare_shades(const void *first, const void *second)
{
    return (int)((const struct shade *)first)->colour - (int)((const struct shade *)second)->colour;
}

static void merge_runs(struct palette *palette)
{
    struct shade *shades = palette->shades;
    qsort(shades, palette->shade_count, sizeof *shades, compare_shades);
    size_t last = 0;
    for (size_t i = 1; i < palette->shade_count; i++) {
        if (shades[i].colour == shades[last].colour) {
            shades[last].count += shades[i].count;
        } else {
            shades[++last] = shades[i];
        }
    }
    palette->shade_count = last + 1;
}

static uint32_t squared_distance(uint32_t first, uint32_t second)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(first >> shift & 0xFF) - (int)(second >> shift & 0xFF);
        sum += difference * difference;
    }
    return (uint32_t)sum;
}

/* The shade whose pixels are the most wrong in sum, or NULL if all are exact. */
static const struct shade *worst_served(const struct palette *palette)
{
    const struct shade *worst = NULL;
    uint64_t worst_error = 0;
    for (size_t i = 0; i < palette->shade_count; i++) {
        const uint64_t error = (uint64_t)palette->shades[i].count * palette->shades[i].distance;
        if (error > worst_error) {
            worst = &palette->shades[i];
            worst_error = error;
        }
    }
    return worst;
}

static void add_colour(struct palette *palette, uint32_t colour)
{
    for (size_t i = 0; i < palette->shade_count; i++) {
        struct shade *shade = &palette->shades[i];
        const uint32_t distance = squared_distance(shade->colour, colour);
        if (distance < shade->distance) {
            shade->distance = distance;
            shade->index = (uint8_t)palette->size;
        }
    }
    palette->colours[palette->size++] = colour;
}

/* Unlike averaging, this keeps flat areas exact, so that a square is the same in every frame. */
void palette_choose(struct palette *palette)
{
    if (palette->shade_count == 0) {
        return;
    }
    merge_runs(palette);
    while (palette->size < PALETTE_SIZE) {
        const struct shade *worst = worst_served(palette);
        if (worst == NULL) {
            return;
        }
        add_colour(palette, worst->colour);
    }
}

uint8_t palette_index(const struct palette *palette, uint32_t colour)
{
    const struct shade key = {.colour = colour};
    const struct shade *shade =
        bsearch(&key, palette->shades, palette->shade_count, sizeof key, compare_shades);
    return shade != NULL ? shade->index : 0;
}
