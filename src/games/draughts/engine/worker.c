#define ONE_WORD_BOARDS

#include "draughts/engine/worker.h"

#include "draughts/draws.h"
#include "draughts/moves/stepping.h"

enum { FADING_PLIES = 20, SHORTEST_CYCLE = 4 };

/* Most moves count towards no draw, and are on a board that fits one word. */
static ALWAYS_INLINE void play(const struct draughts_variant *variant, struct draughts_board *board,
                               const struct move *move)
{
    if (draughts_may_draw(variant, board) || set_high_word(variant->shape->squares) != 0) {
        draughts_play(variant, board, *move);
    } else {
        memset(board->clocks, 0, sizeof board->clocks);
        /* Word by word, as it has just been written. */
        board_move(variant->movement, board, board->turn, (struct move){move->code, move->extra});
    }
}

void draughts_descend_without_table(struct draughts_worker *worker, int ply,
                                    const struct move *move)
{
    const struct draughts_board *board = &worker->frames[ply].board;
    struct frame *next = &worker->frames[ply + 1];
    next->board = *board;
    play(worker->variant, &next->board, move);
    if (draughts_may_draw(worker->variant, &next->board)) {
        next->key = board_key(&next->board);
    }
    next->previous = move_short(*move);
    draughts_evaluator_push(&worker->evaluator, ply, board, move);
}

void draughts_descend(struct draughts_worker *worker, int ply, const struct move *move)
{
    struct frame *next = &worker->frames[ply + 1];
    draughts_descend_without_table(worker, ply, move);
    if (!draughts_may_draw(worker->variant, &next->board)) {
        next->key = board_key(&next->board);
    }
    table_prefetch(worker->thread->table, next->key);
}

/* What was worth repeating once inside the search can be repeated again. A position from the game
 * has to have stood twice. */
static bool is_repetition(const struct draughts_worker *worker, int ply)
{
    const struct frame *frame = &worker->frames[ply];
    const struct history history = worker->history;
    int earlier = 0;
    for (int back = SHORTEST_CYCLE; back <= frame->board.reversible; back += 2) {
        if (back > ply && (size_t)(back - ply) > history.count) {
            break;
        }
        const uint64_t key = back <= ply ? worker->frames[ply - back].key
                                         : history.keys[history.count - (size_t)(back - ply)];
        if (key == frame->key && (back < ply || ++earlier == 2)) {
            return true;
        }
    }
    return false;
}

/* A score from endgame tables, or SCORE_NONE. They cannot tell the end from any other loss. */
static int ask_oracle(const struct draughts_worker *worker, int ply)
{
    const struct oracle *oracle = worker->thread->oracle;
    const struct draughts_board *board = &worker->frames[ply].board;
    if (LIKELY(oracle == NULL)) {
        return SCORE_NONE;
    }
    const enum known_result known = oracle->probe(oracle, board);
    if (known == KNOWN_LOSS && !draughts_can_move(worker->variant, board)) {
        return score_loss_at(ply);
    }
    return known_result_score(known, ply);
}

int draughts_enter(struct draughts_worker *worker, int ply)
{
    const struct draughts_variant *variant = worker->variant;
    const struct draughts_board *board = &worker->frames[ply].board;
    worker->lines[ply].length = 0;
    worker->thread->deepest_ply = max_int(worker->thread->deepest_ply, ply);
    if (search_enter_node(worker->thread)) {
        return SCORE_DRAW;
    }
    if (draughts_won_by_crowning(variant, board)) {
        return score_loss_at(ply);
    }
    if (draughts_may_draw(variant, board) &&
        (is_repetition(worker, ply) || draughts_draw(variant, board) != NULL)) {
        return draughts_can_move(variant, board) ? SCORE_DRAW : worker_final_score(worker, ply);
    }
    const int known = ask_oracle(worker, ply);
    if (known != SCORE_NONE) {
        return known;
    }
    return ply >= MAX_PLY - 1 ? draughts_static_score(worker, ply) : SCORE_NONE;
}

int draughts_static_score(struct draughts_worker *worker, int ply)
{
    const struct draughts_board *board = &worker->frames[ply].board;
    const int score = draughts_evaluate(&worker->evaluator, ply, board);
    if (!draughts_may_draw(worker->variant, board)) {
        return score;
    }
    const int left = min_int(draughts_plies_to_draw(worker->variant, board), FADING_PLIES);
    return score * (FADING_PLIES + left) / (2 * FADING_PLIES);
}

void draughts_extend_line(struct draughts_worker *worker, int ply, struct move move)
{
    struct line *line = &worker->lines[ply];
    const struct line *rest = &worker->lines[ply + 1];
    line->moves[0] = move;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof move);
    line->length = rest->length + 1;
}
