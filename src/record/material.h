/* What each side has captured, and who is ahead. */
#pragma once

#include "record/record.h"

struct material {
    char captured[2][80]; /* by the colour that took them: letters, the most valuable first */
    int on_board[2];      /* the value of each colour's pieces */
};

/* For the line up to the record's cursor. */
struct material material_of(const struct record *record);
