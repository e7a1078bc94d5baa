/* Nineteen moves in twenty of a game file are plain SAN, such as e4, exd5, Nbd2 or Qxf7+. Which of
 * them comes next cannot be predicted, and a wrong guess costs the processor more than working out
 * every case, so this reads them with arithmetic where read.c branches. */
#include "chess/text/names.h"
#include "chess/text/notation.h"

static ALWAYS_INLINE bitboard only_if(bool condition, bitboard squares)
{
    return squares & -(bitboard)condition;
}

/* PAWN unless it is one of the letters for KQRBN. */
static ALWAYS_INLINE enum piece piece_or_pawn(const char *letters, char letter)
{
    int piece = PAWN;
    for (int named = KNIGHT; named <= KING; named++) {
        piece = letters[KING - named] == letter ? named : piece;
    }
    return piece;
}

/* The file or rank that a character names, or nothing. */
static ALWAYS_INLINE bitboard named_line(char name)
{
    return only_if(is_file_letter(name), file_squares((name - 'a') & 7)) |
           only_if(is_rank_digit(name), rank_squares((name - '1') & 7));
}

/* The pieces that fit `head`, the text before the target and its capture sign. */
static ALWAYS_INLINE bitboard fitting_origins(const struct chess_board *board, struct span head,
                                              bool captures, enum piece piece, int to)
{
    const dmk_colour us = board->turn;
    const bitboard occupied = occupied_squares(board);
    const bitboard attackers = all_attackers(board, to, occupied);
    const bool is_pawn = piece == PAWN;
    const size_t hints = head.length - !is_pawn;
    const bitboard hinted = only_if(hints == 1, named_line(head.start[!is_pawn]));

    const bitboard officers = attackers & (hinted | only_if(hints == 0, ALL_SQUARES));
    const bool is_vacant = !bits_have(occupied, to);
    const bool pawn_takes = is_file_letter(head.start[0]) & !is_vacant;
    const bool pawn_steps = (hints == 0) & !captures & is_vacant;
    const bitboard pawns = only_if(pawn_takes, attackers & hinted) |
                           only_if(pawn_steps, push_origins(us, to, occupied));
    const bitboard fitting =
        only_if(!is_pawn, officers) | only_if(is_pawn & !bits_have(BACK_RANKS, to), pawns);
    return only_if(!bits_have(board->sides[us], to), fitting & pieces_of(board, us, piece));
}

chess_move chess_read_plain_san(const struct chess_board *board, struct span text,
                                const char *letters)
{
    const char last = text.start[text.length - 1];
    const size_t length = text.length - ((last == '+') | (last == '#'));
    if (length < 2 || !is_file_letter(text.start[length - 2]) ||
        !is_rank_digit(text.start[length - 1])) {
        return NO_CHESS_MOVE;
    }
    const int to = square_at(text.start[length - 2] - 'a', text.start[length - 1] - '1');
    const bool captures = text.start[length - 2 - (length > 2)] == 'x';
    const struct span head = {text.start, length - 2 - captures};
    const enum piece piece = piece_or_pawn(letters, text.start[0]);
    const bitboard origins = fitting_origins(board, head, captures, piece, to);
    if (origins == 0 || bits_several(origins)) {
        return NO_CHESS_MOVE;
    }

    const int from = bits_lowest(origins);
    const bool double_step = (piece == PAWN) & ((from ^ to) == 16);
    const chess_move move = move_make(from, to, double_step ? DOUBLE_STEP : PLAIN_MOVE);
    return checkers_after(board, move) == 0 ? move : NO_CHESS_MOVE;
}
