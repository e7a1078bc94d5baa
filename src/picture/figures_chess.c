/* The chess pieces. They stand on one line, on the same foot, and each has a band of trim. */
#include "picture/figure.h"

static const struct layer king[] = {
    /* skirt */
    {PATH("M60 63 C60 70 64 75 70 79 L30 79 C36 75 40 70 40 63Z"),
     SHADED("M60 63 C60 70 64 75 70 79 L60 79 C56 75 54 70 54 63Z")},
    /* foot */
    {PATH("M71 79 C76 79 79 82 79 86 L79 89 L21 89 L21 86 C21 82 24 79 29 79Z"),
     SHADED("M71 79 C76 79 79 82 79 86 L79 89 L67 89 C67 85 67 82 64 79Z")},
    /* cross */
    {PATH("M54 6 L53.2 12.8 L60.5 12 L60.5 20 L53.2 19.2 L54 30 L46 30 L46.8 19.2 L39.5 20 "
          "L39.5 12 L46.8 12.8 L46 6Z"),
     OUTLINED(TONE_TRIM)},
    /* crown */
    {PATH("M50 32 C55 29 60 27.5 65.5 27.5 C73.5 27.5 78 32.5 78 38.5 C78 46.5 68.5 51 65 59 "
          "L35 59 C31.5 51 22 46.5 22 38.5 C22 32.5 26.5 27.5 34.5 27.5 C40 27.5 45 29 50 32Z"),
     SHADED("M65.5 27.5 C73.5 27.5 78 32.5 78 38.5 C78 46.5 68.5 51 65 59 L57 59 "
            "C60 50 70.5 45.5 70.5 37.5 C70.5 33 69 30 65.5 27.5Z")},
    /* arch */
    {PATH("M50 25 C54.5 25 57 28 57 33 C57 42 54.7 51 54 59 L46 59 C45.3 51 43 42 43 33 "
          "C43 28 45.5 25 50 25Z"),
     OUTLINED(TONE_TRIM)},
    /* collar */
    {BOX(31, 58, 38, 7, 3.5), OUTLINED(TONE_TRIM)},
    {PATH("M31.5 46 C29 43 27.5 41 27.5 38.5 C27.5 35.3 30 33 34 33"), LINE(TONE_GLINT)},
};

static const struct layer queen[] = {
    /* skirt */
    {PATH("M60 63 C60 70 64 75 70 79 L30 79 C36 75 40 70 40 63Z"),
     SHADED("M60 63 C60 70 64 75 70 79 L60 79 C56 75 54 70 54 63Z")},
    /* foot */
    {PATH("M71 79 C76 79 79 82 79 86 L79 89 L21 89 L21 86 C21 82 24 79 29 79Z"),
     SHADED("M71 79 C76 79 79 82 79 86 L79 89 L67 89 C67 85 67 82 64 79Z")},
    /* coronet */
    {PATH("M50 15 C51.5 23 53.5 29.5 57.5 34 C62 30.5 65.3 25.5 67.5 19.5 "
          "C68.5 26 68.3 32 69.3 37.5 C74 36 78.5 33 82.5 28.5 C78.5 41 70 49 66 59 L34 59 "
          "C30 49 21.5 41 17.5 28.5 C21.5 33 26 36 30.7 37.5 C31.7 32 31.5 26 32.5 19.5 "
          "C34.7 25.5 38 30.5 42.5 34 C46.5 29.5 48.5 23 50 15Z"),
     SHADED("M82.5 28.5 C78.5 41 70 49 66 59 L57 59 C60 51 66 46 69.3 37.5 "
            "C74 36 78.5 33 82.5 28.5Z")},
    /* pearls */
    {CIRCLE(17, 27, 4.4), OUTLINED(TONE_TRIM)},
    {CIRCLE(32, 17.5, 4.4), OUTLINED(TONE_TRIM)},
    {CIRCLE(50, 13.5, 4.4), OUTLINED(TONE_TRIM)},
    {CIRCLE(68, 17.5, 4.4), OUTLINED(TONE_TRIM)},
    {CIRCLE(83, 27, 4.4), OUTLINED(TONE_TRIM)},
    /* collar */
    {BOX(31, 58, 38, 7, 3.5), OUTLINED(TONE_TRIM)},
    /* jewel */
    {PATH("M50 40 L54.2 46 L50 52 L45.8 46Z"), FLAT(TONE_DETAIL)},
    {PATH("M29.5 42.5 C32.5 45.7 35.3 49.3 37.5 53"), LINE(TONE_GLINT)},
};

