#include <stdlib.h>

#include "api/handles.h"
#include "base/random.h"
#include "games/catalogue.h"

/* A position's text or diagram takes at most three bytes a cell, and a margin. */
enum { BOARD_TEXT_BYTES = 4 * MAX_CELLS };

dmk_status api_board_start(struct dmk_board *board, const char *game, const char *options,
                           struct fault *fault)
{
    const struct game *found = NULL;
    TRY(catalogue_find(span_of(game), &found, fault));
    board->settings = settings_preset(found, random_fresh_seed());
    TRY(settings_read(&board->settings, span_of(options != NULL ? options : ""), fault));
    TRY(setup_start(&board->start, &board->settings, fault));
    board->setup = board->start;
    return DMK_OK;
}

dmk_status dmk_board_new(const char *game, const char *options, dmk_board **board, dmk_error *error)
{
    struct dmk_board made;
    struct fault fault;
    TRY(api_report(api_board_start(&made, game, options, &fault), &fault, error));
    return dmk_board_copy(&made, board, error);
}

dmk_status dmk_board_copy(const dmk_board *board, dmk_board **copy, dmk_error *error)
{
    dmk_board *made = malloc(sizeof *made);
    if (made == NULL) {
        struct fault fault;
        return api_report(fault_no_memory(&fault), &fault, error);
    }
    *made = *board;
    *copy = made;
    return DMK_OK;
}

void dmk_board_free(dmk_board *board)
{
    free(board);
}

const char *dmk_board_game(const dmk_board *board)
{
    return board->setup.game->name;
}

int dmk_board_rows(const dmk_board *board)
{
    return board->setup.rows;
}

int dmk_board_columns(const dmk_board *board)
{
    return board->setup.columns;
}

int dmk_board_cell_at(const dmk_board *board, int row, int column)
{
    return cell_at(&board->setup, row, column);
}

int dmk_board_cell_named(const dmk_board *board, const char *name)
{
    return cell_read(&board->setup, span_of(name));
}

static bool is_in_grid(const dmk_board *board, int cell)
{
    return cell >= 0 && cell < setup_cell_count(&board->setup);
}

int dmk_board_cell_row(const dmk_board *board, int cell)
{
    return is_in_grid(board, cell) ? cell / board->setup.columns : -1;
}

int dmk_board_cell_column(const dmk_board *board, int cell)
{
    return is_in_grid(board, cell) ? cell % board->setup.columns : -1;
}

size_t dmk_board_cell_name(const dmk_board *board, int cell, char *out, size_t size)
{
    if (!is_in_grid(board, cell)) {
        return api_copy_text("", out, size);
    }
    return api_copy_text(cell_name(&board->setup, cell).text, out, size);
}

int dmk_board_get(const dmk_board *board, int cell)
{
    return setup_piece(&board->setup, cell);
}

dmk_colour dmk_board_owner(const dmk_board *board, int cell)
{
    const struct piece_type *piece = game_piece(board->setup.game, dmk_board_get(board, cell));
    return piece != NULL ? piece->colour : DMK_NOBODY;
}

int dmk_board_next_piece(const dmk_board *board, dmk_colour colour, int cell)
{
    const int count = setup_cell_count(&board->setup);
    for (int next = clamp_int(cell, DMK_NO_CELL, count) + 1; next < count; next++) {
        const struct piece_type *piece = game_piece(board->setup.game, dmk_board_get(board, next));
        if (piece != NULL && piece->colour == colour) {
            return next;
        }
    }
    return DMK_NO_CELL;
}

dmk_colour dmk_board_turn(const dmk_board *board)
{
    return setup_turn(&board->setup).colour;
}

dmk_status dmk_board_set(dmk_board *board, int cell, int piece, dmk_error *error)
{
    struct fault fault;
    return api_report(setup_put(&board->setup, cell, piece, &fault), &fault, error);
}

dmk_status dmk_board_clear(dmk_board *board, dmk_error *error)
{
    struct fault fault;
    return api_report(setup_clear(&board->setup, &fault), &fault, error);
}

dmk_status dmk_board_set_turn(dmk_board *board, dmk_colour colour, dmk_error *error)
{
    struct fault fault;
    return api_report(setup_set_turn(&board->setup, colour, &fault), &fault, error);
}

void dmk_board_reset(dmk_board *board)
{
    board->setup = board->start;
}

dmk_status dmk_board_read(dmk_board *board, const char *text, dmk_error *error)
{
    struct fault fault;
    const dmk_status status = setup_read(&board->setup, &board->settings, span_of(text), &fault);
    return api_report(status, &fault, error);
}

size_t dmk_board_write(const dmk_board *board, char *out, size_t size)
{
    char text[BOARD_TEXT_BYTES];
    struct buffer written = buffer_over(text, sizeof text);
    setup_write(&board->setup, FOR_PLAYERS, &written);
    return api_copy_text(text, out, size);
}

size_t dmk_board_diagram(const dmk_board *board, char *out, size_t size)
{
    struct view view;
    view_of_setup(&view, &board->setup);
    char text[BOARD_TEXT_BYTES];
    struct buffer written = buffer_over(text, sizeof text);
    view_write_diagram(&view, false, &written);
    return api_copy_text(text, out, size);
}

uint64_t dmk_board_key(const dmk_board *board)
{
    return setup_key(&board->setup);
}

int dmk_board_evaluate(const dmk_board *board)
{
    return board->setup.game->evaluate(&board->setup);
}
