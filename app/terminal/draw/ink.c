#include "terminal/draw/ink.h"

enum { BLACK, RED, YELLOW = 3, BLUE, MAGENTA, CYAN, WHITE };

const struct ink_recipe ink_recipes[INK_COUNT] = {
    [INK_BACK] = {234, BLACK, false},         [INK_PANEL] = {236, BLACK, false},
    [INK_BUTTON] = {239, BLUE, false},        [INK_FOCUS] = {222, WHITE, true},
    [INK_TEXT] = {253, WHITE, false},         [INK_DIM] = {246, WHITE, false},
    [INK_ACCENT] = {222, YELLOW, false},      [INK_WARNING] = {216, YELLOW, false},

    [INK_LIGHT_SQUARE] = {180, YELLOW, true}, [INK_DARK_SQUARE] = {137, CYAN, false},
    [INK_PLAIN_SQUARE] = {137, CYAN, false},  [INK_OTHER_PLAIN_SQUARE] = {180, YELLOW, false},
    [INK_COVERED] = {246, CYAN, false},       [INK_OTHER_COVERED] = {247, CYAN, false},
    [INK_OPENED] = {255, WHITE, false},       [INK_OTHER_OPENED] = {254, WHITE, false},
    [INK_LINE] = {94, BLACK, false},          [INK_SQUARE_NUMBER] = {238, BLACK, false},

    [INK_LAST_MOVE] = {110, MAGENTA, false},  [INK_DARK_LAST_MOVE] = {67, MAGENTA, false},
    [INK_SELECTED] = {178, MAGENTA, false},   [INK_DANGER] = {167, RED, false},
    [INK_FORCED] = {173, RED, false},         [INK_HINT] = {140, MAGENTA, false},
    [INK_MARK] = {19, BLACK, false},

    [INK_WHITE] = {231, WHITE, false},        [INK_WHITE_SHADE] = {252, WHITE, false},
    [INK_BLACK] = {16, BLACK, false},         [INK_BLACK_SHADE] = {237, BLACK, false},
    [INK_GOLD] = {172, YELLOW, false},        [INK_FLAG] = {124, RED, false},
    [INK_NUMBER_1] = {20, BLUE, false},       [INK_NUMBER_2] = {23, BLACK, false},
    [INK_NUMBER_3] = {160, RED, false},       [INK_NUMBER_4] = {54, MAGENTA, false},
    [INK_NUMBER_5] = {94, BLACK, false},
};
