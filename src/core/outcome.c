#include "core/outcome.h"

struct message outcome_describe(const struct game *game, struct outcome outcome)
{
    const struct argument reason = as_phrase(outcome.ending->reason);
    if (game->seats == 1) {
        return outcome.winner == DMK_WHITE ? MESSAGE("You win: {0}", reason)
                                           : MESSAGE("You lose: {0}", reason);
    }
    if (outcome.winner == DMK_NOBODY) {
        return MESSAGE("Draw: {0}", reason);
    }
    return outcome.winner == DMK_WHITE ? MESSAGE("White wins: {0}", reason)
                                       : MESSAGE("Black wins: {0}", reason);
}
