/* Opening rules, each a short list of stages. A move completes a stage, or adds one offer. */
#pragma once

#include "gomoku/symmetry.h"

enum task { TASK_PLACE, TASK_CHOOSE, TASK_DECLARE, TASK_OFFER, TASK_KEEP, TASK_COUNT };

struct stage {
    enum opening_rule rule;
    enum task task;
    int stones;       /* on the board when it begins */
    dmk_colour actor; /* the colour that the acting seat holds for now */
    int zone;         /* the side of the central square that the stone must lie in, or 0 */
    int branch;       /* a third choice beside swap and stay, or 0 */
    bool last;        /* ordinary play follows, unless the branch is taken */
};

extern const struct option_value gomoku_opening_names[];

static inline bool gomoku_in_opening(const struct gomoku *game)
{
    return game->opening.stage != 0;
}

/* Goes to the stage that fits the stones on the board, or returns false if there is none. */
bool gomoku_opening_enter(struct gomoku *game, enum opening_rule rule, enum task task);

/* The rest need a game that is in its opening. Cells are empty ones. */

const struct stage *gomoku_stage(const struct gomoku *game);

bool gomoku_opening_allows(const struct gomoku *game, int step);
void gomoku_opening_play(struct gomoku *game, int step);

/* The symmetries under which the next offer must differ from those before it. */
struct symmetries gomoku_offer_symmetries(const struct gomoku *game);

/* The offer that one of those takes `cell` to, or DMK_NO_CELL. */
int gomoku_twin_offer(const struct gomoku *game, int cell);

/* The same about the board's centre alone. Recorded games may hold twins, but never equal offers.
 */
int gomoku_equal_offer(const struct gomoku *game, int cell);

/* How many fifth moves a step from STEP_OFFER_ONE to STEP_OFFER_TEN announces. */
static inline int gomoku_offers_announced(int step)
{
    return step == STEP_OFFER_TEN ? MAX_OFFERS : step - STEP_OFFER_ONE + 1;
}
