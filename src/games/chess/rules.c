/* Moves and endings. */
#include "chess/rules.h"

#include "chess/play.h"

static const struct ending checkmate = {"checkmate", PHRASE("checkmate")};
static const struct ending stalemate = {"stalemate", PHRASE("stalemate")};
static const struct ending insufficient_material = {"insufficient-material",
                                                    PHRASE("insufficient material")};
static const struct ending fivefold = {"fivefold-repetition", PHRASE("fivefold repetition")};
static const struct ending threefold = {"repetition", PHRASE("threefold repetition")};
static const struct ending seventy_five_moves = {
    "seventy-five-moves", PHRASE("seventy-five moves without a capture or a pawn move")};
static const struct ending fifty_moves = {"fifty-moves",
                                          PHRASE("fifty moves without a capture or a pawn move")};

int chess_list_moves(const struct chess_board *board, chess_move *moves)
{
    const struct move_masks masks = find_move_masks(board, board->turn);
    return list_legal_moves(board, board->turn, &masks, ALL_MOVES, moves);
}

bool chess_has_moves(const struct chess_board *board)
{
    /* Nearly always some pawn can step forward that the king does not see, and so is not pinned. */
    const dmk_colour us = board->turn;
    const bitboard occupied = occupied_squares(board);
    const bitboard free_pawns =
        pieces_of(board, us, PAWN) & ~piece_attacks(QUEEN, king_square(board, us), occupied);
    if ((shift_ahead(us, free_pawns) & ~occupied) != 0 && !in_check(board)) {
        return true;
    }
    return count_legal_moves(board, us) > 0;
}

void chess_play(struct chess_board *board, chess_move move)
{
    play_move(board, board->turn, move);
}

bool chess_can_mate(const struct chess_board *board, dmk_colour colour)
{
    const bitboard *pieces = board->pieces;
    const bitboard ours = board->sides[colour] & ~pieces[KING];
    if ((ours & (pieces[PAWN] | straight_sliders(board))) != 0) {
        return true;
    }
    if ((ours & pieces[KNIGHT]) != 0) {
        /* A lone knight needs the king hemmed in by a piece, and a queen could always take it. */
        const bitboard hemming = board->sides[opposite(colour)] & ~pieces[KING] & ~pieces[QUEEN];
        return bits_several(ours) || hemming != 0;
    }
    /* Bishops of one shade need a piece on the other shade that cannot come between. */
    const bool both_shades =
        (pieces[BISHOP] & DARK_SQUARES) != 0 && (pieces[BISHOP] & ~DARK_SQUARES) != 0;
    return ours != 0 && (both_shades || (pieces[PAWN] | pieces[KNIGHT]) != 0);
}

struct outcome chess_outcome(const struct chess_board *board, int occurrences)
{
    if (!chess_has_moves(board)) {
        return in_check(board) ? outcome_win(opposite(board->turn), &checkmate)
                               : outcome_draw(&stalemate);
    }
    if (!chess_can_mate(board, DMK_WHITE) && !chess_can_mate(board, DMK_BLACK)) {
        return outcome_draw(&insufficient_material);
    }
    if (occurrences >= 5) {
        return outcome_draw(&fivefold);
    }
    if (board->quiet_plies >= SEVENTY_FIVE_MOVES) {
        return outcome_draw(&seventy_five_moves);
    }

    struct outcome outcome = outcome_open();
    if (occurrences >= 3) {
        outcome.claim = &threefold;
    } else if (board->quiet_plies >= FIFTY_MOVES) {
        outcome.claim = &fifty_moves;
    }
    return outcome;
}
