#include <stdlib.h>

#include "api/handles.h"

static dmk_status start_game(const dmk_board *board, dmk_game **game, struct fault *fault)
{
    struct position start;
    TRY(position_from_setup(&start, &board->setup, fault));
    dmk_game *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return fault_no_memory(fault);
    }
    made->board = *board;
    const dmk_status status = record_start(&made->record, &start, fault);
    if (status != DMK_OK) {
        dmk_game_free(made);
        return status;
    }
    *game = made;
    return DMK_OK;
}

dmk_status dmk_game_new(const char *name, const char *options, dmk_game **game, dmk_error *error)
{
    struct dmk_board board;
    struct fault fault;
    TRY(api_report(api_board_start(&board, name, options, &fault), &fault, error));
    return dmk_game_from_board(&board, game, error);
}

dmk_status dmk_game_from_board(const dmk_board *board, dmk_game **game, dmk_error *error)
{
    struct fault fault;
    return api_report(start_game(board, game, &fault), &fault, error);
}

void dmk_game_free(dmk_game *game)
{
    if (game != NULL) {
        record_free(&game->record);
        free(game);
    }
}

const dmk_board *dmk_game_board(const dmk_game *game)
{
    return &game->board;
}

dmk_status dmk_game_legal_moves(const dmk_game *game, dmk_notation notation, dmk_moves **moves,
                                dmk_error *error)
{
    const struct position *position = record_position(&game->record);
    struct move_list legal = {0};
    struct fault fault;
    dmk_status status = dmk_game_ending(game) ? DMK_OK : position_moves(position, &legal, &fault);
    if (status == DMK_OK) {
        status = api_moves_new(position, legal.moves, legal.count, MOVES_ARE_ALTERNATIVES, notation,
                               moves, &fault);
    }
    move_list_free(&legal);
    return api_report(status, &fault, error);
}

dmk_status dmk_game_played_moves(const dmk_game *game, dmk_notation notation, dmk_moves **moves,
                                 dmk_error *error)
{
    struct move_list played = {0};
    for (int ply = 0; ply < game->record.ply; ply++) {
        move_list_add(&played, record_move(&game->record, ply));
    }
    struct fault fault;
    const dmk_status status =
        played.failed ? fault_no_memory(&fault)
                      : api_moves_new(game->record.positions, played.moves, played.count,
                                      MOVES_HAVE_POSITIONS, notation, moves, &fault);
    move_list_free(&played);
    return api_report(status, &fault, error);
}

static dmk_status play(dmk_game *game, const char *text, struct fault *fault)
{
    struct move move;
    TRY(record_check_in_play(&game->record, fault));
    TRY(position_read_move(record_position(&game->record), span_of(text), NULL, &move, fault));
    TRY(record_append(&game->record, move, fault));
    record_withdraw_result(&game->record);
    game->board.setup = record_position(&game->record)->setup;
    return DMK_OK;
}

dmk_status dmk_game_play(dmk_game *game, const char *move, dmk_error *error)
{
    struct fault fault;
    return api_report(play(game, move, &fault), &fault, error);
}

static dmk_status undo(dmk_game *game, struct fault *fault)
{
    struct record *record = &game->record;
    if (record->declared.ending != NULL && record_board_outcome(record).ending == NULL) {
        record_withdraw_result(record);
        return DMK_OK;
    }
    if (record->ply == 0) {
        return FAIL(fault, DMK_REFUSED, "there is no move to take back");
    }
    record_withdraw_result(record);
    /* A caller's own search plays and takes back millions of moves, so none is kept. */
    if ((size_t)record_node(record) == record->tree.count - 1) {
        tree_drop_newest(&record->tree);
    }
    record_take_back(record, record->ply - 1);
    if (record_next_node(record) != NO_NODE) {
        record_end_at_cursor(record);
    }
    game->board.setup = record_position(record)->setup;
    return DMK_OK;
}

dmk_status dmk_game_undo(dmk_game *game, dmk_error *error)
{
    struct fault fault;
    return api_report(undo(game, &fault), &fault, error);
}

const char *dmk_game_ending(const dmk_game *game)
{
    const struct ending *ending = record_outcome(&game->record).ending;
    return ending != NULL ? ending->code : NULL;
}

dmk_colour dmk_game_winner(const dmk_game *game)
{
    const struct outcome outcome = record_outcome(&game->record);
    return outcome.ending != NULL ? outcome.winner : DMK_NOBODY;
}

const char *dmk_game_claimable(const dmk_game *game)
{
    const struct outcome outcome = record_outcome(&game->record);
    return outcome.ending == NULL && outcome.claim != NULL ? outcome.claim->code : NULL;
}

dmk_status dmk_game_claim_draw(dmk_game *game, dmk_error *error)
{
    const char *claim = dmk_game_claimable(game);
    if (claim == NULL) {
        struct fault fault;
        return api_report(FAIL(&fault, DMK_REFUSED, "there is no draw to claim"), &fault, error);
    }
    record_declare(&game->record, DMK_NOBODY, claim);
    return DMK_OK;
}

bool dmk_game_can_win(const dmk_game *game, dmk_colour colour)
{
    return api_is_side(colour) && position_can_win(record_position(&game->record), colour);
}