static const struct layer rook[] = {
    /* tower */
    {PATH("M64 41 C64 56 65.5 69 70 79 L30 79 C34.5 69 36 56 36 41Z"),
     SHADED("M64 41 C64 56 65.5 69 70 79 L60 79 C57.5 69 57 56 57 41Z")},
    /* foot */
    {PATH("M70 79 C75 79 78 82 78 86 L78 89 L22 89 L22 86 C22 82 25 79 30 79Z"),
     SHADED("M70 79 C75 79 78 82 78 86 L78 89 L66 89 C66 85 66 82 63 79Z")},
    /* battlements */
    {PATH("M56 16 L56 24 L63 24 L63 16 L73 16 L72 31 C71.7 35 69 37.5 66 39 L34 39 "
          "C31 37.5 28.3 35 28 31 L27 16 L37 16 L37 24 L44 24 L44 16Z"),
     SHADED("M66 16 L73 16 L72 31 C71.7 35 69 37.5 66 39 L58 39 C63 37 65 34 65.3 30Z")},
    /* collar */
    {BOX(31, 37.5, 38, 7, 3.5), OUTLINED(TONE_TRIM)},
    /* window */
    {PATH("M47 66 L47 56 C47 51.5 53 51.5 53 56 L53 66Z"), FLAT(TONE_DETAIL)},
    {PATH("M32.2 21 L32.8 30"), LINE(TONE_GLINT)},
};

static const struct layer bishop[] = {
    /* stem */
    {PATH("M57 63 C57 70 61 75 68 79 L32 79 C39 75 43 70 43 63Z"),
     SHADED("M57 63 C57 70 61 75 68 79 L58 79 C54 75 52.5 70 52.5 63Z")},
    /* foot */
    {PATH("M68 79 C73 79 76 82 76 86 L76 89 L24 89 L24 86 C24 82 27 79 32 79Z"),
     SHADED("M68 79 C73 79 76 82 76 86 L76 89 L64 89 C64 85 64 82 61 79Z")},
    /* mitre */
    {PATH("M50 17 C53 19.2 56 21.5 58.7 24.2 L49.5 39.5 L54.8 42.5 L63.5 29.5 "
          "C67.3 34.3 70 39.5 70 45 C70 52 66 56.5 61 59.5 L39 59.5 C34 56.5 30 52 30 45 "
          "C30 33.5 41 23.5 50 17Z"),
     SHADED("M63.5 29.5 C67.3 34.3 70 39.5 70 45 C70 52 66 56.5 61 59.5 L48 59.5 "
            "C59 55 63.5 47 60 34.7Z")},
    /* finial */
    {CIRCLE(50, 13.5, 4.8), OUTLINED(TONE_TRIM)},
    /* collar */
    {BOX(33, 58, 34, 7, 3.5), OUTLINED(TONE_TRIM)},
    {PATH("M35.7 45 C35.7 40 38.5 35 42.5 30.7"), LINE(TONE_GLINT)},
};

