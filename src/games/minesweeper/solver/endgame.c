#include "minesweeper/solver/endgame.h"

#include <stdlib.h>

/* An arrangement is one word, with a bit for each unknown cell. */
enum { MAX_UNKNOWN = 64, MAX_ARRANGEMENTS = 1500, MEMORY_SLOTS = 1 << 14, MAX_WORK = 6000000 };

/* What opening a cell shows: the mines among its unknown neighbours, or this. */
enum { EXPLOSION = MAX_NEIGHBOURS + 1, SIGHTINGS };

struct constraint {
    uint64_t cells;
    int mines;
};

struct remembered {
    uint64_t key;
    int wins;
};

struct endgame {
    int cell_count;
    int cells[MAX_UNKNOWN];
    uint64_t around[MAX_UNKNOWN];
    int constraint_count;
    struct constraint constraints[MAX_CELLS];
    int arrangement_count;
    uint64_t arrangements[MAX_ARRANGEMENTS];
    uint64_t scratch[MAX_ARRANGEMENTS];
    struct remembered memory[MEMORY_SLOTS];
    int64_t work;
};

/* The arrangements that still fit: a stretch of the endgame's own, which a search reorders. */
struct candidates {
    uint64_t *arrangements;
    int count;
};

static bool gave_up(const struct endgame *endgame)
{
    return endgame->work > MAX_WORK;
}

static uint64_t unknown_around(const struct endgame *endgame, const struct knowledge *knowledge,
                               int cell)
{
    const struct neighbours around = knowledge_unknown_around(knowledge, cell);
    uint64_t bits = 0;
    for (int i = 0; i < endgame->cell_count; i++) {
        bits |= neighbours_have(&around, endgame->cells[i]) ? bit_at(i) : 0;
    }
    return bits;
}

static void add_cells(struct endgame *endgame, const struct knowledge *knowledge, bool on_frontier)
{
    for (int cell = 0; cell < grid_cell_count(knowledge->grid); cell++) {
        if (knowledge->cells[cell] == CELL_UNKNOWN &&
            (knowledge_numbers_around(knowledge, cell).count > 0) == on_frontier) {
            endgame->cells[endgame->cell_count++] = cell;
        }
    }
}

static void describe(struct endgame *endgame, const struct knowledge *knowledge)
{
    /* With the frontier first, the listing meets its dead ends early. */
    add_cells(endgame, knowledge, true);
    add_cells(endgame, knowledge, false);
    struct constraint total = {.mines = knowledge->mines_left};
    for (int i = 0; i < endgame->cell_count; i++) {
        endgame->around[i] = unknown_around(endgame, knowledge, endgame->cells[i]);
        total.cells |= bit_at(i);
    }
    endgame->constraints[endgame->constraint_count++] = total;
    for (int cell = 0; cell < grid_cell_count(knowledge->grid); cell++) {
        if (knowledge_is_clue(knowledge, cell)) {
            endgame->constraints[endgame->constraint_count++] = (struct constraint){
                unknown_around(endgame, knowledge, cell), knowledge_lacking(knowledge, cell)};
        }
    }
}

static void list_arrangements(struct endgame *endgame, uint64_t mines, uint64_t undecided)
{
    endgame->work += endgame->constraint_count;
    for (int i = 0; i < endgame->constraint_count; i++) {
        const struct constraint constraint = endgame->constraints[i];
        if (bits_count(constraint.cells & mines) > constraint.mines ||
            bits_count(constraint.cells & (mines | undecided)) < constraint.mines) {
            return;
        }
    }
    if (undecided == 0) {
        endgame->arrangements[endgame->arrangement_count++] = mines;
    } else if (!gave_up(endgame)) {
        const uint64_t next = bit_at(bits_pop(&undecided));
        list_arrangements(endgame, mines, undecided);
        list_arrangements(endgame, mines | next, undecided);
    }
}

static int sighting(const struct endgame *endgame, uint64_t mines, int cell)
{
    return bits_have(mines, cell) ? EXPLOSION : bits_count(mines & endgame->around[cell]);
}

/* In how many candidates a cell is safe, or 0 if it shows the same number in all of those. Such a
 * cell teaches nothing, and is never a better guess than one that does. */
