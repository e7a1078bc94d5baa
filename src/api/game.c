/* Making games, and what there is to know about one. */
#include <stdlib.h>

#include "api/handles.h"
#include "games/catalogue.h"

void api_game_settle(dmk_game *game)
{
    game->is_at_end = tree_ends_main_line(&game->record.tree, record_node(&game->record));
    game->may_state_result = true;
    game->open_from = 0;
    game->open_to = 0;
}

dmk_status api_game_adopt(dmk_status status, struct record *record, const dmk_board *board,
                          dmk_game **game, struct fault *fault)
{
    dmk_game *made = status == DMK_OK ? malloc(sizeof *made) : NULL;
    if (made == NULL) {
        record_free(record);
        return status == DMK_OK ? fault_no_memory(fault) : status;
    }
    *made = (struct dmk_game){.record = *record, .board = *board};
    made->board.record = &made->record;
    while (catalogue_game(made->catalogue_index) != record_game(record)) {
        made->catalogue_index++;
    }
    api_game_settle(made);
    *game = made;
    return DMK_OK;
}

dmk_status api_game_new(const struct record *record, const dmk_board *board, dmk_game **game,
                        struct fault *fault)
{
    struct record copy = {0};
    return api_game_adopt(record_copy(&copy, record, fault), &copy, board, game, fault);
}

static dmk_status start_game(const dmk_board *board, dmk_game **game, struct fault *fault)
{
    struct position start;
    TRY(position_from_setup(&start, api_setup(board), fault));
    struct record record = {0};
    return api_game_adopt(record_start(&record, &start, fault), &record, board, game, fault);
}

dmk_status dmk_game_from_board(const dmk_board *board, dmk_game **game, dmk_error *error)
{
    struct fault fault;
    return api_report(start_game(board, game, &fault), &fault, board->language, error);
}

dmk_status dmk_game_start(const dmk_start *start, dmk_game **game, dmk_error *error)
{
    struct dmk_board board;
    struct fault fault;
    const dmk_status status = api_board_start(&board, start, &fault);
    TRY(api_report(status, &fault, board.language, error));
    return dmk_game_from_board(&board, game, error);
}

dmk_status dmk_game_new(const char *name, const char *options, dmk_game **game, dmk_error *error)
{
    const dmk_start start = {.size = sizeof start, .game = name, .options = options};
    return dmk_game_start(&start, game, error);
}

dmk_status dmk_game_copy(const dmk_game *game, dmk_game **copy, dmk_error *error)
{
    struct fault fault;
    const dmk_status status = api_game_new(&game->record, &game->board, copy, &fault);
    return api_report(status, &fault, game->board.language, error);
}

void dmk_game_free(dmk_game *game)
{
    if (game != NULL) {
        record_free(&game->record);
        free(game);
    }
}

void dmk_game_set_language(dmk_game *game, const dmk_language *language)
{
    dmk_board_set_language(&game->board, language);
}

const dmk_board *dmk_game_board(const dmk_game *game)
{
    return &game->board;
}

size_t dmk_game_first_position(const dmk_game *game, char *out, size_t size)
{
    return api_copy_setup(&game->record.positions[0].setup, FOR_STORAGE, out, size);
}

int dmk_game_ply(const dmk_game *game)
{
    return game->record.ply;
}

int dmk_game_move_number(const dmk_game *game)
{
    return record_move_number(&game->record, game->record.ply);
}

dmk_colour dmk_game_turn(const dmk_game *game)
{
    return position_turn(record_position(&game->record)).colour;
}

int dmk_game_seat(const dmk_game *game)
{
    return position_turn(record_position(&game->record)).seat;
}

dmk_colour dmk_game_seat_colour(const dmk_game *game, int seat)
{
    const bool exists = seat >= 0 && seat < record_game(&game->record)->seats;
    return exists ? turn_seat_colour(position_turn(record_position(&game->record)), seat)
                  : DMK_NOBODY;
}
