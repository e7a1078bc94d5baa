/* The colours of the full screen, by their purpose. No meaning rests on red against green. */
#pragma once

#include "base/common.h"

enum ink {
    INK_KEEP, /* as a background: whatever is there */
    INK_BACK,
    INK_PANEL,
    INK_BUTTON,
    INK_FOCUS,
    INK_TEXT,
    INK_DIM,
    INK_ACCENT,
    INK_WARNING,

    INK_LIGHT_SQUARE,
    INK_DARK_SQUARE,
    INK_PLAIN_SQUARE,
    INK_OTHER_PLAIN_SQUARE,
    INK_COVERED,
    INK_OTHER_COVERED,
    INK_OPENED,
    INK_OTHER_OPENED,
    INK_LINE,
    INK_SQUARE_NUMBER,

    INK_LAST_MOVE,
    INK_DARK_LAST_MOVE,
    INK_SELECTED,
    INK_DANGER,
    INK_FORCED,
    INK_HINT,
    INK_MARK,

    INK_WHITE,
    INK_WHITE_SHADE,
    INK_BLACK,
    INK_BLACK_SHADE,
    INK_GOLD,
    INK_FLAG,
    INK_NUMBER_1,
    INK_NUMBER_2,
    INK_NUMBER_3,
    INK_NUMBER_4,
    INK_NUMBER_5,
    INK_COUNT
};

struct ink_recipe {
    uint8_t of_256;
    uint8_t of_8;
    bool reversed; /* as a background, where there are no colours */
};

extern const struct ink_recipe ink_recipes[INK_COUNT];
