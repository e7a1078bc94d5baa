#include "boards.h"

#include "search/engine.h"

struct board_text text_of(const struct position *position, enum audience audience)
{
    struct board_text written;
    struct buffer out = buffer_over(written.text, sizeof written.text);
    setup_write(&position->setup, audience, &out);
    assert_false(out.failed);
    return written;
}

struct position seeded_start(const char *options, uint64_t seed)
{
    struct settings settings = test_settings("minesweeper");
    struct position position;
    struct fault fault;
    settings.seed = seed;
    assert_ok(settings_read(&settings, span_of(options), &fault), &fault);
    assert_ok(position_start(&position, &settings, &fault), &fault);
    return position;
}

void open_cell(struct position *position, int cell)
{
    test_play(position, cell_name(&position->setup, cell).text);
}

void open_a_safe_cell(struct position *position, struct random *random)
{
    int cell = 0;
    do {
        cell = random_below(random, setup_cell_count(&position->setup));
    } while (minefield_tile(&position->setup, cell) != TILE_COVERED);
    open_cell(position, cell);
}

bool has_mine(const struct position *position, int cell)
{
    return tile_has_mine(minefield_tile(&position->setup, cell));
}

bool is_over(const struct position *position)
{
    return position_outcome(position, 1).ending != NULL;
}

struct verdict hint_for(const struct position *position)
{
    struct engine *engine = NULL;
    struct report report;
    struct fault fault;
    const struct search_request request = {.position = position, .level = 1};
    assert_ok(engine_create(&engine, &fault), &fault);
    assert_ok(engine_search(engine, &request, &report, &fault), &fault);
    const struct verdict verdict = {report_best_move(&report), report.lines[0].score,
                                    report.advice};
    engine_destroy(engine);
    return verdict;
}
