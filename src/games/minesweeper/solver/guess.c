#include "minesweeper/solver/guess.h"

#include <stdlib.h>

#include "minesweeper/solver/endgame.h"

/* The look-ahead stops taking up cells once its counts have used this many weights. */
enum { MAX_CANDIDATES = 40, MAX_WORK = 4000000 };

/* What a position with a safe cell is worth, where one that needs another guess is worth the
 * chance of surviving that guess. */
static const double PROGRESS = 1.1;

/* A cell that can show only one number opens nothing that surviving it does not prove. */
static const double SILENT_CELL = 0.9;

struct candidate {
    int cell;
    int unknown_around;
    double risk;
};

struct lookahead {
    struct trellis *trellis;
    const struct knowledge *knowledge;
    const struct odds *odds;
    int64_t work;
    bool out_of_memory;
};

/* Whether a number, now or later, could tell which of two cells holds a mine. */
static bool could_be_told_from(const struct knowledge *knowledge, int cell, int twin)
{
    const struct neighbours around = grid_neighbours(knowledge->grid, cell);
    const struct neighbours around_twin = grid_neighbours(knowledge->grid, twin);
    for (int i = 0; i < around.count; i++) {
        const int other = around.cells[i];
        if (other != twin && knowledge->cells[other] != CELL_MINE &&
            !neighbours_have(&around_twin, other)) {
            return true;
        }
    }
    return false;
}

/* A guess that must be made some time is best made now, when its number may save another. */
static bool find_toss_up(const struct knowledge *knowledge, struct finding *finding)
{
    for (int clue = 0; clue < grid_cell_count(knowledge->grid); clue++) {
        if (!knowledge_is_clue(knowledge, clue) || knowledge->unknown_around[clue] != 2) {
            continue;
        }
        const struct neighbours pair = knowledge_unknown_around(knowledge, clue);
        if (!could_be_told_from(knowledge, pair.cells[0], pair.cells[1]) &&
            !could_be_told_from(knowledge, pair.cells[1], pair.cells[0])) {
            *finding = (struct finding){
                .cell = pair.cells[0], .reason = REASON_TOSS_UP, .other_clue = pair.cells[1]};
            return true;
        }
    }
    return false;
}

static double worth(const struct knowledge *knowledge, const struct odds *odds)
{
    if (knowledge->unknown_count == 0 || knowledge_find(knowledge, CELL_SAFE) != DMK_NO_CELL) {
        return PROGRESS;
    }
    return 1 - odds->risk[odds_safest(odds, knowledge)];
}

/* The worth of what opening a cell leads to, averaged over the numbers that it may show. It gives
 * up, with some lower figure, once that cannot exceed `to_beat`. */
static double recent_scores(struct lookahead *lookahead, int cell, double to_beat)
{
    const struct knowledge *knowledge = lookahead->knowledge;
    double at_most = (1 - lookahead->odds->risk[cell]) * PROGRESS;
    int numbers = 0;
    for (int more = 0; more <= knowledge->unknown_around[cell] && at_most > to_beat; more++) {
        struct knowledge next = *knowledge;
        struct odds odds;
        knowledge_learn(&next, cell, knowledge->mines_around[cell] + more);
        const enum count_result result = odds_count(&odds, lookahead->trellis, &next);
        lookahead->work += lookahead->trellis->weight_count;
        if (result == COUNT_EXACT) {
            at_most -= odds.weight / lookahead->odds->weight * (PROGRESS - worth(&next, &odds));
            numbers++;
        } else if (result != COUNT_IMPOSSIBLE) {
            lookahead->out_of_memory |= result == COUNT_NO_MEMORY;
            return 0;
        }
    }
    return numbers > 1 ? at_most : at_most * SILENT_CELL;
}

/* Whether neither the cell nor any unknown neighbour touches a number. */
static bool is_remote(const struct knowledge *knowledge, int cell)
{
    const struct neighbours around = knowledge_unknown_around(knowledge, cell);
    for (int i = 0; i < around.count; i++) {
        if (knowledge_numbers_around(knowledge, around.cells[i]).count > 0) {
            return false;
        }
    }
    return knowledge_numbers_around(knowledge, cell).count == 0;
}

static int compare_candidates(const void *first, const void *second)
{
    const struct candidate *a = first;
    const struct candidate *b = second;
    if (a->risk != b->risk) {
        return a->risk < b->risk ? -1 : 1;
    }
    if (a->unknown_around != b->unknown_around) {
        return a->unknown_around - b->unknown_around;
    }
    return a->cell - b->cell;
}

/* The safest first. Remote cells with equally many neighbours are alike, so one stands for all. */
static int list_candidates(const struct knowledge *knowledge, const struct odds *odds,
                           struct candidate *candidates)
{
    int count = 0;
    uint64_t remote_kinds = 0;
    for (int cell = 0; cell < grid_cell_count(knowledge->grid); cell++) {
        if (knowledge->cells[cell] != CELL_UNKNOWN) {
            continue;
        }
        const int unknown_around = knowledge->unknown_around[cell];
        if (is_remote(knowledge, cell)) {
            if (bits_have(remote_kinds, unknown_around)) {
                continue;
            }
            remote_kinds |= bit_at(unknown_around);
        }
        candidates[count++] = (struct candidate){cell, unknown_around, odds->risk[cell]};
    }
    qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
    return min_int(count, MAX_CANDIDATES);
}

static int cell_with_best_recent_scores(struct lookahead *lookahead)
{
    struct candidate candidates[MAX_CELLS];
    const int count = list_candidates(lookahead->knowledge, lookahead->odds, candidates);
    int best_cell = odds_safest(lookahead->odds, lookahead->knowledge);
    double best = 0;
    for (int i = 0; i < count && lookahead->work < MAX_WORK; i++) {
        const double value = recent_scores(lookahead, candidates[i].cell, best);
        if (value > best) {
            best = value;
            best_cell = candidates[i].cell;
        }
    }
    return best_cell;
}

bool guess_choose(struct trellis *trellis, const struct knowledge *knowledge,
                  const struct odds *odds, struct finding *finding)
{
    if (find_toss_up(knowledge, finding)) {
        return true;
    }
    *finding = (struct finding){.reason = REASON_ENDGAME};
    if (!endgame_best_guess(knowledge, odds, &finding->cell)) {
        return false;
    }
    if (finding->cell != DMK_NO_CELL) {
        return true;
    }
    struct lookahead lookahead = {.trellis = trellis, .knowledge = knowledge, .odds = odds};
    finding->cell = cell_with_best_recent_scores(&lookahead);
    finding->reason = REASON_LOOKAHEAD;
    return !lookahead.out_of_memory;
}
