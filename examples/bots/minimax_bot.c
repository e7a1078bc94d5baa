/* A bot for any game, made of libdamoku's minimax and an evaluation of its own. Improve
 * `evaluate`, and let a match judge: damoku match chess bot:build/minimax_bot level:3 */
#include <damoku/damoku.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_DEPTH = 9, SHARE_OF_TIME = 20 };

/* In hundredths of a pawn or man. Stones are worth only where they stand. */
static int worth_of(const dmk_board *board, int piece)
{
    if (strncmp(dmk_board_game(board), "chess", strlen("chess")) != 0) {
        return piece == 'w' || piece == 'b' ? 100 : piece == 'W' || piece == 'B' ? 300 : 0;
    }
    switch (tolower(piece)) {
    case 'p':
        return 100;
    case 'n':
    case 'b':
        return 300;
    case 'r':
        return 500;
    case 'q':
        return 900;
    default:
        return 0;
    }
}

/* 0 in a corner, and more towards the middle. */
static int centrality(const dmk_board *board, int cell)
{
    const int last_row = dmk_board_rows(board) - 1;
    const int last_column = dmk_board_columns(board) - 1;
    return last_row - abs(2 * dmk_board_cell_row(board, cell) - last_row) + last_column -
           abs(2 * dmk_board_cell_column(board, cell) - last_column);
}

static int strength_of(const dmk_board *board, dmk_colour colour)
{
    int strength = 0;
    for (int cell = dmk_board_next_piece(board, colour, DMK_NO_CELL); cell != DMK_NO_CELL;
         cell = dmk_board_next_piece(board, colour, cell)) {
        strength += worth_of(board, dmk_board_get(board, cell)) + centrality(board, cell);
    }
    return strength;
}

/* How good the board is for White. */
static int evaluate(const dmk_board *board, void *context)
{
    (void)context;
    return strength_of(board, DMK_WHITE) - strength_of(board, DMK_BLACK);
}

/* Searches ever deeper, while the next depth is likely to fit a share of the time left. */
static dmk_status choose(const dmk_game *game, long time_left_ms, dmk_result *result,
                         dmk_error *error)
{
    dmk_moves *legal = NULL;
    dmk_status status = dmk_game_legal_moves(game, DMK_CANONICAL, &legal, error);
    dmk_minimax minimax = {.size = sizeof minimax, .alpha_beta = true, .evaluate = evaluate};
    const clock_t started = clock();
    while (status == DMK_OK && minimax.depth < MOST_DEPTH) {
        minimax.depth++;
        status = dmk_game_minimax(game, &minimax, result, error);
        const double used_ms = 1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC;
        if (used_ms * dmk_moves_count(legal) > (double)time_left_ms / SHARE_OF_TIME) {
            break;
        }
    }
    dmk_moves_free(legal);
    return status;
}

/* The fields that we need hold no quotes, so they can be cut out with no JSON parser. */
static void copy_field(const char *turn, const char *start, char *out, size_t size)
{
    const char *found = strstr(turn, start);
    const char *value = found != NULL ? found + strlen(start) : "";
    snprintf(out, size, "%.*s", (int)strcspn(value, "\""), value);
}

static dmk_status answer(const char *turn, dmk_error *error)
{
    char name[32];
    char position[1024];
    char time_left[32];
    copy_field(turn, "\"game\":\"", name, sizeof name);
    copy_field(turn, "\"position\":\"", position, sizeof position);
    copy_field(turn, "\"time_left_ms\":", time_left, sizeof time_left);

    dmk_board *board = NULL;
    dmk_game *game = NULL;
    dmk_result result = {.size = sizeof result};
    dmk_status status = dmk_board_new(name, NULL, &board, error);
    if (status == DMK_OK) {
        status = dmk_board_read(board, position, error);
    }
    if (status == DMK_OK) {
        status = dmk_game_from_board(board, &game, error);
    }
    if (status == DMK_OK) {
        status = choose(game, strtol(time_left, NULL, 10), &result, error);
    }
    if (status == DMK_OK) {
        puts(result.best);
        fflush(stdout);
    }
    dmk_game_free(game);
    dmk_board_free(board);
    return status;
}

int main(void)
{
    static char turn[1 << 16];
    while (fgets(turn, sizeof turn, stdin) != NULL) {
        dmk_error error;
        if (answer(turn, &error) != DMK_OK) {
            fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
