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

struct message outcome_describe_by_name(const struct game *game, struct outcome outcome)
{
    if (outcome.winner == DMK_NOBODY || game->side_names[outcome.winner] == NULL) {
        return outcome_describe(game, outcome);
    }
    return MESSAGE("{0} wins: {1}", as_text(game->side_names[outcome.winner]),
                   as_phrase(outcome.ending->reason));
}
