#include "chess/coach/sequel.h"

#include "chess/legal.h"
#include "chess/text/names.h"

enum { KING_WORTH = 100, KEPT_PLIES = 4 };

int chess_worth(enum piece piece)
{
    if (piece == NO_PIECE) {
        return 0;
    }
    return piece == KING ? KING_WORTH : piece_type_of(DMK_WHITE, piece)->value;
}

static int move_gain(const struct chess_board *board, chess_move move)
{
    const enum piece promotion = move_promotion(move);
    return chess_worth(taken_piece(board, move)) +
           (promotion != NO_PIECE ? chess_worth(promotion) - chess_worth(PAWN) : 0);
}

/* The legal capture on a square by the least piece of the side to move, or NO_CHESS_MOVE. */
static chess_move cheapest_capture(const struct chess_board *board, int square)
{
    const bitboard takers = legal_origins(board, attackers_of(board, square, board->turn), square);
    for (enum piece piece = PAWN; piece <= KING; piece++) {
        if ((takers & board->pieces[piece]) != 0) {
            return move_between(board, bits_lowest(takers & board->pieces[piece]), square, QUEEN);
        }
    }
    return NO_CHESS_MOVE;
}

int chess_trade_gain(const struct chess_board *board, chess_move move)
{
    struct chess_board after = *board;
    chess_play(&after, move);
    const chess_move reply = cheapest_capture(&after, move_landing(move));
    const int lost = reply != NO_CHESS_MOVE ? max_int(chess_trade_gain(&after, reply), 0) : 0;
    return move_gain(board, move) - lost;
}

static chess_move best_capture(const struct chess_board *board)
{
    chess_move moves[MAX_CHESS_MOVES];
    chess_move best = NO_CHESS_MOVE;
    int most = 0;
    for (int i = 0, count = chess_list_moves(board, moves); i < count; i++) {
        const int gain = move_gain(board, moves[i]) > 0 ? chess_trade_gain(board, moves[i]) : 0;
        if (gain > most) {
            most = gain;
            best = moves[i];
        }
    }
    return best;
}

static void add_move(struct sequel *sequel, chess_move move)
{
    const int ply = sequel->length++;
    const struct chess_board *board = &sequel->boards[ply];
    const int gain = move_gain(board, move);
    sequel->moves[ply] = move;
    sequel->gains[ply + 1] = sequel->gains[ply] + (board->turn == sequel->us ? gain : -gain);
    sequel->boards[ply + 1] = *board;
    chess_play(&sequel->boards[ply + 1], move);
}

void sequel_lay_out(struct sequel *sequel, const struct chess_board *start, struct forecast line,
                    dmk_colour us)
{
    sequel->us = us;
    sequel->length = 0;
    sequel->boards[0] = *start;
    sequel->gains[0] = 0;
    for (int i = 0; i < min_int(line.length, SEQUEL_SEARCHED_PLIES); i++) {
        add_move(sequel, move_narrow(line.moves[i]));
    }
    while (sequel->length < SEQUEL_PLIES) {
        const chess_move capture = best_capture(&sequel->boards[sequel->length]);
        if (capture == NO_CHESS_MOVE) {
            break;
        }
        add_move(sequel, capture);
    }
}

/* Whether the move at `ply` is their capture, or our answer to one: on the same square or, if they
 * have won everything back, anywhere. */
static bool is_part_of_trade(const struct sequel *sequel, int ply)
{
    const bool is_theirs = sequel->boards[ply].turn != sequel->us;
    const bool takes_back = move_to(sequel->moves[ply]) == move_to(sequel->moves[ply - 1]);
    return sequel_takes(sequel, ply) && (is_theirs || takes_back || sequel->gains[ply] <= 0);
}

int sequel_calm_after(const struct sequel *sequel, int ply)
{
    int end = ply + 1;
    while (end < sequel->length && is_part_of_trade(sequel, end)) {
        end++;
    }
    /* A trade that they start elsewhere, and that costs us nothing, is another story. */
    int first = ply + 1;
    while (first < end && move_to(sequel->moves[first]) == move_to(sequel->moves[ply])) {
        first++;
    }
    return sequel->gains[first] <= sequel->gains[end] ? first : end;
}

int sequel_kept_gain(const struct sequel *sequel, int ply)
{
    int kept = sequel->gains[ply];
    for (int later = ply + 1; later <= min_int(ply + KEPT_PLIES, sequel->length); later++) {
        /* What is won back within two moves was only traded. */
        int regained = sequel->gains[later];
        for (int next = later + 1; next <= min_int(later + 3, sequel->length); next++) {
            regained = max_int(regained, sequel->gains[next]);
        }
        kept = min_int(kept, regained);
    }
    return kept;
}
