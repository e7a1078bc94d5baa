#include "store/games/stored_result.h"

enum stored_result stored_result_of_outcome(const struct game *game, struct outcome outcome)
{
    if (outcome.ending == NULL) {
        return STORED_RESULT_UNFINISHED;
    }
    if (outcome.winner == DMK_NOBODY && game->seats == 2) {
        return STORED_RESULT_DRAW;
    }
    return outcome.winner == DMK_WHITE ? STORED_RESULT_WHITE : STORED_RESULT_BLACK;
}

dmk_colour stored_result_winner(const struct game *game, enum stored_result result)
{
    if (result == STORED_RESULT_WHITE) {
        return DMK_WHITE;
    }
    return result == STORED_RESULT_BLACK && game->seats == 2 ? DMK_BLACK : DMK_NOBODY;
}

const char *stored_result_code(enum stored_result result)
{
    static const char *const codes[STORED_RESULT_KINDS] = {"white", "black", "draw", "unfinished"};
    return codes[result];
}

enum stored_result stored_result_of_code(struct span code)
{
    enum stored_result result = STORED_RESULT_WHITE;
    while (result < STORED_RESULT_KINDS && !span_is(code, stored_result_code(result))) {
        result++;
    }
    return result;
}

const char *stored_result_name(const struct game *game, enum stored_result result)
{
    static const char *const names[2][STORED_RESULT_KINDS] = {
        {PHRASE("Won"), PHRASE("Lost"), PHRASE("Drawn"), PHRASE("Unfinished")},
        {PHRASE("White won"), PHRASE("Black won"), PHRASE("Drawn"), PHRASE("Unfinished")},
    };
    return names[game->seats - 1][result];
}