static const struct layer knight[] = {
    /* mane */
    {PATH("M46 16 C55 11.5 64 14 70 19.5 L67.5 21 C73.5 24 77.5 29 79.5 35 L76.3 34.7 "
          "C80.3 40 82 46 81.8 52.5 L78.8 50.7 C80.8 57 80.5 63 78.5 68.5 L76 66 "
          "C76.5 71 76 75.5 74 80 L55 80Z"),
     OUTLINED(TONE_TRIM)},
    /* far ear */
    {PATH("M33.5 23 C32 18.5 32.3 14.5 34 11 C38 13 41 16 43 20Z"), OUTLINED(TONE_BODY)},
    /* head and neck */
    {PATH("M30 79 C27.5 68 36 61 43 55 C45.5 53 47 51 47.5 49 C44.5 51 40.5 51.5 36.5 51.3 "
          "C33.5 52.5 31.5 55 29.5 57.5 C27.3 60.3 23.3 60.5 21 58.3 C16 58 13 53.5 15.3 49 "
          "C19 42.5 23.7 36.5 26.7 30 C29 25 34 21 40.5 19 C40.7 15 42.5 11.3 45.5 8.5 "
          "C49 12 50.7 16 50.7 20 C64 23.5 71 37 71 52 C71 62 67.5 70 69 79Z"),
     SHADED("M50.7 20 C64 23.5 71 37 71 52 C71 62 67.5 70 69 79 L57 79 C57.5 70 64 62 64 49 "
            "C64 37 60 27 50.7 20Z M47.5 49 C51 46.5 53 43 53 38.5 C57 48 50 55 38 59.5 "
            "C42 55.5 46 53 47.5 49Z")},
    /* foot */
    {PATH("M70 79 C75 79 78 82 78 86 L78 89 L22 89 L22 86 C22 82 25 79 30 79Z"),
     SHADED("M70 79 C75 79 78 82 78 86 L78 89 L66 89 C66 85 66 82 63 79Z")},
    /* jaw and mouth */
    {PATH("M47.5 49 C51 46.5 53 43 52.7 38.5 M22.8 56.5 L27 52.3"), LINE(TONE_CREASE)},
    /* eye and nostril */
    {PATH("M32 35.3 C33 31.7 36.3 30 40.3 30.7 C39.7 34.3 36.3 36.3 32 35.3Z M19 51.3 "
          "C18.7 48.7 20.5 46.7 23 46.7 C23.3 49.3 21.7 51.3 19 51.3Z"),
     FLAT(TONE_DETAIL)},
    {PATH("M35.3 74 C35.5 70.5 37.3 67.7 40 65"), LINE(TONE_GLINT)},
};

static const struct layer pawn[] = {
    /* stem */
    {PATH("M57.5 51 C57.5 63 61 73 68 79 L32 79 C39 73 42.5 63 42.5 51Z"),
     SHADED("M57.5 51 C57.5 63 61 73 68 79 L58 79 C54 72 52 63 52 51Z")},
    /* foot */
    {PATH("M66 79 C71 79 74 82 74 86 L74 89 L26 89 L26 86 C26 82 29 79 34 79Z"),
     SHADED("M66 79 C71 79 74 82 74 86 L74 89 L62 89 C62 85 62 82 59 79Z")},
    /* head */
    {PATH("M50 21 C57.2 21 63 26.8 63 34 C63 41.2 57.2 47 50 47 C42.8 47 37 41.2 37 34 "
          "C37 26.8 42.8 21 50 21Z"),
     SHADED("M54 21.7 C59.2 23.3 63 28.2 63 34 C63 41.2 57.2 47 50 47 C46 47 42.5 45.3 40 42.3 "
            "C52 45 61 33 54 21.7Z")},
    /* collar */
    {BOX(35, 45.5, 30, 7, 3.5), OUTLINED(TONE_TRIM)},
    {PATH("M42.5 33 C42.8 30 44.6 27.6 47.5 26.6"), LINE(TONE_GLINT)},
};

const struct figure figure_king = FIGURE(king);
const struct figure figure_queen = FIGURE(queen);
const struct figure figure_rook = FIGURE(rook);
const struct figure figure_bishop = FIGURE(bishop);
const struct figure figure_knight = FIGURE(knight);
const struct figure figure_pawn = FIGURE(pawn);
