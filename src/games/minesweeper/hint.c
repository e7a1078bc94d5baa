/* The solver's findings, as a move with its reason in words and as a figure for each cell. */
#include "minesweeper/rules.h"
#include "minesweeper/solver/solver.h"
#include "search/searcher.h"

/* Only a proof gives 0 or CERTAIN. */
static int per_mille(double risk)
{
    return clamp_int((int)(risk * CERTAIN + 0.5), 1, CERTAIN - 1);
}

static struct message explain_number(const struct setup *setup, const struct knowledge *knowledge,
                                     const struct finding *finding)
{
    const struct cell_name cell = cell_name(setup, finding->cell);
    const struct cell_name clue = cell_name(setup, finding->clue);
    const int number = knowledge->cells[finding->clue];
    if (number == 0) {
        return MESSAGE("{0} is safe: {1} is blank, so no mine touches it", as_text(cell.text),
                       as_text(clue.text));
    }

    char listed[MAX_NEIGHBOURS * sizeof(struct cell_name)];
    struct buffer mines = buffer_over(listed, sizeof listed);
    const struct neighbours around = grid_neighbours(knowledge->grid, finding->clue);
    for (int i = 0; i < around.count; i++) {
        if (knowledge->cells[around.cells[i]] == CELL_MINE) {
            buffer_add(&mines, mines.length > 0 ? ", " : "");
            buffer_add(&mines, cell_name(setup, around.cells[i]).text);
        }
    }
    if (number == 1) {
        return MESSAGE("{0} is safe: the 1 on {1} has its mine, which must be on {2}",
                       as_text(cell.text), as_text(clue.text), as_text(listed));
    }
    return MESSAGE("{0} is safe: the {1} on {2} has all its mines, which must be on {3}",
                   as_text(cell.text), as_number(number), as_text(clue.text), as_text(listed));
}

static struct message explain(const struct setup *setup, const struct knowledge *knowledge,
                              const struct finding *finding)
{
    const struct cell_name name = cell_name(setup, finding->cell);
    const struct argument cell = as_text(name.text);
    const struct argument percent = as_number(per_mille(finding->risk) / 10);
    const struct argument tenths = as_number(per_mille(finding->risk) % 10);
    switch (finding->reason) {
    case REASON_NUMBER:
        return explain_number(setup, knowledge, finding);
    case REASON_PAIR:
        return MESSAGE("{0} is safe: to satisfy the {1} on {2}, every mine that the {3} on {4} "
                       "still needs must lie on a cell that touches both",
                       cell, as_number(knowledge->cells[finding->other_clue]),
                       as_text(cell_name(setup, finding->other_clue).text),
                       as_number(knowledge->cells[finding->clue]),
                       as_text(cell_name(setup, finding->clue).text));
    case REASON_MINE_COUNT:
        return MESSAGE("{0} is safe: count the mines, and the numbers elsewhere need them all",
                       cell);
    case REASON_ARRANGEMENTS:
        return MESSAGE("{0} is safe: it is clear in every arrangement that fits the numbers and "
                       "the count of mines",
                       cell);
    case REASON_TOSS_UP:
        return MESSAGE(
            "No cell is surely safe. One of {0} and {1} is a mine, and nothing will ever tell "
            "which, so take the 50% risk now",
            cell, as_text(cell_name(setup, finding->other_clue).text));
    case REASON_ENDGAME:
        return MESSAGE("No cell is surely safe. {0} wins most often: {1}.{2}% chance of a mine",
                       cell, percent, tenths);
    case REASON_LOOKAHEAD:
        return MESSAGE("No cell is surely safe. {0} is the best guess: {1}.{2}% chance of a mine",
                       cell, percent, tenths);
    default:
        return MESSAGE("The board is too tangled to count exactly. {0} looks safest, with an "
                       "estimated {1}.{2}% chance of a mine",
                       cell, percent, tenths);
    }
}

/* A corner is the likeliest to be blank. Where a blank is promised, the middle opens more. */
static struct verdict first_move(const struct setup *setup)
{
    const int cell =
        minefield_of(setup)->classic ? 0 : cell_at(setup, setup->rows / 2, setup->columns / 2);
    return (struct verdict){
        .move = minesweeper_move(ACTION_OPEN, cell),
        .advice =
            MESSAGE("{0} is safe: the first cell always is", as_text(cell_name(setup, cell).text)),
    };
}

/* For numbers that fit no layout, which validation misses on a board too tangled to count. */
static struct verdict any_move(const struct setup *setup)
{
    int cell = 0;
    while (tile_is_number(minefield_tile(setup, cell))) {
        cell++;
    }
    const bool flagged = tile_has_flag(minefield_tile(setup, cell));
    return (struct verdict){
        .move = minesweeper_move(flagged ? ACTION_UNFLAG : ACTION_OPEN, cell),
        .score = -CERTAIN,
        .advice = MESSAGE("No arrangement of the mines fits these numbers"),
    };
}

static struct verdict verdict_for(const struct setup *setup, const struct knowledge *knowledge,
                                  const struct finding *finding)
{
    const bool is_safe = knowledge->cells[finding->cell] == CELL_SAFE;
    struct verdict verdict = {
        .move = minesweeper_move(ACTION_OPEN, finding->cell),
        .score = is_safe ? 0 : -per_mille(finding->risk),
        .advice = explain(setup, knowledge, finding),
    };
    if (tile_has_flag(minefield_tile(setup, finding->cell))) {
        verdict.move = minesweeper_move(ACTION_UNFLAG, finding->cell);
        verdict.advice = MESSAGE("{0}. Take its flag off first", as_message(&verdict.advice));
    }
    return verdict;
}

static bool decide(struct search_thread *thread, const struct position *root,
                   struct verdict *verdict)
{
    const struct setup *setup = &root->setup;
    if (minefield_next_is_free(setup)) {
        *verdict = first_move(setup);
        return true;
    }
    struct knowledge knowledge;
    struct finding finding;
    minefield_knowledge(setup, &knowledge);
    const enum count_result result = solver_choose(&knowledge, &finding);
    if (result == COUNT_NO_MEMORY) {
        search_fail_for_memory(thread);
    }
    const bool found = result == COUNT_EXACT || result == COUNT_TOO_LARGE;
    *verdict = found ? verdict_for(setup, &knowledge, &finding) : any_move(setup);
    return true;
}

const struct searcher minesweeper_searcher = {.decide = decide};

bool minesweeper_chances(const struct position *position, struct chances *chances)
{
    const struct setup *setup = &position->setup;
    if (minefield_is_over(setup)) {
        return true;
    }
    struct knowledge knowledge;
    struct odds odds;
    minefield_knowledge(setup, &knowledge);
    const enum count_result result = solver_odds(&knowledge, &odds);
    if (result == COUNT_IMPOSSIBLE || result == COUNT_NO_MEMORY) {
        return result != COUNT_NO_MEMORY;
    }
    chances->exact = result == COUNT_EXACT;
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        if (knowledge.cells[cell] == CELL_SAFE || minefield_next_is_free(setup)) {
            chances->per_mille[cell] = 0;
        } else if (knowledge.cells[cell] == CELL_MINE) {
            chances->per_mille[cell] = CERTAIN;
        } else if (knowledge.cells[cell] == CELL_UNKNOWN) {
            chances->per_mille[cell] = (int16_t)per_mille(odds.risk[cell]);
        }
    }
    return true;
}
