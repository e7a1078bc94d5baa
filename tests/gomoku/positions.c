#include "positions.h"

#include "core/view.h"

struct position position_after(const char *game, const char *moves)
{
    struct position position = test_position(game, NULL);
    test_play(&position, moves);
    return position;
}

struct position reread(const struct position *position)
{
    char text[1024];
    struct buffer out = buffer_over(text, sizeof text);
    setup_write(&position->setup, FOR_STORAGE, &out);
    const struct position read = test_position(position_game(position)->name, text);
    assert_position_text(&read, text);
    assert_int_equal(position_key(&read), position_key(position));
    assert_int_equal(position_turn(&read).seat, position_turn(position).seat);
    return read;
}

void assert_marked(const struct position *position, int mark, const char *expected)
{
    const struct setup *setup = &position->setup;
    struct cell_set wanted = {0};
    struct span rest = span_of(expected);
    for (struct span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest)) {
        cell_set_add(&wanted, cell_read(setup, word));
    }
    struct view view;
    view_of_position(&view, position);
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        if (((view.cells[cell].marks & mark) != 0) != cell_set_has(&wanted, cell)) {
            fail_because("the marks differ from \"%s\" on %s", expected,
                         cell_name(setup, cell).text);
        }
    }
}
