#include "store/games/scoreline.h"

enum scoreline scoreline_of_outcome(const struct game *game, struct outcome outcome)
{
    if (outcome.ending == NULL) {
        return SCORELINE_UNFINISHED;
    }
    if (outcome.winner == DMK_NOBODY && game->seats == 2) {
        return SCORELINE_DRAW;
    }
    return outcome.winner == DMK_WHITE ? SCORELINE_WHITE : SCORELINE_BLACK;
}

dmk_colour scoreline_winner(const struct game *game, enum scoreline result)
{
    if (result == SCORELINE_WHITE) {
        return DMK_WHITE;
    }
    return result == SCORELINE_BLACK && game->seats == 2 ? DMK_BLACK : DMK_NOBODY;
}

const char *scoreline_code(enum scoreline result)
{
    static const char *const codes[SCORELINE_KINDS] = {"white", "black", "draw", "unfinished"};
    return codes[result];
}

enum scoreline scoreline_of_code(struct span code)
{
    enum scoreline result = SCORELINE_WHITE;
    while (result < SCORELINE_KINDS && !span_is(code, scoreline_code(result))) {
        result++;
    }
    return result;
}

const char *scoreline_name(const struct game *game, enum scoreline result)
{
    static const char *const names[2][SCORELINE_KINDS] = {
        {PHRASE("Won"), PHRASE("Lost"), PHRASE("Drawn"), PHRASE("Unfinished")},
        {PHRASE("White won"), PHRASE("Black won"), PHRASE("Drawn"), PHRASE("Unfinished")},
    };
    return names[game->seats - 1][result];
}
