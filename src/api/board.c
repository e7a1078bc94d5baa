#include <stdlib.h>

#include "api/handles.h"
#include "base/random.h"
#include "games/catalogue.h"

dmk_status api_board_start(struct dmk_board *board, const dmk_start *start, struct fault *fault)
{
    *board = (struct dmk_board){0};
    TRY(api_check_size(start->size, sizeof *start, "dmk_start", fault));
    board->language = api_language(start->language);
    const struct game *game = NULL;
    TRY(catalogue_find(span_of(start->game != NULL ? start->game : ""), &game, fault));
    struct settings *settings = &board->settings;
    *settings = settings_preset(game, random_fresh_seed());
    TRY(settings_read(settings, span_of(start->options != NULL ? start->options : ""), fault));
    TRY(setup_start(&board->start, settings, fault));
    board->own = board->start;
    return start->position != NULL
               ? setup_read(&board->own, settings, span_of(start->position), fault)
               : DMK_OK;
}

dmk_status dmk_board_start(const dmk_start *start, dmk_board **board, dmk_error *error)
{
    struct dmk_board made;
    struct fault fault;
    const dmk_status status = api_board_start(&made, start, &fault);
    TRY(api_report(status, &fault, made.language, error));
    return dmk_board_copy(&made, board, error);
}

dmk_status dmk_board_new(const char *game, const char *options, dmk_board **board, dmk_error *error)
{
    const dmk_start start = {.size = sizeof start, .game = game, .options = options};
    return dmk_board_start(&start, board, error);
}

dmk_status dmk_board_copy(const dmk_board *board, dmk_board **copy, dmk_error *error)
{
    dmk_board *made = malloc(sizeof *made);
    if (made == NULL) {
        struct fault fault;
        return api_report(fault_no_memory(&fault), &fault, board->language, error);
    }
    *made = *board;
    made->record = NULL;
    made->own = *api_setup(board);
    *copy = made;
    return DMK_OK;
}

void dmk_board_free(dmk_board *board)
{
    free(board);
}

const char *dmk_board_game(const dmk_board *board)
{
    return api_setup(board)->game->name;
}

size_t dmk_board_options(const dmk_board *board, char *out, size_t size)
{
    char text[BOARD_TEXT_BYTES];
    struct buffer written = buffer_over(text, sizeof text);
    settings_write(&board->settings, &written);
    return api_copy_text(text, out, size);
}

const dmk_language *dmk_board_language(const dmk_board *board)
{
    return (const dmk_language *)board->language;
}

void dmk_board_set_language(dmk_board *board, const dmk_language *language)
{
    board->language = api_language(language);
}

int dmk_board_rows(const dmk_board *board)
{
    return api_setup(board)->rows;
}

int dmk_board_columns(const dmk_board *board)
{
    return api_setup(board)->columns;
}

int dmk_board_cell_at(const dmk_board *board, int row, int column)
{
    return cell_at(api_setup(board), row, column);
}

int dmk_board_cell_named(const dmk_board *board, const char *name)
{
    return cell_read(api_setup(board), span_of(name));
}

static bool is_in_grid(const dmk_board *board, int cell)
{
    return cell >= 0 && cell < setup_cell_count(api_setup(board));
}

int dmk_board_cell_row(const dmk_board *board, int cell)
{
    return is_in_grid(board, cell) ? cell / api_setup(board)->columns : -1;
}

int dmk_board_cell_column(const dmk_board *board, int cell)
{
    return is_in_grid(board, cell) ? cell % api_setup(board)->columns : -1;
}

size_t dmk_board_cell_name(const dmk_board *board, int cell, char *out, size_t size)
{
    if (!is_in_grid(board, cell)) {
        return api_copy_text("", out, size);
    }
    return api_copy_text(cell_name(api_setup(board), cell).text, out, size);
}

int dmk_board_get(const dmk_board *board, int cell)
{
    return setup_piece(api_setup(board), cell);
}

dmk_colour dmk_board_owner(const dmk_board *board, int cell)
{
    const struct piece_type *piece = game_piece(api_setup(board)->game, dmk_board_get(board, cell));
    return piece != NULL ? piece->colour : DMK_NOBODY;
}

int dmk_board_next_piece(const dmk_board *board, dmk_colour colour, int cell)
{
    const int count = setup_cell_count(api_setup(board));
    for (int next = clamp_int(cell, DMK_NO_CELL, count) + 1; next < count; next++) {
        const struct piece_type *piece =
            game_piece(api_setup(board)->game, dmk_board_get(board, next));
        if (piece != NULL && piece->colour == colour) {
            return next;
        }
    }
    return DMK_NO_CELL;
}

dmk_colour dmk_board_turn(const dmk_board *board)
{
    return setup_turn(api_setup(board)).colour;
}

dmk_status dmk_board_set(dmk_board *board, int cell, int piece, dmk_error *error)
{
    struct fault fault;
    return api_report(setup_put(&board->own, cell, piece, &fault), &fault, board->language, error);
}

dmk_status dmk_board_clear(dmk_board *board, dmk_error *error)
{
    struct fault fault;
    return api_report(setup_clear(&board->own, &fault), &fault, board->language, error);
}

dmk_status dmk_board_set_turn(dmk_board *board, dmk_colour colour, dmk_error *error)
{
    struct fault fault;
    return api_report(setup_set_turn(&board->own, colour, &fault), &fault, board->language, error);
}

void dmk_board_reset(dmk_board *board)
{
    board->own = board->start;
}

dmk_status dmk_board_read(dmk_board *board, const char *text, dmk_error *error)
{
    struct fault fault;
    const dmk_status status = setup_read(&board->own, &board->settings, span_of(text), &fault);
    return api_report(status, &fault, board->language, error);
}

size_t api_copy_setup(const struct setup *setup, enum audience audience, char *out, size_t size)
{
    char text[BOARD_TEXT_BYTES];
    struct buffer written = buffer_over(text, sizeof text);
    setup_write(setup, audience, &written);
    return api_copy_text(text, out, size);
}

size_t dmk_board_write(const dmk_board *board, char *out, size_t size)
{
    return api_copy_setup(api_setup(board), FOR_PLAYERS, out, size);
}

size_t dmk_board_diagram(const dmk_board *board, char *out, size_t size)
{
    struct view view;
    view_of_setup(&view, api_setup(board));
    char text[BOARD_TEXT_BYTES];
    struct buffer written = buffer_over(text, sizeof text);
    view_write_diagram(&view, false, &written);
    return api_copy_text(text, out, size);
}

uint64_t dmk_board_key(const dmk_board *board)
{
    return setup_key(api_setup(board));
}

int dmk_board_evaluate(const dmk_board *board)
{
    return api_setup(board)->game->evaluate(api_setup(board));
}