static int survivals(struct endgame *endgame, struct candidates candidates, int cell)
{
    uint64_t seen = 0;
    int count = 0;
    for (int i = 0; i < candidates.count; i++) {
        const int shown = sighting(endgame, candidates.arrangements[i], cell);
        seen |= bit_at(shown);
        count += shown != EXPLOSION;
    }
    endgame->work += candidates.count;
    return bits_several(seen & ~bit_at(EXPLOSION)) ? count : 0;
}

/* Sorts the candidates by what a cell shows, and gives those for each sighting. */
static void split(struct endgame *endgame, struct candidates candidates, int cell,
                  struct candidates parts[SIGHTINGS])
{
    int sizes[SIGHTINGS] = {0};
    for (int i = 0; i < candidates.count; i++) {
        endgame->scratch[i] = candidates.arrangements[i];
        sizes[sighting(endgame, endgame->scratch[i], cell)]++;
    }
    for (int shown = 0, start = 0; shown < SIGHTINGS; start += sizes[shown++]) {
        parts[shown] = (struct candidates){candidates.arrangements + start, 0};
    }
    for (int i = 0; i < candidates.count; i++) {
        struct candidates *part = &parts[sighting(endgame, endgame->scratch[i], cell)];
        part->arrangements[part->count++] = endgame->scratch[i];
    }
}

static int best_wins(struct endgame *endgame, struct candidates candidates, int *best_cell);

static int remembered_wins(struct endgame *endgame, struct candidates candidates)
{
    if (candidates.count <= 1) {
        return candidates.count;
    }
    uint64_t key = 0;
    for (int i = 0; i < candidates.count; i++) {
        key += scramble(candidates.arrangements[i]);
    }
    struct remembered *slot = &endgame->memory[key % MEMORY_SLOTS];
    if (slot->key != key) {
        int cell = 0;
        const int wins = best_wins(endgame, candidates, &cell);
        *slot = (struct remembered){key, wins};
    }
    return slot->wins;
}

/* The wins after opening a cell, or any figure up to `to_beat` if they are no more than that. */
static int wins_after(struct endgame *endgame, struct candidates candidates, int cell, int to_beat)
{
    struct candidates parts[SIGHTINGS];
    split(endgame, candidates, cell, parts);
    int at_most = candidates.count - parts[EXPLOSION].count;
    for (int shown = 0; shown < EXPLOSION && at_most > to_beat; shown++) {
        at_most -= parts[shown].count - remembered_wins(endgame, parts[shown]);
    }
    return at_most;
}

/* In how many of the candidates the best play wins. Where no cell teaches anything, that is one,
 * and `best_cell` is left alone. */
static int best_wins(struct endgame *endgame, struct candidates candidates, int *best_cell)
{
    int survived[MAX_UNKNOWN] = {0};
    for (int cell = 0; cell < endgame->cell_count; cell++) {
        survived[cell] = survivals(endgame, candidates, cell);
        if (survived[cell] == candidates.count) {
            *best_cell = cell;
            return wins_after(endgame, candidates, cell, 0);
        }
    }
    int best = 1;
    while (!gave_up(endgame)) {
        int safest = 0;
        for (int cell = 1; cell < endgame->cell_count; cell++) {
            safest = survived[cell] > survived[safest] ? cell : safest;
        }
        if (survived[safest] <= best) {
            break;
        }
        survived[safest] = 0;
        const int wins = wins_after(endgame, candidates, safest, best);
        if (wins > best) {
            best = wins;
            *best_cell = safest;
        }
    }
    return best;
}

bool endgame_best_guess(const struct knowledge *knowledge, const struct odds *odds, int *cell)
{
    *cell = DMK_NO_CELL;
    /* The count is exact, so this test also keeps the list of arrangements within its array. */
    if (knowledge->unknown_count > MAX_UNKNOWN ||
        odds->weight > MAX_ARRANGEMENTS * ONE_ARRANGEMENT) {
        return true;
    }
    struct endgame *endgame = calloc(1, sizeof *endgame);
    if (endgame == NULL) {
        return false;
    }
    describe(endgame, knowledge);
    list_arrangements(endgame, 0, endgame->constraints[0].cells);
    int best = -1;
    best_wins(endgame, (struct candidates){endgame->arrangements, endgame->arrangement_count},
              &best);
    if (!gave_up(endgame)) {
        *cell = best >= 0 ? endgame->cells[best] : odds_safest(odds, knowledge);
    }
    free(endgame);
    return true;
}
