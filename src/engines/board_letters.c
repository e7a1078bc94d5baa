#include "engines/board_letters.h"

static const char pieces[] = {'w', 'W', 'b', 'B', DMK_EMPTY, '\0'};

enum { WHITE_KING = 1, BLACK_KING = 3 };

/* Fills `cells` in the order of the squares' numbers, and returns their count. */
static int list_squares(const struct setup *setup, int cells[MAX_CELLS])
{
    int count = 0;
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        const int number = setup_square_number(setup, cell);
        if (number > 0) {
            cells[number - 1] = cell;
            count++;
        }
    }
    return count;
}

void board_letters_write(const struct position *position, const char *letters, struct buffer *out)
{
    int cells[MAX_CELLS] = {0};
    const int count = list_squares(&position->setup, cells);
    const bool white = position_turn(position).colour == DMK_WHITE;
    buffer_add_char(out, letters[white ? WHITE_KING : BLACK_KING]);
    for (int i = 0; i < count; i++) {
        const char *piece = strchr(pieces, setup_piece(&position->setup, cells[i]));
        buffer_add_char(out, letters[piece - pieces]);
    }
}

dmk_status board_letters_read(struct position *position, const struct game *game, struct span text,
                              const char *letters, struct fault *fault)
{
    const struct settings settings = settings_preset(game, 0);
    struct setup setup;
    TRY(setup_start(&setup, &settings, fault));
    TRY(setup_clear(&setup, fault));
    int cells[MAX_CELLS] = {0};
    const int count = list_squares(&setup, cells);
    if (text.length != (size_t)count + 1 ||
        (text.start[0] != letters[WHITE_KING] && text.start[0] != letters[BLACK_KING])) {
        return FAIL(fault, DMK_BAD_POSITION,
                    "a position is the side to move and then a letter for each of {0} squares",
                    as_number(count));
    }
    const dmk_colour turn = text.start[0] == letters[WHITE_KING] ? DMK_WHITE : DMK_BLACK;
    TRY(setup_set_turn(&setup, turn, fault));
    for (int i = 0; i < count; i++) {
        const char *letter = strchr(letters, text.start[i + 1]);
        if (letter == NULL || *letter == '\0') {
            return FAIL(fault, DMK_BAD_POSITION, "square {0} holds none of the letters {1}",
                        as_number(i + 1), as_text(letters));
        }
        TRY(setup_put(&setup, cells[i], pieces[letter - letters], fault));
    }
    return position_from_setup(position, &setup, fault);
}
