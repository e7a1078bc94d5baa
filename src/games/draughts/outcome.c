#include "draughts/outcome.h"

#include "draughts/draws.h"
#include "draughts/moves/generator.h"

static const struct ending no_pieces = {"no-pieces", PHRASE("all the opposing pieces are taken")};
static const struct ending blocked = {"blocked", PHRASE("the opposing pieces cannot move")};
static const struct ending gave_all = {"no-pieces", PHRASE("every piece has been given away")};
static const struct ending got_blocked = {"blocked", PHRASE("no move is left to make")};
static const struct ending first_king = {"first-king", PHRASE("the first man is crowned")};
static const struct ending repetition = {"repetition", PHRASE("the same position three times")};

struct outcome draughts_outcome(const struct position *position, int occurrences)
{
    const struct draughts_variant *variant = draughts_variant(position_game(position));
    const struct draughts_board *board = draughts_board(&position->setup);
    if (draughts_won_by_crowning(variant, board)) {
        return outcome_win(board_kings(board, DMK_WHITE) != 0 ? DMK_WHITE : DMK_BLACK, &first_king);
    }
    if (!draughts_can_move(variant, board)) {
        const bool has_pieces = board->pieces[board->turn] != 0;
        return variant->goal == GOAL_NO_MOVE
                   ? outcome_win(board->turn, has_pieces ? &got_blocked : &gave_all)
                   : outcome_win(opposite(board->turn), has_pieces ? &blocked : &no_pieces);
    }
    const struct ending *draw = occurrences >= 3 ? &repetition : draughts_draw(variant, board);
    return draw != NULL ? outcome_draw(draw) : outcome_open();
}
