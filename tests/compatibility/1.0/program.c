/* A program written against release 1.0, which calls every function. Never change it: each later
 * release must build it and run it, also with the header that lies beside it. */
#include <damoku/damoku.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == DMK_OK)

static dmk_error error;

static void check(bool holds, const char *condition, int line)
{
    if (!holds) {
        fprintf(stderr, "line %d: %s (%s)\n", line, condition, error.message);
        exit(EXIT_FAILURE);
    }
}

static bool is(const char *text, const char *expected)
{
    return text != NULL && strcmp(text, expected) == 0;
}

static dmk_game *game_after(const char *name, const char *const *moves)
{
    dmk_game *game = NULL;
    OK(dmk_game_new(name, NULL, &game, &error));
    for (; *moves != NULL; moves++) {
        OK(dmk_game_play(game, *moves, &error));
    }
    return game;
}

static void look_at_a_board(void)
{
    dmk_board *board = NULL;
    char text[512];
    int cells[64];
    OK(dmk_board_new("chess", NULL, &board, &error));
    CHECK(is(dmk_board_game(board), "chess"));
    CHECK(dmk_board_rows(board) == 8 && dmk_board_columns(board) == 8);

    const int g1 = dmk_board_cell_named(board, "g1");
    const int f3 = dmk_board_cell_at(board, 5, 5);
    CHECK(dmk_board_cell_row(board, g1) == 7 && dmk_board_cell_column(board, g1) == 6);
    CHECK(dmk_board_cell_name(board, f3, text, sizeof text) == 2 && is(text, "f3"));
    CHECK(dmk_board_get(board, g1) == 'N' && dmk_board_owner(board, g1) == DMK_WHITE);
    CHECK(dmk_board_next_piece(board, DMK_WHITE, DMK_NO_CELL) == 48);
    CHECK(dmk_board_can_enter(board, g1, f3) && !dmk_board_can_capture(board, g1, f3));
    CHECK(dmk_board_targets(board, g1, cells, 64) == 2);
    CHECK(dmk_board_attackers(board, f3, DMK_WHITE, cells, 64) == 3);
    CHECK(dmk_board_diagram(board, text, sizeof text) > 64);
    dmk_board_free(board);
}

static void edit_a_board(void)
{
    dmk_board *board = NULL;
    dmk_board *copy = NULL;
    dmk_game *game = NULL;
    char text[128];
    OK(dmk_board_new("chess", NULL, &board, &error));
    OK(dmk_board_copy(board, &copy, &error));
    OK(dmk_board_clear(board, &error));
    CHECK(dmk_game_from_board(board, &game, &error) == DMK_BAD_POSITION);

    OK(dmk_board_read(board, "4k3/8/8/8/8/8/8/4K3 w - - 0 1", &error));
    OK(dmk_board_set(board, dmk_board_cell_named(board, "e2"), 'Q', &error));
    OK(dmk_board_set_turn(board, DMK_BLACK, &error));
    dmk_board_write(board, text, sizeof text);
    CHECK(is(text, "4k3/8/8/8/8/8/4Q3/4K3 b - - 0 1"));
    CHECK(dmk_board_turn(board) == DMK_BLACK && dmk_board_in_check(board, DMK_BLACK));
    CHECK(dmk_board_king(board, DMK_BLACK) == 4 && dmk_board_evaluate(board) > 500);

    dmk_board_reset(board);
    CHECK(dmk_board_key(board) == dmk_board_key(copy));
    dmk_board_free(copy);
    dmk_board_free(board);
}

static void keys_never_change(void)
{
    static const struct {
        const char *game;
        const char *move;
        uint64_t key;
    } keys[] = {{"chess", "e2e4", 0x03c2784091666806},
                {"international", "32-28", 0x50b81585dfdd0df4},
                {"renju", "h8", 0x0b1a8d46e525d965},
                {"tictactoe", "b2", 0xadfb1ebb497fad45}};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        dmk_game *game = game_after(keys[i].game, (const char *const[]){keys[i].move, NULL});
        CHECK(dmk_board_key(dmk_game_board(game)) == keys[i].key);
        dmk_game_free(game);
    }
}

