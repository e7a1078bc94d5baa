#include "json/state_line.h"

static json_t *rows_of_letters(const struct view *view)
{
    json_t *rows = json_array();
    for (int row = 0; row < view->setup.rows; row++) {
        char letters[MAX_COLUMNS + 1] = {0};
        for (int column = 0; column < view->setup.columns; column++) {
            letters[column] = (char)view->cells[cell_at(&view->setup, row, column)].piece;
        }
        rows = json_with_item(rows, json_string(letters));
    }
    return rows;
}

static json_t *forbidden_points(const struct view *view)
{
    json_t *points = json_array();
    for (int cell = 0; cell < setup_cell_count(&view->setup); cell++) {
        if (view->cells[cell].marks & MARK_FORBIDDEN) {
            points = json_with_item(points, json_string(cell_name(&view->setup, cell).text));
        }
    }
    return points;
}

static json_t *all_but_moves(const struct record *record, struct outcome outcome)
{
    const struct game *game = record_game(record);
    const struct position *position = record_position(record);
    const bool over = outcome.ending != NULL;
    struct view view;
    view_of_position(&view, position);

    json_t *state = OBJECT(
        {"game", json_string(game->name)}, {"position", json_of_position_text(&position->setup)},
        {"cells", rows_of_letters(&view)},
        {"turn", json_string(colour_code(position_turn(position).colour))},
        {"over", json_boolean(over)},
        {"winner", json_of_text(over ? colour_code(outcome.winner) : NULL)},
        {"reason", json_of_text(over ? outcome.ending->code : NULL)},
        {"claim", json_of_text(!over && outcome.claim != NULL ? outcome.claim->code : NULL)});
    if (game->surface == SURFACE_POINTS) {
        state = json_with(state, "forbidden", forbidden_points(&view));
    }
    return state;
}

/* A JSON value for each of gomoku's hundreds of moves would be half of what the referee costs. No
 * canonical move holds a character that needs escaping. */
static void write_legal_moves(const struct position *position, struct buffer *out)
{
    struct move_list legal = {0};
    out->failed |= position_moves(position, &legal, NULL) != DMK_OK;
    const struct rules *rules = position_game(position)->rules;
    for (size_t i = 0; i < legal.count; i++) {
        buffer_add(out, i > 0 ? "\",\"" : "\"");
        rules->write_move(position, legal.moves[i], NOTATION_CANONICAL, out);
    }
    buffer_add(out, legal.count > 0 ? "\"" : "");
    move_list_free(&legal);
}

void state_line_write(const struct record *record, json_t *more, struct buffer *out)
{
    const struct outcome outcome = record_outcome(record);
    json_t *fields = json_merged(all_but_moves(record, outcome), more);
    buffer_add_char(out, '{');
    json_write(fields, JSON_EMBED, out);

    buffer_add(out, ",\"legal\":[");
    if (outcome.ending == NULL) {
        write_legal_moves(record_position(record), out);
    }
    buffer_add(out, "]}\n");
}
