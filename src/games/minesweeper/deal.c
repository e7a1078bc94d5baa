/* Whether a board can have a layout, and giving it one. */
#include "minesweeper/layout.h"
#include "minesweeper/rules.h"
#include "minesweeper/solver/solver.h"

/* Up to this share of mines, boards without guesses are found reliably, except on thin strips. */
enum { DENSEST_NO_GUESS_PERCENT = 35 };

dmk_status minesweeper_check_mine_count(const struct setup *setup, dmk_status status,
                                        struct fault *fault)
{
    const struct minefield *field = minefield_of(setup);
    const int cells = setup_cell_count(setup);
    if (field->mines >= cells) {
        return FAIL(fault, status, "a board of {0}x{1} has room for {2}, not {3}",
                    as_number(setup->columns), as_number(setup->rows),
                    as_count(cells - 1, "{0} mine", "{0} mines"), as_number(field->mines));
    }
    const int most = cells * DENSEST_NO_GUESS_PERCENT / 100;
    if (field->mines > most && !field->classic && minefield_next_is_free(setup)) {
        return FAIL(fault, status,
                    "a board of {0}x{1} that needs no guess can have {2}, not {3}: choose fewer "
                    "mines, or classic boards",
                    as_number(setup->columns), as_number(setup->rows),
                    as_count(most, "{0} mine", "{0} mines"), as_number(field->mines));
    }
    return DMK_OK;
}

static dmk_status check_layout(const struct setup *setup, struct fault *fault)
{
    int mines = 0;
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        const int tile = minefield_tile(setup, cell);
        mines += tile_has_mine(tile);
        if (tile_is_number(tile) && tile != minefield_count_around(setup, cell, tile_has_mine)) {
            return FAIL(fault, DMK_BAD_POSITION, "the layout and the board disagree on {0}",
                        as_text(cell_name(setup, cell).text));
        }
    }
    if (mines != minefield_of(setup)->mines) {
        return FAIL(fault, DMK_BAD_POSITION, "the layout has {0}, not {1}",
                    as_count(mines, "{0} mine", "{0} mines"),
                    as_number(minefield_of(setup)->mines));
    }
    return DMK_OK;
}

static dmk_status explain_count(const struct setup *setup, enum count_result result,
                                struct fault *fault)
{
    switch (result) {
    case COUNT_IMPOSSIBLE:
        return FAIL(fault, DMK_BAD_POSITION, "no arrangement of {0} fits these numbers",
                    as_count(minefield_of(setup)->mines, "{0} mine", "{0} mines"));
    case COUNT_TOO_LARGE:
        return FAIL(fault, DMK_TOO_LARGE,
                    "these numbers are too tangled to lay mines for: the board can be studied, "
                    "but not played on");
    case COUNT_NO_MEMORY:
        return fault_no_memory(fault);
    default:
        return DMK_OK;
    }
}

dmk_status minesweeper_validate(const struct setup *setup, struct fault *fault)
{
    TRY(minesweeper_check_mine_count(setup, DMK_BAD_POSITION, fault));
    for (int cell = 0; minefield_is_untouched(setup) && cell < setup_cell_count(setup); cell++) {
        if (tile_has_flag(minefield_tile(setup, cell))) {
            return FAIL(fault, DMK_BAD_POSITION, "{0} has a flag before any cell is opened",
                        as_text(cell_name(setup, cell).text));
        }
    }
    if (minefield_of(setup)->dealt) {
        return check_layout(setup, fault);
    }
    struct knowledge knowledge;
    struct odds odds;
    minefield_knowledge(setup, &knowledge);
    const enum count_result result = solver_odds(&knowledge, &odds);
    return result == COUNT_TOO_LARGE ? DMK_OK : explain_count(setup, result, fault);
}

static dmk_status choose_layout(const struct setup *setup, int first, struct cell_set *mines,
                                struct fault *fault)
{
    const struct minefield *field = minefield_of(setup);
    struct random random = {field->seed};
    if (!minefield_is_untouched(setup)) {
        struct knowledge knowledge;
        minefield_knowledge(setup, &knowledge);
        return explain_count(setup, solver_draw(&knowledge, &random, mines), fault);
    }
    const struct layout_request request = {minefield_grid(setup), field->mines, first};
    if (field->classic) {
        *mines = layout_classic(request, &random);
    } else if (!layout_without_guesses(request, &random, mines)) {
        return FAIL(fault, DMK_REFUSED,
                    "no board that needs no guess was found from {0}: try another cell, fewer "
                    "mines, or classic boards",
                    as_text(cell_name(setup, first).text));
    }
    return DMK_OK;
}

dmk_status minesweeper_deal(struct position *position, struct move first, struct fault *fault)
{
    if (!minefield_of(&position->setup)->dealt) {
        struct cell_set mines = {0};
        TRY(choose_layout(&position->setup, minesweeper_move_cell(first), &mines, fault));
        minefield_lay(&position->setup, &mines);
    }
    return DMK_OK;
}
