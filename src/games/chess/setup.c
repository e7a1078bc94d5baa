/* Arranging pieces, and asking about any arrangement. */
#include "chess/play.h"
#include "chess/rules.h"
#include "chess/text/names.h"

void chess_clear(struct chess_board *board)
{
    *board = (struct chess_board){.turn = DMK_WHITE, .en_passant = NO_SQUARE, .move_number = 1};
}

/* Puts a piece on a first-rank square of each side: the one after `skipped` free files. */
static void place_pair(struct chess_board *board, enum piece piece, bitboard files, int skipped)
{
    bitboard vacant = files & rank_squares(0) & ~board->sides[DMK_WHITE];
    for (; skipped > 0; skipped--) {
        bits_pop(&vacant);
    }
    place_piece(board, DMK_WHITE, piece, bits_lowest(vacant));
    place_piece(board, DMK_BLACK, piece, flip_square(bits_lowest(vacant)));
}

/* Scharnagl's numbering: its digits place the bishops, the queen and the pair of knights. */
void chess_start(struct chess_board *board, int number)
{
    chess_clear(board);
    place_pair(board, BISHOP, ~DARK_SQUARES, number % 4);
    place_pair(board, BISHOP, DARK_SQUARES, number / 4 % 4);
    place_pair(board, QUEEN, ALL_SQUARES, number / 16 % 6);

    int first = 0;
    int gap = number / 96;
    for (int later_files = 4; gap >= later_files; later_files--) {
        gap -= later_files;
        first++;
    }
    place_pair(board, KNIGHT, ALL_SQUARES, first);
    place_pair(board, KNIGHT, ALL_SQUARES, first + gap);

    place_pair(board, ROOK, ALL_SQUARES, 0);
    place_pair(board, KING, ALL_SQUARES, 0);
    place_pair(board, ROOK, ALL_SQUARES, 0);
    for (int file = FILE_A; file <= FILE_H; file++) {
        place_piece(board, DMK_WHITE, PAWN, square_at(file, 1));
        place_piece(board, DMK_BLACK, PAWN, square_at(file, 6));
    }
    set_castling(board, board->pieces[ROOK]);
}

void chess_put(struct chess_board *board, int square, dmk_colour colour, enum piece piece)
{
    const enum piece old_piece = board->piece_on[square];
    const dmk_colour old_colour = colour_on(board, square);
    if (piece == old_piece && (piece == NO_PIECE || colour == old_colour)) {
        return;
    }

    const bitboard voided = bit_at(square) | (old_piece == KING ? board->sides[old_colour] : 0) |
                            (piece == KING ? board->sides[colour] : 0);
    set_castling(board, board->castling & ~voided);
    lift_piece(board, old_colour, square);
    if (piece != NO_PIECE) {
        place_piece(board, colour, piece, square);
    }

    /* En passant lasts if the double step's three squares are untouched and it is still legal. */
    const int passed = board->en_passant;
    set_en_passant(board, NO_SQUARE);
    if (passed != NO_SQUARE && square != passed && square != passed - 8 && square != passed + 8) {
        offer_en_passant(board, board->turn, passed);
    }
}

void chess_set_turn(struct chess_board *board, dmk_colour colour)
{
    if (colour != board->turn) {
        hand_turn_to(board, colour);
    }
}

/* Check binds a side only if it has exactly one king. */
void chess_reach(const struct chess_board *board, int from, struct reach *reach)
{
    if (board->piece_on[from] == NO_PIECE) {
        return;
    }
    struct chess_board turned = *board;
    const dmk_colour us = colour_on(board, from);
    chess_set_turn(&turned, us);

    for (bitboard targets = piece_targets(&turned, from); targets != 0;) {
        const int to = bits_pop(&targets);
        const chess_move move = move_between(&turned, from, to, QUEEN);
        if (!has_one_king(&turned, us) || checkers_after(&turned, move) == 0) {
            cell_set_add(&reach->enters, flip_square(to));
            if (taken_piece(&turned, move) != NO_PIECE) {
                cell_set_add(&reach->captures, flip_square(to));
            }
        }
    }
    for (bitboard rooks = turned.castling; rooks != 0;) {
        const chess_move move = move_make(from, bits_pop(&rooks), CASTLING);
        if (castling_is_legal(&turned, move)) {
            cell_set_add(&reach->enters, flip_square(castled_king(move)));
        }
    }
}

static dmk_status validate_king(const struct chess_board *board, dmk_colour colour,
                                struct fault *fault)
{
    const bitboard kings = pieces_of(board, colour, KING);
    if (kings == 0) {
        return colour == DMK_WHITE ? FAIL(fault, DMK_BAD_POSITION, "there is no white king")
                                   : FAIL(fault, DMK_BAD_POSITION, "there is no black king");
    }
    if (bits_several(kings)) {
        return FAIL(fault, DMK_BAD_POSITION, "{0} has more than one king: on {1} and {2}",
                    chess_as_colour(colour), chess_as_square(bits_lowest(kings)),
                    chess_as_square(bits_highest(kings)));
    }
    return DMK_OK;
}

dmk_status chess_validate(const struct chess_board *board, struct fault *fault)
{
    TRY(validate_king(board, DMK_WHITE, fault));
    TRY(validate_king(board, DMK_BLACK, fault));

    const bitboard misplaced = board->pieces[PAWN] & BACK_RANKS;
    if (misplaced != 0) {
        return FAIL(fault, DMK_BAD_POSITION, "the pawn on {0} stands on a back rank",
                    chess_as_square(bits_lowest(misplaced)));
    }
    const bitboard checkers = checkers_of(board, opposite(board->turn));
    if ((checkers & board->pieces[KING]) != 0) {
        return FAIL(fault, DMK_BAD_POSITION, "the kings stand next to each other");
    }
    if (checkers != 0) {
        return FAIL(fault, DMK_BAD_POSITION, "{0} is in check, but {1} is to move",
                    chess_as_colour(opposite(board->turn)), chess_as_colour(board->turn));
    }
    return DMK_OK;
}
