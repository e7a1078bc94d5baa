/* The solver against brute force, on boards small enough that a layout is a few bits. */
#include <math.h>

#include "boards.h"
#include "minesweeper/solver/solver.h"

enum { ROWS = 4, COLUMNS = 5, CELLS = ROWS * COLUMNS, MAX_LAYOUTS = 40000, NOT_OPENED = -1 };

struct layouts {
    int count;
    uint32_t *mines;
};

static uint32_t cells_around(int cell)
{
    const uint32_t columns = (UINT32_C(7) << cell % COLUMNS >> 1) & ((1U << COLUMNS) - 1);
    uint32_t around = 0;
    for (int row = max_int(cell / COLUMNS - 1, 0); row <= cell / COLUMNS + 1 && row < ROWS; row++) {
        around |= columns << row * COLUMNS;
    }
    return around & ~(1U << cell);
}

static int shown_at(const struct position *position, int cell)
{
    const int piece = setup_piece(&position->setup, cell);
    if (piece == DMK_EMPTY) {
        return 0;
    }
    return is_digit(piece) ? piece - '0' : NOT_OPENED;
}

static uint32_t covered_cells(const struct position *position)
{
    uint32_t covered = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        covered |= (uint32_t)(shown_at(position, cell) == NOT_OPENED) << cell;
    }
    return covered;
}

static bool satisfies(const struct position *position, uint32_t mines, int cell)
{
    const int shown = shown_at(position, cell);
    return shown == NOT_OPENED || shown == bits_count(mines & cells_around(cell));
}

static struct layouts layouts_that_fit(const struct position *position)
{
    struct layouts layouts = {.mines = test_calloc(MAX_LAYOUTS, sizeof(uint32_t))};
    const uint32_t covered = covered_cells(position);
    for (uint32_t mines = covered; mines != 0; mines = (mines - 1) & covered) {
        bool fits = bits_count(mines) == minefield_of(&position->setup)->mines;
        for (int cell = 0; fits && cell < CELLS; cell++) {
            fits = satisfies(position, mines, cell);
        }
        if (fits) {
            layouts.mines[layouts.count++] = mines;
        }
    }
    return layouts;
}

static int times_mined(struct layouts layouts, int cell)
{
    int count = 0;
    for (int i = 0; i < layouts.count; i++) {
        count += bits_have(layouts.mines[i], cell);
    }
    return count;
}

/* The layouts in which a cell is safe and shows a number. */
static struct layouts showing(struct layouts layouts, int cell, int number, uint32_t *room)
{
    struct layouts rest = {0, room};
    for (int i = 0; i < layouts.count; i++) {
        const uint32_t mines = layouts.mines[i];
        if (!bits_have(mines, cell) && bits_count(mines & cells_around(cell)) == number) {
            room[rest.count++] = mines;
        }
    }
    return rest;
}

enum { MAX_ENDGAME_LAYOUTS = 10 };

static int most_wins(struct layouts layouts);

/* 0 for a cell that leaves every layout possible. */
static int wins_by_opening(struct layouts layouts, int cell)
{
    int wins = 0;
    for (int number = 0; number <= MAX_NEIGHBOURS; number++) {
        uint32_t room[MAX_ENDGAME_LAYOUTS];
        const struct layouts rest = showing(layouts, cell, number, room);
        wins += rest.count < layouts.count ? most_wins(rest) : 0;
    }
    return wins;
}

static int most_wins(struct layouts layouts)
{
    int best = min_int(layouts.count, 1);
    for (int cell = 0; cell < CELLS && best < layouts.count; cell++) {
        best = max_int(best, wins_by_opening(layouts, cell));
    }
    return best;
}

static void check_odds(const struct position *position, struct layouts layouts)
{
    struct knowledge knowledge;
    struct odds odds;
    minefield_knowledge(&position->setup, &knowledge);
    assert_int_equal(solver_odds(&knowledge, &odds), COUNT_EXACT);
    assert_true(odds.weight == layouts.count * ONE_ARRANGEMENT);
    for (uint64_t cells = covered_cells(position); cells != 0;) {
        const int cell = bits_pop(&cells);
        const int mined = times_mined(layouts, cell);
        assert_int_equal(knowledge.cells[cell] == CELL_SAFE, mined == 0);
        assert_int_equal(knowledge.cells[cell] == CELL_MINE, mined == layouts.count);
        if (knowledge.cells[cell] == CELL_UNKNOWN) {
            assert_true(fabs(odds.risk[cell] - (double)mined / layouts.count) < 1e-12);
        }
    }
}

/* With the mines that are certain, the named numbers alone must rule out a mine on the cell. */
static void check_clues_suffice(const struct position *position, const struct knowledge *knowledge,
                                struct layouts layouts, int cell, int clue, int other_clue)
{
    uint32_t certain = 0;
    for (int i = 0; i < CELLS; i++) {
        if (knowledge->cells[i] == CELL_MINE) {
            assert_int_equal(times_mined(layouts, i), layouts.count);
            certain |= 1U << i;
        }
    }
    const uint32_t near = (cells_around(clue) | cells_around(other_clue)) & covered_cells(position);
    assert_true(bits_have(near, cell));
    for (uint32_t mines = near; mines != 0; mines = (mines - 1) & near) {
        assert_false(bits_have(mines, cell) && satisfies(position, mines | certain, clue) &&
                     satisfies(position, mines | certain, other_clue));
    }
}

static enum reason check_finding(const struct position *position, struct layouts layouts)
{
    struct knowledge knowledge;
    struct finding found;
    minefield_knowledge(&position->setup, &knowledge);
    assert_int_equal(solver_choose(&knowledge, &found), COUNT_EXACT);
    assert_true(fabs(found.risk - (double)times_mined(layouts, found.cell) / layouts.count) <
                1e-12);

    if (found.reason == REASON_NUMBER || found.reason == REASON_PAIR) {
        const int other_clue = found.reason == REASON_PAIR ? found.other_clue : found.clue;
        check_clues_suffice(position, &knowledge, layouts, found.cell, found.clue, other_clue);
    }
    if (found.reason < REASON_TOSS_UP) {
        assert_int_equal(times_mined(layouts, found.cell), 0);
        return found.reason;
    }
    for (uint64_t cells = covered_cells(position); cells != 0;) {
        assert_true(times_mined(layouts, bits_pop(&cells)) > 0);
    }
    if (layouts.count <= MAX_ENDGAME_LAYOUTS) {
        assert_int_equal(wins_by_opening(layouts, found.cell), most_wins(layouts));
    }
    return found.reason;
}

static void odds_reasons_and_endgames_agree_with_brute_force(void **state)
{
    (void)state;
    static const char *const boards[] = {"width=5 height=4 mines=4 boards=classic",
                                         "width=5 height=4 mines=6 boards=classic"};
    int times_given[REASON_ESTIMATE + 1] = {0};
    for (uint64_t seed = 0; seed < 80; seed++) {
        struct random random = {~seed};
        struct position position = seeded_start(boards[seed % 2], seed);
        open_a_safe_cell(&position, &random);
        for (; !is_over(&position); open_a_safe_cell(&position, &random)) {
            const struct layouts layouts = layouts_that_fit(&position);
            check_odds(&position, layouts);
            times_given[check_finding(&position, layouts)]++;
            test_free(layouts.mines);
        }
    }
    for (int reason = 0; reason < REASON_ESTIMATE; reason++) {
        assert_true(times_given[reason] > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odds_reasons_and_endgames_agree_with_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
