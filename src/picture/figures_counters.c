/* Draughtsmen, stones, and noughts and crosses. */
#include "picture/figure.h"

static const struct layer man[] = {
    {PATH("M88 45 L88 56 C88 73.1 71 87 50 87 C29 87 12 73.1 12 56 L12 45Z"), OUTLINED(TONE_RIM)},
    {ELLIPSE(50, 45, 38, 31), OUTLINED(TONE_BODY)},
    {ELLIPSE(50, 45, 27, 21.5), LINE(TONE_GROOVE)},
    {ELLIPSE(50, 45, 15, 11.5), LINE(TONE_GROOVE)},
};

static const struct layer crowned[] = {
    {PATH("M88 50 L88 60 C88 77.1 71 91 50 91 C29 91 12 77.1 12 60 L12 50Z"), OUTLINED(TONE_RIM)},
    {PATH("M88 40 L88 50 C88 67.1 71 81 50 81 C29 81 12 67.1 12 50 L12 40Z"), OUTLINED(TONE_RIM)},
    {ELLIPSE(50, 40, 38, 31), OUTLINED(TONE_BODY)},
    /* crown */
    {PATH("M50 21 L59 37 L72 27.5 L66.5 54 C61.5 56 56 57 50 57 C44 57 38.5 56 33.5 54 "
          "L28 27.5 L41 37 L50 21Z"),
     FLAT(TONE_GOLD), LINE(TONE_OUTLINE)},
};

/* The middle stays plain, for a move number. */
static const struct layer stone[] = {
    {CIRCLE(50, 50, 45.5),
     SHADED("M82.2 17.8 C100 35.6 100 64.4 82.2 82.2 C64.4 100 35.6 100 17.8 82.2 "
            "C36 92 58 89 73.5 73.5 C89 58 92 36 82.2 17.8Z")},
    {PATH("M16.5 40 C20 28.5 28.5 20 40 16.5"), STROKE(TONE_GLINT, 5)},
};

static const struct layer cross[] = {
    {PATH("M28 28 L72 72 M72 28 L28 72"), STROKE(TONE_BODY, 12)},
};

static const struct layer nought[] = {
    {CIRCLE(50, 50, 24), STROKE(TONE_BODY, 11)},
};

const struct figure figure_man = FIGURE(man);
const struct figure figure_crowned = FIGURE(crowned);
const struct figure figure_stone = FIGURE(stone);
const struct figure figure_cross = FIGURE(cross);
const struct figure figure_nought = FIGURE(nought);
