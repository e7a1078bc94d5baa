/* Every position starts as a draw and is judged by its moves. When its entry changes, those that
 * can move to it are judged again. An entry only ever becomes more decided, so this comes to rest.
 */
#define ONE_WORD_BOARDS

#include <stdlib.h>

#include "draughts/endgames/table.h"
#include "draughts/moves/generator.h"
#include "draughts/moves/stepping.h"

enum { WORD_BITS = 64, POSITIONS_PER_REPORT = 1 << 16 };

struct solver {
    struct endgames *tables;
    uint64_t *waiting; /* a bit for each entry that is to be judged again */
    struct move_list moves;
    struct endgames_watcher watcher;
    int64_t done;
};

static endgame_entry judge(struct solver *solver, const struct draughts_board *board)
{
    const struct draughts_variant *variant = solver->tables->variant;
    const unsigned rules = endgames_counting_rules(variant, board);
    solver->moves.count = 0;
    draughts_add_moves(variant, board, &solver->moves);
    endgame_entry best = entry_of(false, 0);
    for (size_t i = 0; i < solver->moves.count && best != entry_of(true, 1); i++) {
        const endgame_entry entry =
            endgames_after_move(solver->tables, board, rules, solver->moves.moves[i]);
        best = entry_worth(entry) > entry_worth(best) ? entry : best;
    }
    return best;
}

/* Takes back the plain move of Black from `from` to `to`. */
static void wake(struct solver *solver, const struct draughts_board *board, bitboard from,
                 bitboard to)
{
    struct draughts_board before = *board;
    before.turn = DMK_BLACK;
    before.pieces[DMK_BLACK] ^= from | to;
    before.kings ^= (board->kings & to) != 0 ? from | to : 0;
    const size_t index = endgames_index(solver->tables, &before);
    const endgame_entry entry = solver->tables->entries[index];
    if (entry != entry_of(true, 1)) {
        solver->waiting[index / WORD_BITS] |= bit_at((int)(index % WORD_BITS));
    }
}

/* Captures and crownings come from materials that are solved later, and need no waking. */
static void wake_predecessors(struct solver *solver, const struct draughts_board *board)
{
    const struct draughts_variant *variant = solver->tables->variant;
    const struct draughts_movement *movement = variant->movement;
    const bitboard empty = (bitboard)(variant->shape->squares & ~board_occupied(board));
    for (bitboard pieces = (bitboard)board->pieces[DMK_BLACK]; pieces != 0;) {
        const bitboard to = bit_at(bits_pop(&pieces));
        const bool is_king = (board->kings & to) != 0;
        FOR_EACH_DIRECTION (direction, is_king ? DIAGONALS : DIAGONALS & NORTHWARDS) {
            bitboard from = step(movement, to, direction) & empty;
            while (from != 0) {
                wake(solver, board, from, to);
                from =
                    is_king && movement->flying_kings ? step(movement, from, direction) & empty : 0;
            }
        }
    }
}

static void report_progress(const struct solver *solver)
{
    if (solver->watcher.on_progress != NULL) {
        solver->watcher.on_progress(solver->done, (int64_t)solver->tables->entry_count,
                                    solver->watcher.context);
    }
}

/* Judges the positions that wait, or the first time all. Returns whether an entry changed. */
static bool sweep(struct solver *solver, struct material material, bool is_first)
{
    const struct slice slice = endgames_slice(solver->tables, material);
    bool changed = false;
    for (size_t offset = 0; offset < slice.count; offset++) {
        const size_t index = slice.first + offset;
        uint64_t *word = &solver->waiting[index / WORD_BITS];
        const uint64_t bit = bit_at((int)(index % WORD_BITS));
        struct draughts_board board;
        if (is_first && ++solver->done % POSITIONS_PER_REPORT == 0) {
            report_progress(solver);
        }
        if ((!is_first && (*word & bit) == 0) ||
            !endgames_board(solver->tables, material, offset, &board)) {
            continue;
        }
        *word &= ~bit;
        const endgame_entry entry = judge(solver, &board);
        if (entry != solver->tables->entries[index]) {
            solver->tables->entries[index] = entry;
            wake_predecessors(solver, &board);
            changed = true;
        }
    }
    return changed;
}

/* Plain moves lead from a material to that of the other side's view, and back. */
static void solve_pair(struct solver *solver, struct material material)
{
    const int *counts = material.counts;
    const struct material turned = {{counts[2], counts[3], counts[0], counts[1]}};
    const size_t first = endgames_slice(solver->tables, material).first;
    const size_t turned_first = endgames_slice(solver->tables, turned).first;
    bool changed = first <= turned_first; /* else it has been solved as the other of the pair */
    for (bool is_first = true; changed && !solver->moves.failed; is_first = false) {
        changed = sweep(solver, material, is_first);
        changed |= first != turned_first && sweep(solver, turned, is_first);
    }
}

/* A capture leaves fewer pieces and a crowning fewer men, so each lowers this. */
static int order_of(struct material material)
{
    const int *counts = material.counts;
    return 2 * (counts[0] + counts[2]) + counts[1] + counts[3];
}

dmk_status endgames_solve(struct endgames **tables, const struct game *game, int pieces,
                          struct endgames_watcher watcher, struct fault *fault)
{
    struct solver solver = {.watcher = watcher};
    TRY(endgames_create(&solver.tables, game, pieces, fault));
    void *all_drawn = calloc(endgames_size(solver.tables), 1);
    if (all_drawn == NULL) {
        endgames_free(solver.tables);
        return fault_no_memory(fault);
    }
    endgames_adopt(solver.tables, all_drawn, false);
    solver.waiting = calloc(solver.tables->entry_count / WORD_BITS + 1, sizeof *solver.waiting);
    for (int order = 0; solver.waiting != NULL && order <= 2 * pieces; order++) {
        for (int number = 0; number < MATERIALS; number++) {
            const struct material material = endgames_material(number);
            if (solver.tables->slices[number].count > 0 && order_of(material) == order) {
                solve_pair(&solver, material);
            }
        }
    }
    const bool failed = solver.waiting == NULL || solver.moves.failed;
    free(solver.waiting);
    move_list_free(&solver.moves);
    if (failed) {
        endgames_free(solver.tables);
        return fault_no_memory(fault);
    }
    report_progress(&solver);
    endgames_write_header(solver.tables);
    *tables = solver.tables;
    return DMK_OK;
}
