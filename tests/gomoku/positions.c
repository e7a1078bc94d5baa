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

void scatter_stones(struct position *position, int count, struct random *random)
{
    const int cells = setup_cell_count(&position->setup);
    for (int tries = 0; count > 0 && tries < 8 * cells; tries++) {
        const struct cell_name name = cell_name(&position->setup, random_below(random, cells));
        struct position next = *position;
        struct move move;
        if (position_read_move(position, span_of(name.text), NULL, &move, NULL) != DMK_OK) {
            continue;
        }
        position_play(&next, move);
        if (position_outcome(&next, 1).ending == NULL) {
            *position = next;
            count--;
        }
    }
}

struct analysis analyse(struct search_request request)
{
    struct engine *engine = NULL;
    struct report report;
    struct fault fault;
    assert_ok(engine_create(&engine, &fault), &fault);
    assert_ok(engine_set_hash(engine, 1, &fault), &fault);
    assert_ok(engine_search(engine, &request, &report, &fault), &fault);
    const struct analysis analysis = {report.lines[0], report.nodes};
    engine_destroy(engine);
    return analysis;
}

void assert_line_mates(const struct position *start, const struct scored_line *mate)
{
    assert_true(score_is_mate(mate->score));
    assert_in_range(mate->line.length, 1, score_mate_plies(mate->score));
    struct position position = *start;
    for (int i = 0; i < mate->line.length; i++) {
        test_play(&position,
                  position_move_text(&position, mate->line.moves[i], NOTATION_CANONICAL).text);
    }
    const dmk_colour mover = position_turn(start).colour;
    assert_int_equal(position_outcome(&position, 1).winner,
                     mate->score > 0 ? mover : opposite(mover));
}
