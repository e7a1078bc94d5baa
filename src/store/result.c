#include "store/result.h"

enum result result_of_outcome(const struct game *game, struct outcome outcome)
{
    if (outcome.ending == NULL) {
        return RESULT_UNFINISHED;
    }
    if (outcome.winner == DMK_NOBODY && game->seats == 2) {
        return RESULT_DRAW;
    }
    return outcome.winner == DMK_WHITE ? RESULT_WHITE : RESULT_BLACK;
}

dmk_colour result_winner(const struct game *game, enum result result)
{
    if (result == RESULT_WHITE) {
        return DMK_WHITE;
    }
    return result == RESULT_BLACK && game->seats == 2 ? DMK_BLACK : DMK_NOBODY;
}

const char *result_code(enum result result)
{
    static const char *const codes[RESULT_KINDS] = {"white", "black", "draw", "unfinished"};
    return codes[result];
}

enum result result_of_code(struct span code)
{
    enum result result = RESULT_WHITE;
    while (result < RESULT_KINDS && !span_is(code, result_code(result))) {
        result++;
    }
    return result;
}
