#include "minesweeper/layout.h"

#include "minesweeper/solver/deduce.h"
#include "minesweeper/solver/odds.h"

/* Effort is counted in cells looked at, so that the same seed gives the same result anywhere.
 * Plain draws come first because they favour no layout; on a dense board they all fail. */
enum { EFFORT_FOR_DRAWS = 3000000, EFFORT_IN_ALL = 60000000, PASSES_FOR_A_DRAW = 30 };

struct layout_search {
    struct layout_request request;
    struct random *random;
    struct cell_set kept_clear;
    struct cell_set mines;
    struct knowledge knowledge; /* of a player who tries the layout */
    int effort;
};

static struct cell_set scatter(struct layout_request request, const struct cell_set *kept_clear,
                               struct random *random)
{
    int16_t cells[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < grid_cell_count(request.grid); cell++) {
        if (!cell_set_has(kept_clear, cell)) {
            cells[count++] = (int16_t)cell;
        }
    }
    struct cell_set mines = {0};
    odds_scatter(cells, count, request.mines, random, &mines);
    return mines;
}

struct cell_set layout_classic(struct layout_request request, struct random *random)
{
    struct cell_set kept_clear = {0};
    cell_set_add(&kept_clear, request.first);
    return scatter(request, &kept_clear, random);
}

static void show_number(struct layout_search *search, int cell)
{
    const int number = grid_count_around(search->request.grid, &search->mines, cell);
    knowledge_learn(&search->knowledge, cell, number);
}

static void begin_trial(struct layout_search *search)
{
    knowledge_start(&search->knowledge, search->request.grid, search->request.mines);
    show_number(search, search->request.first);
}

/* Opens cells for as long as one is provably safe. Returns whether that clears the board. */
static bool play_on(struct layout_search *search)
{
    struct knowledge *knowledge = &search->knowledge;
    const int cell_count = grid_cell_count(knowledge->grid);
    struct finding finding;
    search->effort += cell_count;
    while (deduce_safe_cell(knowledge, &finding)) {
        for (int cell = 0; cell < cell_count; cell++) {
            if (knowledge->cells[cell] == CELL_SAFE) {
                show_number(search, cell);
            }
        }
        search->effort += cell_count;
    }
    return knowledge->unknown_count == knowledge->mines_left;
}

enum place { UNKNOWN_BY_NUMBER, UNKNOWN_ELSEWHERE, SETTLED };

static enum place place_of(const struct knowledge *knowledge, int cell)
{
    if (knowledge->cells[cell] != CELL_UNKNOWN) {
        return SETTLED;
    }
    return knowledge_numbers_around(knowledge, cell).count > 0 ? UNKNOWN_BY_NUMBER
                                                               : UNKNOWN_ELSEWHERE;
}

/* A cell at random in such a place, with or without a mine, or DMK_NO_CELL. */
static int pick(struct layout_search *search, enum place place, bool mined)
{
    const int cell_count = grid_cell_count(search->request.grid);
    int picked = DMK_NO_CELL;
    int seen = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        if (cell_set_has(&search->mines, cell) == mined &&
            !cell_set_has(&search->kept_clear, cell) &&
            place_of(&search->knowledge, cell) == place &&
            random_below(search->random, ++seen) == 0) {
            picked = cell;
        }
    }
    search->effort += cell_count;
    return picked;
}

static bool move_mine(struct layout_search *search, int from, int to)
{
    if (from == DMK_NO_CELL || to == DMK_NO_CELL) {
        return false;
    }
    cell_set_remove(&search->mines, from);
    cell_set_add(&search->mines, to);
    return true;
}

/* Moves a mine that holds the player up to where nothing is known yet, so the trial can go on. */
static bool push_mine_back(struct layout_search *search)
{
    const int from = pick(search, UNKNOWN_BY_NUMBER, true);
    if (!move_mine(search, from, pick(search, UNKNOWN_ELSEWHERE, false))) {
        return false;
    }
    const struct neighbours numbers = knowledge_numbers_around(&search->knowledge, from);
    for (int i = 0; i < numbers.count; i++) {
        show_number(search, numbers.cells[i]);
    }
    return true;
}

/* With no room ahead, or behind a wall of mines, one goes to a cell that was already cleared. */
static void move_mine_behind(struct layout_search *search)
{
    int from = pick(search, UNKNOWN_BY_NUMBER, true);
    if (from == DMK_NO_CELL) {
        from = pick(search, UNKNOWN_ELSEWHERE, true);
    }
    move_mine(search, from, pick(search, SETTLED, false));
}

/* A mended layout may have lost a number that an earlier step relied on, so only a trial that
 * needs no mending proves it. */
static bool mend(struct layout_search *search)
{
    for (int pass = 0; pass < PASSES_FOR_A_DRAW && search->effort < EFFORT_IN_ALL; pass++) {
        begin_trial(search);
        if (play_on(search)) {
            return true;
        }
        bool cleared = false;
        while (!cleared && push_mine_back(search)) {
            cleared = play_on(search);
        }
        if (!cleared) {
            move_mine_behind(search);
        }
    }
    return false;
}

bool layout_without_guesses(struct layout_request request, struct random *random,
                            struct cell_set *mines)
{
    struct layout_search search = {.request = request, .random = random};
    const struct neighbours around = grid_neighbours(request.grid, request.first);
    cell_set_add(&search.kept_clear, request.first);
    if (request.mines + around.count < grid_cell_count(request.grid)) {
        for (int i = 0; i < around.count; i++) {
            cell_set_add(&search.kept_clear, around.cells[i]);
        }
    }

    while (search.effort < EFFORT_IN_ALL) {
        search.mines = scatter(request, &search.kept_clear, random);
        search.effort += MAX_CELLS; /* what a draw costs even on a tiny board */
        begin_trial(&search);
        if (play_on(&search) || (search.effort > EFFORT_FOR_DRAWS && mend(&search))) {
            *mines = search.mines;
            return true;
        }
    }
    return false;
}
