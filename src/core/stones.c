#include "core/stones.h"

static dmk_status read_row(struct stones *stones, int row, struct span text, struct fault *fault)
{
    const int rank = stones->size - row;
    int column = 0;
    while (text.length > 0) {
        const char letter = to_lower(text.start[0]);
        uint64_t gap = 0;
        if (span_take_number(&text, MAX_CELLS, &gap)) {
            column = min_int(column + (int)gap, MAX_CELLS);
            continue;
        }
        if (letter != BLACK_STONE && letter != WHITE_STONE && letter != DMK_EMPTY) {
            return FAIL(fault, DMK_BAD_POSITION, "row {0} holds \"{1}\": use x, o and numbers",
                        as_number(rank), as_span(text));
        }
        if (column < stones->size) {
            stones->cells[row * stones->size + column] = letter;
        }
        column = min_int(column + 1, MAX_CELLS);
        text = span_after(text, 1);
    }
    if (column != stones->size) {
        return FAIL(fault, DMK_BAD_POSITION, "row {0} has {1}, but the board has {2}",
                    as_number(rank), as_count(column, "{0} point", "{0} points"),
                    as_count(stones->size, "{0} row", "{0} rows"));
    }
    return DMK_OK;
}

static dmk_status read_turn(struct stones *stones, struct span word, struct fault *fault)
{
    if (word.length == 0) {
        int black_lead = 0;
        for (int cell = 0; cell < stones->size * stones->size; cell++) {
            black_lead += stones->cells[cell] == BLACK_STONE;
            black_lead -= stones->cells[cell] == WHITE_STONE;
        }
        stones->turn = black_lead > 0 ? DMK_WHITE : DMK_BLACK;
    } else if (span_is(word, "b") || span_is(word, "w")) {
        stones->turn = span_is(word, "b") ? DMK_BLACK : DMK_WHITE;
    } else {
        return FAIL(fault, DMK_BAD_POSITION, "the side to move must be b or w, not \"{0}\"",
                    as_span(word));
    }
    return DMK_OK;
}

dmk_status stones_read(struct stones *stones, struct span *text, struct fault *fault)
{
    struct span rows = span_take_word(text);
    size_t size = 1;
    for (size_t i = 0; i < rows.length; i++) {
        size += rows.start[i] == '/';
    }
    if (size > MAX_STONES_SIDE) {
        return FAIL(fault, DMK_BAD_POSITION, "the board has {0} rows, and the most is {1}",
                    as_number((int64_t)size), as_number(MAX_STONES_SIDE));
    }
    stones->size = (int)size;
    memset(stones->cells, DMK_EMPTY, sizeof stones->cells);
    for (int row = 0; row < stones->size; row++) {
        TRY(read_row(stones, row, span_take_until(&rows, '/'), fault));
    }
    return read_turn(stones, span_take_word(text), fault);
}

static void write_row(const struct setup *setup, int row, struct buffer *out)
{
    int gap = 0;
    for (int column = 0; column <= setup->columns; column++) {
        const int piece = setup_piece(setup, cell_at(setup, row, column));
        if (piece == DMK_EMPTY) {
            gap++;
            continue;
        }
        if (gap > 0) {
            buffer_add_number(out, gap);
            gap = 0;
        }
        if (piece != DMK_OFF_BOARD) {
            buffer_add_char(out, (char)piece);
        }
    }
}

void stones_write(const struct setup *setup, struct buffer *out)
{
    for (int row = 0; row < setup->rows; row++) {
        write_row(setup, row, out);
        buffer_add_char(out, row + 1 < setup->rows ? '/' : ' ');
    }
    buffer_add_char(out, setup_turn(setup).colour == DMK_BLACK ? 'b' : 'w');
}

dmk_status stones_read_free_point(const struct setup *setup, struct span text, int *cell,
                                  struct fault *fault)
{
    *cell = cell_read(setup, text);
    if (*cell == DMK_NO_CELL && cell_is_well_formed(text)) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is off the board, which runs from a1 to {1}",
                    as_span(text), as_text(cell_name(setup, setup->columns - 1).text));
    }
    if (*cell == DMK_NO_CELL) {
        const int centre = setup->rows / 2;
        return FAIL(fault, DMK_BAD_NOTATION,
                    "\"{0}\" is not a point: write it as {1}, or as a row and a column from 0: "
                    "{2} {2}",
                    as_span(text), as_text(cell_name(setup, cell_at(setup, centre, centre)).text),
                    as_number(centre));
    }
    if (setup_piece(setup, *cell) != DMK_EMPTY) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is taken", as_text(cell_name(setup, *cell).text));
    }
    return DMK_OK;
}
