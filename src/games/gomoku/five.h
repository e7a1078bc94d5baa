/* Which rows of stones win: the one thing in which the games of this family differ. */
#pragma once

#include "base/common.h"

enum { FIVE = 5, DIRECTIONS = 4 };

enum gomoku_rule {
    RULE_FREESTYLE,
    RULE_STANDARD,
    RULE_RENJU,
    RULE_CARO,
    RULE_CARO_EXACT,
    RULE_COUNT
};

/* For an unbroken row. It is `enclosed` if an opposing stone touches each end. */
static inline bool row_wins(enum gomoku_rule rule, bool black, int length, bool enclosed)
{
    if (length == FIVE) {
        return !enclosed || (rule != RULE_CARO && rule != RULE_CARO_EXACT);
    }
    const bool exact =
        rule == RULE_STANDARD || rule == RULE_CARO_EXACT || (rule == RULE_RENJU && black);
    return length > FIVE && !exact;
}
