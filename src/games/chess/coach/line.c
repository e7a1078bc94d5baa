#include "chess/coach/line.h"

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

static void add_move(struct chess_line *line, chess_move move)
{
    const int ply = line->length++;
    const struct chess_board *board = &line->boards[ply];
    const int gain = move_gain(board, move);
    line->moves[ply] = move;
    line->gains[ply + 1] = line->gains[ply] + (board->turn == line->us ? gain : -gain);
    line->boards[ply + 1] = *board;
    chess_play(&line->boards[ply + 1], move);
}

void chess_line_lay_out(struct chess_line *line, const struct chess_board *start,
                        struct forecast forecast, dmk_colour us)
{
    line->us = us;
    line->length = 0;
    line->boards[0] = *start;
    line->gains[0] = 0;
    for (int i = 0; i < min_int(forecast.length, MAX_SEARCHED_PLIES); i++) {
        add_move(line, move_narrow(forecast.moves[i]));
    }
    while (line->length < MAX_LINE_PLIES) {
        const chess_move capture = best_capture(&line->boards[line->length]);
        if (capture == NO_CHESS_MOVE) {
            break;
        }
        add_move(line, capture);
    }
}

/* Whether the move at `ply` is their capture, or our answer to one: on the same square or, if they
 * have won everything back, anywhere. */
static bool is_part_of_trade(const struct chess_line *line, int ply)
{
    const bool is_theirs = line->boards[ply].turn != line->us;
    const bool takes_back = move_to(line->moves[ply]) == move_to(line->moves[ply - 1]);
    return chess_line_takes(line, ply) && (is_theirs || takes_back || line->gains[ply] <= 0);
}

int chess_line_calm_after(const struct chess_line *line, int ply)
{
    int end = ply + 1;
    while (end < line->length && is_part_of_trade(line, end)) {
        end++;
    }
    /* A trade that they start elsewhere, and that costs us nothing, is another story. */
    int first = ply + 1;
    while (first < end && move_to(line->moves[first]) == move_to(line->moves[ply])) {
        first++;
    }
    return line->gains[first] <= line->gains[end] ? first : end;
}

int chess_line_kept_gain(const struct chess_line *line, int ply)
{
    int kept = line->gains[ply];
    for (int later = ply + 1; later <= min_int(ply + KEPT_PLIES, line->length); later++) {
        /* What is won back within two moves was only traded. */
        int regained = line->gains[later];
        for (int next = later + 1; next <= min_int(later + 3, line->length); next++) {
            regained = max_int(regained, line->gains[next]);
        }
        kept = min_int(kept, regained);
    }
    return kept;
}