static void play_a_game(void)
{
    dmk_game *game = game_after("chess", (const char *const[]){"Nf3", "Nf6", "Ng1", "Ng8", "g1f3",
                                                               "g8f6", "f3g1", "f6g8", NULL});
    dmk_moves *moves = NULL;
    OK(dmk_game_legal_moves(game, DMK_CANONICAL, &moves, &error));
    CHECK(dmk_moves_count(moves) == 20);
    dmk_moves_free(moves);
    OK(dmk_game_played_moves(game, DMK_LONG, &moves, &error));
    CHECK(is(dmk_moves_at(moves, 0), "Ng1-f3"));
    dmk_moves_free(moves);

    CHECK(dmk_game_play(game, "e2e5", &error) == DMK_ILLEGAL_MOVE);
    CHECK(is(dmk_game_claimable(game), "repetition") && dmk_game_can_win(game, DMK_WHITE));
    OK(dmk_game_claim_draw(game, &error));
    CHECK(dmk_game_ending(game) != NULL && dmk_game_winner(game) == DMK_NOBODY);
    OK(dmk_game_undo(game, &error));
    CHECK(dmk_game_ending(game) == NULL);
    dmk_game_free(game);
}

static int indifference(const dmk_board *board, void *context)
{
    (void)board, (void)context;
    return 0;
}

static void search_a_game(void)
{
    dmk_game *game = game_after("chess", (const char *const[]){"f3", "e5", "g4", NULL});
    dmk_result result = {.size = sizeof result};
    const dmk_minimax minimax = {.size = sizeof minimax, .depth = 1, .evaluate = indifference};
    OK(dmk_game_minimax(game, &minimax, &result, &error));
    CHECK(is(result.best, "d8h4") && result.mate == 1 && result.nodes == 31);

    dmk_engine *engine = NULL;
    dmk_moves *line = NULL;
    const dmk_search search = {.size = sizeof search, .nodes = 1000};
    OK(dmk_engine_new(1, 1, &engine, &error));
    OK(dmk_engine_search(engine, game, &search, &result, &line, &error));
    CHECK(result.mate == 1 && is(dmk_moves_at(line, 0), "d8h4"));
    dmk_engine_stop(engine);
    dmk_moves_free(line);
    dmk_engine_free(engine);
    dmk_game_free(game);
}

static void read_and_review_a_game(void)
{
    const char *pgn = "[White \"Ana\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    dmk_reader *reader = NULL;
    dmk_game *game = NULL;
    char *text = NULL;
    OK(dmk_reader_new(pgn, strlen(pgn), NULL, &reader, &error));
    OK(dmk_reader_next(reader, &game, &error));
    dmk_reader_free(reader);
    CHECK(is(dmk_game_tag(game, "White"), "Ana") && is(dmk_game_ending(game), "checkmate"));
    OK(dmk_game_set_tag(game, "Black", "Ben", &error));
    OK(dmk_game_write(game, &text, &error));
    CHECK(strstr(text, "[Black \"Ben\"]") != NULL);
    dmk_text_free(text);

    dmk_review *review = NULL;
    dmk_verdict verdict = {.size = sizeof verdict};
    const dmk_review_options options = {.size = sizeof options, .nodes = 1000};
    OK(dmk_review_new(game, &options, &review, &error));
    OK(dmk_review_verdict(review, 3, &verdict, NULL, &error));
    CHECK(is(verdict.label, "blunder") && verdict.white_chances < 1 && verdict.kind != NULL);
    CHECK(dmk_review_turning_point(review) > 0 && dmk_review_accuracy(review, DMK_BLACK) > 50);
    dmk_review_free(review);
    dmk_game_free(game);
}

int main(void)
{
    CHECK(dmk_version()[0] >= '1' && is(dmk_catalogue(0), "chess"));
    look_at_a_board();
    edit_a_board();
    keys_never_change();
    play_a_game();
    search_a_game();
    read_and_review_a_game();
    return EXIT_SUCCESS;
}
