/* A minefield as text: its rows, its count of mines, and then any of these words:
 *
 *     no-guess, classic   how the mines will be laid, while nothing is opened
 *     seed=N              what they will be laid from; for storage only
 *     layout=HEX          where they lie, four cells to a digit; for storage only */
#include <inttypes.h>

#include "minesweeper/rules.h"

enum { CELLS_IN_DIGIT = 4 };

static const char hex_digits[] = "0123456789abcdef";

static int tile_of_letter(char letter)
{
    switch (to_upper(letter)) {
    case DMK_EMPTY:
        return 0;
    case COVERED_LETTER:
        return TILE_COVERED;
    case FLAG_LETTER:
        return TILE_FLAG;
    case MINE_LETTER:
        return TILE_EXPLODED;
    default:
        return letter >= '0' && letter <= '0' + MAX_NEIGHBOURS ? letter - '0' : -1;
    }
}

static dmk_status read_row(struct setup *setup, struct span row, struct fault *fault)
{
    if (setup->rows == MAX_ROWS || row.length > MAX_COLUMNS) {
        return FAIL(fault, DMK_BAD_POSITION, "a board has at most {0} columns and {1} rows",
                    as_number(MAX_COLUMNS), as_number(MAX_ROWS));
    }
    if (setup->rows == 0) {
        setup->columns = (int)row.length;
    }
    const int first = setup_cell_count(setup);
    setup->rows++;
    for (size_t i = 0; i < row.length; i++) {
        const int tile = tile_of_letter(row.start[i]);
        if (tile < 0) {
            return FAIL(fault, DMK_BAD_POSITION,
                        "cell {0} of row {1} from the top is none of # F . * and 1 to 8",
                        as_number((int64_t)i + 1), as_number(setup->rows));
        }
        minefield_set_tile(setup, first + (int)i, tile);
    }
    if (row.length == 0) {
        return FAIL(fault, DMK_BAD_POSITION, "row {0} from the top is empty",
                    as_number(setup->rows));
    }
    if ((int)row.length != setup->columns) {
        return FAIL(fault, DMK_BAD_POSITION, "row {0} from the top has {1}, but the first has {2}",
                    as_number(setup->rows), as_count((int64_t)row.length, "{0} cell", "{0} cells"),
                    as_number(setup->columns));
    }
    return DMK_OK;
}

static int layout_digit_count(const struct setup *setup)
{
    return (setup_cell_count(setup) + CELLS_IN_DIGIT - 1) / CELLS_IN_DIGIT;
}

/* The first cell of a digit is its highest bit, so that the bits read as the board does. */
static int layout_bit(int cell)
{
    return 1 << (CELLS_IN_DIGIT - 1 - cell % CELLS_IN_DIGIT);
}

static dmk_status read_layout(struct setup *setup, struct span digits, struct fault *fault)
{
    const int digit_count = layout_digit_count(setup);
    bool readable = digits.length == (size_t)digit_count;
    struct cell_set mines = {0};
    for (int cell = 0; readable && cell < digit_count * CELLS_IN_DIGIT; cell++) {
        const char *digit = strchr(hex_digits, to_lower(digits.start[cell / CELLS_IN_DIGIT]));
        readable = digit != NULL && *digit != '\0';
        if (readable && ((digit - hex_digits) & layout_bit(cell)) != 0) {
            cell_set_add(&mines, cell);
        }
    }
    if (!readable) {
        return FAIL(fault, DMK_BAD_POSITION, "the layout of this board must be {0}",
                    as_count(digit_count, "{0} hexadecimal digit", "{0} hexadecimal digits"));
    }
    minefield_lay(setup, &mines);
    for (int cell = 0; cell < digit_count * CELLS_IN_DIGIT; cell++) {
        if (cell >= setup_cell_count(setup) && cell_set_has(&mines, cell)) {
            return FAIL(fault, DMK_BAD_POSITION, "the layout has a mine off the board");
        }
        if (cell_set_has(&mines, cell) != tile_has_mine(minefield_tile(setup, cell))) {
            return FAIL(fault, DMK_BAD_POSITION, "the layout and the board disagree on {0}",
                        as_text(cell_name(setup, cell).text));
        }
    }
    return DMK_OK;
}

static dmk_status read_word(struct setup *setup, struct span word, struct fault *fault)
{
    struct minefield *field = minefield_edit(setup);
    if (span_is(word, "classic") || span_is(word, "no-guess")) {
        field->classic = span_is(word, "classic");
        return DMK_OK;
    }
    struct span value = word;
    const struct span name = span_take_until(&value, '=');
    if (span_is(name, "layout")) {
        return read_layout(setup, value, fault);
    }
    if (!span_is(name, "seed")) {
        return FAIL(fault, DMK_BAD_POSITION,
                    "\"{0}\" is none of no-guess, classic, seed=N and layout=HEX", as_span(word));
    }
    uint64_t seed = 0;
    if (!span_take_number(&value, UINT64_MAX, &seed) || value.length > 0) {
        return FAIL(fault, DMK_BAD_POSITION, "the seed must be a whole number");
    }
    field->seed = field->dealt ? 0 : seed;
    return DMK_OK;
}

dmk_status minesweeper_read(struct setup *setup, struct span text, struct fault *fault)
{
    struct minefield *field = minefield_edit(setup);
    *field = (struct minefield){.seed = field->seed, .classic = field->classic};
    setup->rows = 0;
    struct span rows = span_take_word(&text);
    do {
        TRY(read_row(setup, span_take_until(&rows, '/'), fault));
    } while (rows.length > 0);

    int mines = 0;
    if (!span_to_int(span_take_word(&text), 1, MAX_CELLS, &mines)) {
        return FAIL(fault, DMK_BAD_POSITION,
                    "the rows must be followed by the number of mines, as in .1#/.2#/.1# 2");
    }
    field->mines = (int16_t)mines;
    for (struct span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        TRY(read_word(setup, word, fault));
    }
    return DMK_OK;
}

static void write_layout(const struct setup *setup, struct buffer *out)
{
    buffer_add(out, " layout=");
    for (int first = 0; first < setup_cell_count(setup); first += CELLS_IN_DIGIT) {
        const int end = min_int(first + CELLS_IN_DIGIT, setup_cell_count(setup));
        int digit = 0;
        for (int cell = first; cell < end; cell++) {
            digit |= tile_has_mine(minefield_tile(setup, cell)) ? layout_bit(cell) : 0;
        }
        buffer_add_char(out, hex_digits[digit]);
    }
}

void minesweeper_write(const struct setup *setup, enum audience audience, struct buffer *out)
{
    const struct minefield *field = minefield_of(setup);
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        if (cell > 0 && cell % setup->columns == 0) {
            buffer_add_char(out, '/');
        }
        buffer_add_char(out, minefield_letter(setup, cell));
    }
    buffer_printf(out, " %d", field->mines);
    if (minefield_is_untouched(setup)) {
        buffer_add(out, field->classic ? " classic" : " no-guess");
    }
    if (audience == FOR_STORAGE && field->dealt) {
        write_layout(setup, out);
    } else if (audience == FOR_STORAGE) {
        buffer_printf(out, " seed=%" PRIu64, field->seed);
    }
}
