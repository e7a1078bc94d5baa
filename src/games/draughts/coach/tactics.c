#include "draughts/coach/tactics.h"

#include "draughts/draws.h"
#include "draughts/moves/generator.h"

int draughts_worth(const struct tactics *tactics, const struct draughts_board *board,
                   struct move move)
{
    const int crown = game_piece(tactics->game, 'W')->value - 1;
    const square_set taken = move_taken(move);
    const int value = set_count(taken) + crown * set_count(taken & board->kings);
    return board->turn == tactics->gainer ? value : -value - crown * move_crowns(move);
}

bool draughts_must_capture(const struct tactics *tactics, const struct draughts_board *board)
{
    const struct draughts_variant *variant = draughts_variant(tactics->game);
    return !draughts_won_by_crowning(variant, board) &&
           draughts_capturers(variant, board, board->turn) != 0;
}

static struct tactic search(struct tactics *tactics, const struct draughts_board *board, int offers,
                            int ply)
{
    const struct draughts_variant *variant = draughts_variant(tactics->game);
    const bool gains = board->turn == tactics->gainer;
    const bool captures = draughts_must_capture(tactics, board);
    struct tactic best = {0};
    if (ply == LONGEST_TACTIC || (!captures && (!gains || offers == 0))) {
        return best;
    }

    const size_t first = tactics->stack.count;
    draughts_add_moves(variant, board, &tactics->stack);
    const size_t end = tactics->stack.count;
    for (size_t i = first; i < end; i++) {
        /* To overlook a move of the gainer's is safe, but the other side must try them all. */
        if (tactics->nodes_left <= 0 && gains && (!captures || i > first)) {
            break;
        }
        const struct move move = tactics->stack.moves[i];
        struct draughts_board after = *board;
        draughts_play(variant, &after, move);
        if (!captures && !draughts_must_capture(tactics, &after)) {
            continue;
        }
        tactics->nodes_left--;
        const struct tactic rest = search(tactics, &after, offers - !captures, ply + 1);
        const int gain = draughts_worth(tactics, board, move) + rest.gain;
        if ((captures && i == first) || (gains ? gain > best.gain : gain < best.gain)) {
            best = (struct tactic){gain, rest.length + 1, {move}};
            memcpy(&best.moves[1], rest.moves, (size_t)rest.length * sizeof move);
        }
    }
    tactics->stack.count = first;
    return best;
}

struct tactic draughts_best_tactic(struct tactics *tactics, const struct draughts_board *board,
                                   int offers)
{
    return search(tactics, board, offers, 0);
}
