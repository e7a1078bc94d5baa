#include "store/verdict.h"

enum verdict verdict_of_outcome(const struct game *game, struct outcome outcome)
{
    if (outcome.ending == NULL) {
        return VERDICT_UNFINISHED;
    }
    if (outcome.winner == DMK_NOBODY && game->seats == 2) {
        return VERDICT_DRAW;
    }
    return outcome.winner == DMK_WHITE ? VERDICT_WHITE : VERDICT_BLACK;
}

dmk_colour verdict_winner(const struct game *game, enum verdict result)
{
    if (result == VERDICT_WHITE) {
        return DMK_WHITE;
    }
    return result == VERDICT_BLACK && game->seats == 2 ? DMK_BLACK : DMK_NOBODY;
}

const char *verdict_code(enum verdict result)
{
    static const char *const codes[VERDICT_KINDS] = {"white", "black", "draw", "unfinished"};
    return codes[result];
}

enum verdict verdict_of_code(struct span code)
{
    enum verdict result = VERDICT_WHITE;
    while (result < VERDICT_KINDS && !span_is(code, verdict_code(result))) {
        result++;
    }
    return result;
}

const char *verdict_name(const struct game *game, enum verdict result)
{
    static const char *const names[2][VERDICT_KINDS] = {
        {PHRASE("Won"), PHRASE("Lost"), PHRASE("Drawn"), PHRASE("Unfinished")},
        {PHRASE("White won"), PHRASE("Black won"), PHRASE("Drawn"), PHRASE("Unfinished")},
    };
    return names[game->seats - 1][result];
}
