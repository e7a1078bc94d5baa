#include "core/cell.h"

#include "core/setup.h"

enum { LETTERS = 26, LARGEST_NUMBER = 9999 };

int cell_set_count(const struct cell_set *set)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(set->words); i++) {
        count += bits_count(set->words[i]);
    }
    return count;
}

int cell_set_next(const struct cell_set *set, int cell)
{
    for (int from = cell + 1; from < MAX_CELLS; from = (from / 64 + 1) * 64) {
        const uint64_t rest = set->words[from / 64] >> (from % 64);
        if (rest != 0) {
            return from + bits_lowest(rest);
        }
    }
    return DMK_NO_CELL;
}

int cell_at(const struct setup *setup, int row, int column)
{
    const bool inside = row >= 0 && row < setup->rows && column >= 0 && column < setup->columns;
    return inside ? row * setup->columns + column : DMK_NO_CELL;
}

struct cell_name column_name(int column)
{
    const char last = (char)('a' + column % LETTERS);
    if (column < LETTERS) {
        return (struct cell_name){{last}};
    }
    return (struct cell_name){{(char)('a' + column / LETTERS - 1), last}};
}

_Static_assert(MAX_ROWS < 100, "a rank has two digits at most");

struct cell_name cell_name(const struct setup *setup, int cell)
{
    struct cell_name name = column_name(cell % setup->columns);
    const int number = setup->game->numbered ? setup_square_number(setup, cell) : 0;
    if (number > 0) {
        struct buffer out = buffer_over(name.text, sizeof name.text);
        buffer_add_number(&out, number);
        return name;
    }
    /* Without a buffer, since a list of gomoku's moves names hundreds of cells. */
    const int rank = setup->rows - cell / setup->columns;
    char *digit = &name.text[name.text[1] != '\0' ? 2 : 1];
    if (rank >= 10) {
        *digit++ = (char)('0' + rank / 10);
    }
    *digit = (char)('0' + rank % 10);
    return name;
}

static bool read_letter_and_rank(struct span text, int *column, int *rank)
{
    size_t letters = 0;
    *column = -1;
    while (letters < 2 && letters < text.length && is_letter(text.start[letters])) {
        *column = (*column + 1) * LETTERS + to_lower(text.start[letters++]) - 'a';
    }
    return letters > 0 && span_to_int(span_after(text, letters), 0, LARGEST_NUMBER, rank);
}

static bool read_row_and_column(struct span text, int *row, int *column)
{
    const bool has_comma = memchr(text.start, ',', text.length) != NULL;
    const struct span first = has_comma ? span_take_until(&text, ',') : span_take_word(&text);
    return span_to_int(span_trim(first), -LARGEST_NUMBER, LARGEST_NUMBER, row) &&
           span_to_int(span_trim(text), -LARGEST_NUMBER, LARGEST_NUMBER, column);
}

static int cell_of_number(const struct setup *setup, int number)
{
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        if (setup_square_number(setup, cell) == number) {
            return cell;
        }
    }
    return DMK_NO_CELL;
}

int cell_read(const struct setup *setup, struct span text)
{
    int number = 0;
    int column = 0;
    text = span_trim(text);
    if (read_letter_and_rank(text, &column, &number)) {
        return cell_at(setup, setup->rows - number, column);
    }
    if (read_row_and_column(text, &number, &column)) {
        return cell_at(setup, number, column);
    }
    return span_to_int(text, 1, MAX_CELLS, &number) ? cell_of_number(setup, number) : DMK_NO_CELL;
}

bool cell_is_well_formed(struct span text)
{
    int first = 0;
    int second = 0;
    text = span_trim(text);
    return read_letter_and_rank(text, &first, &second) ||
           read_row_and_column(text, &first, &second);
}
