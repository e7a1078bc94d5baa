/* Minesweeper's tiles. The digits are drawn, so that they look the same whatever fonts there are.
 */
#include "picture/figure.h"

#define TILE_EDGE BOX(3, 3, 94, 94, 5), FLAT(TONE_SHADE)
#define TILE_FACE BOX(3, 3, 94, 86, 5), FLAT(TONE_BODY)

static const struct layer covered[] = {{TILE_EDGE}, {TILE_FACE}};

static const struct layer flag[] = {
    {TILE_EDGE},
    {TILE_FACE},
    {PATH("M38 19 C50 19 58 29 76 31 C66 42 52 50 38 51Z"), FLAT(TONE_TRIM),
     STROKE(TONE_GLINT, 3.5)},
    {PATH("M37 18 L37 74 M26 75 L54 75"), STROKE(TONE_OUTLINE, 6.5)},
};

static const struct layer mine[] = {
    {PATH("M50 16 L50 84 M16 50 L84 50 M28 28 L72 72 M72 28 L28 72"), STROKE(TONE_OUTLINE, 7)},
    {CIRCLE(50, 50, 24), FLAT(TONE_OUTLINE)},
    {CIRCLE(42, 42, 6), FLAT(TONE_GLINT)},
};

#define DIGIT(path)                                                                                \
    {                                                                                              \
        (const struct layer[]){{PATH(path), STROKE(TONE_BODY, 11)}}, 1                             \
    }

const struct figure figure_digits[] = {
    DIGIT("M39 35 L53 26 L53 74"),
    DIGIT("M36 37 C38 22 64 22 64 39 C64 51 46 60 36 74 L65 74"),
    DIGIT("M37 32 C43 22 63 24 63 37 C63 45 56 49 48 49 C57 49 65 53 65 62 C65 77 42 79 35 67"),
    DIGIT("M58 74 L58 26 L32 62 L68 62"),
    DIGIT("M62 26 L40 26 L38 48 C48 42 65 45 65 59 C65 77 43 79 36 68"),
    DIGIT("M60 28 C46 21 35 34 35 56 C35 81 65 80 65 60 C65 42 41 41 35 56"),
    DIGIT("M35 26 L65 26 C56 40 49 56 46 74"),
    DIGIT("M50 48 C32 46 33 25 50 25 C67 25 68 46 50 48 C29 50 30 75 50 75 C70 75 71 50 50 48Z"),
};

const struct figure figure_covered = FIGURE(covered);
const struct figure figure_flag = FIGURE(flag);
const struct figure figure_mine = FIGURE(mine);
