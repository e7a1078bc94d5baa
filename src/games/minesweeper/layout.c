#include "minesweeper/layout.h"

#include "minesweeper/solver/deduce.h"
#include "minesweeper/solver/odds.h"

/* Effort is counted in cells looked at, so that the same seed gives the same result anywhere.
 * Plain draws come first because they favour no layout; on a dense board they all fail. */
enum { EFFORT_FOR_DRAWS = 3000000, EFFORT_IN_ALL = 60000000, PASSES_FOR_A_DRAW = 30 };

struct workshop {
    struct layout_request request;
    struct random *random;
    struct cell_set kept_clear;
    struct cell_set mines;
    struct sight sight; /* of a player who tries the layout */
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

static void show_number(struct workshop *workshop, int cell)
{
    const int number = grid_count_around(workshop->request.grid, &workshop->mines, cell);
    sight_learn(&workshop->sight, cell, number);
}

static void begin_trial(struct workshop *workshop)
{
    sight_start(&workshop->sight, workshop->request.grid, workshop->request.mines);
    show_number(workshop, workshop->request.first);
}

/* Opens cells for as long as one is provably safe. Returns whether that clears the board. */
static bool play_on(struct workshop *workshop)
{
    struct sight *sight = &workshop->sight;
    const int cell_count = grid_cell_count(sight->grid);
    struct finding finding;
    workshop->effort += cell_count;
    while (deduce_safe_cell(sight, &finding)) {
        for (int cell = 0; cell < cell_count; cell++) {
            if (sight->cells[cell] == SIGHT_SAFE) {
                show_number(workshop, cell);
            }
        }
        workshop->effort += cell_count;
    }
    return sight->unknown_count == sight->mines_left;
}

enum place { UNKNOWN_BY_NUMBER, UNKNOWN_ELSEWHERE, SETTLED };

static enum place place_of(const struct sight *sight, int cell)
{
    if (sight->cells[cell] != SIGHT_UNKNOWN) {
        return SETTLED;
    }
    return sight_numbers_around(sight, cell).count > 0 ? UNKNOWN_BY_NUMBER : UNKNOWN_ELSEWHERE;
}

/* A cell at random in such a place, with or without a mine, or DMK_NO_CELL. */
static int pick(struct workshop *workshop, enum place place, bool mined)
{
    const int cell_count = grid_cell_count(workshop->request.grid);
    int picked = DMK_NO_CELL;
    int seen = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        if (cell_set_has(&workshop->mines, cell) == mined &&
            !cell_set_has(&workshop->kept_clear, cell) &&
            place_of(&workshop->sight, cell) == place &&
            random_below(workshop->random, ++seen) == 0) {
            picked = cell;
        }
    }
    workshop->effort += cell_count;
    return picked;
}

static bool move_mine(struct workshop *workshop, int from, int to)
{
    if (from == DMK_NO_CELL || to == DMK_NO_CELL) {
        return false;
    }
    cell_set_remove(&workshop->mines, from);
    cell_set_add(&workshop->mines, to);
    return true;
}

/* Moves a mine that holds the player up to where nothing is known yet, so the trial can go on. */
static bool push_mine_back(struct workshop *workshop)
{
    const int from = pick(workshop, UNKNOWN_BY_NUMBER, true);
    if (!move_mine(workshop, from, pick(workshop, UNKNOWN_ELSEWHERE, false))) {
        return false;
    }
    const struct neighbours numbers = sight_numbers_around(&workshop->sight, from);
    for (int i = 0; i < numbers.count; i++) {
        show_number(workshop, numbers.cells[i]);
    }
    return true;
}

/* With no room ahead, or behind a wall of mines, one goes to a cell that was already cleared. */
static void move_mine_behind(struct workshop *workshop)
{
    int from = pick(workshop, UNKNOWN_BY_NUMBER, true);
    if (from == DMK_NO_CELL) {
        from = pick(workshop, UNKNOWN_ELSEWHERE, true);
    }
    move_mine(workshop, from, pick(workshop, SETTLED, false));
}

/* A mended layout may have lost a number that an earlier step relied on, so only a trial that
 * needs no mending proves it. */
static bool mend(struct workshop *workshop)
{
    for (int pass = 0; pass < PASSES_FOR_A_DRAW && workshop->effort < EFFORT_IN_ALL; pass++) {
        begin_trial(workshop);
        if (play_on(workshop)) {
            return true;
        }
        bool cleared = false;
        while (!cleared && push_mine_back(workshop)) {
            cleared = play_on(workshop);
        }
        if (!cleared) {
            move_mine_behind(workshop);
        }
    }
    return false;
}

bool layout_without_guesses(struct layout_request request, struct random *random,
                            struct cell_set *mines)
{
    struct workshop workshop = {.request = request, .random = random};
    const struct neighbours around = grid_neighbours(request.grid, request.first);
    cell_set_add(&workshop.kept_clear, request.first);
    if (request.mines + around.count < grid_cell_count(request.grid)) {
        for (int i = 0; i < around.count; i++) {
            cell_set_add(&workshop.kept_clear, around.cells[i]);
        }
    }

    while (workshop.effort < EFFORT_IN_ALL) {
        workshop.mines = scatter(request, &workshop.kept_clear, random);
        workshop.effort += MAX_CELLS; /* what a draw costs even on a tiny board */
        begin_trial(&workshop);
        if (play_on(&workshop) || (workshop.effort > EFFORT_FOR_DRAWS && mend(&workshop))) {
            *mines = workshop.mines;
            return true;
        }
    }
    return false;
}
