/* Lesson 9: a chess bot. The referee sends a line for each turn, and the bot answers with a move.
 */
#include <string.h>

#include "evaluate.h"
#include "must.h"

enum { DEPTH = 4 };

/* The line is JSON. A FEN holds no quotes, so it can be cut out with no parser. */
static const char *fen_in(char *line)
{
    const char *label = "\"position\":\"";
    char *start = strstr(line, label);
    return start != NULL ? strtok(start + strlen(label), "\"") : "";
}

int main(void)
{
    static char line[1 << 14];
    while (fgets(line, sizeof line, stdin) != NULL) {
        dmk_game *game = game_from(fen_in(line));
        const dmk_minimax search = {
            .size = sizeof search, .depth = DEPTH, .alpha_beta = true, .evaluate = evaluate};
        dmk_result result = {.size = sizeof result};
        must(dmk_game_minimax(game, &search, &result, &error));
        puts(result.best);
        fflush(stdout);
        dmk_game_free(game);
    }
    return 0;
}
