/* Positions as text: FEN, with the castling letters of X-FEN and Shredder-FEN. */
#include "base/utf8.h"
#include "chess/play.h"
#include "chess/rules.h"
#include "chess/text/names.h"

enum { LARGEST_COUNTER = 999999999 };

static dmk_status refuse_piece(struct span rest, int rank, struct fault *fault)
{
    const char *end = rest.start;
    utf8_next(&end, rest.start + rest.length);
    return FAIL(fault, DMK_BAD_POSITION, "\"{0}\" on rank {1} is not a piece",
                as_span((struct span){rest.start, (size_t)(end - rest.start)}),
                as_number(rank + 1));
}

static dmk_status read_rank(struct chess_board *board, struct span text, int rank,
                            struct fault *fault)
{
    int64_t width = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char letter = text.start[i];
        if (is_digit(letter) && letter != '0') {
            width += letter - '0';
            continue;
        }
        const enum piece piece = piece_of_letter(letter);
        if (piece == NO_PIECE) {
            return refuse_piece(span_after(text, i), rank, fault);
        }
        if (width < 8) {
            place_piece(board, colour_of_letter(letter), piece, square_at((int)width, rank));
        }
        width++;
    }
    if (width != 8) {
        return FAIL(fault, DMK_BAD_POSITION, "rank {0} has {1}, not 8", as_number(rank + 1),
                    as_count(width, "{0} square", "{0} squares"));
    }
    return DMK_OK;
}

static dmk_status read_pieces(struct chess_board *board, struct span text, struct fault *fault)
{
    int64_t ranks = 1;
    for (size_t i = 0; i + 1 < text.length; i++) {
        ranks += text.start[i] == '/';
    }
    if (ranks != 8) {
        return FAIL(fault, DMK_BAD_POSITION,
                    "a FEN has 8 ranks with / between them, but this has {0}", as_number(ranks));
    }
    for (int rank = 7; rank >= 0; rank--) {
        TRY(read_rank(board, span_take_until(&text, '/'), rank, fault));
    }
    return DMK_OK;
}

static dmk_status read_turn(struct chess_board *board, struct span text, struct fault *fault)
{
    if (span_is(text, "b")) {
        chess_set_turn(board, DMK_BLACK);
    } else if (text.length > 0 && !span_is(text, "w")) {
        return FAIL(fault, DMK_BAD_POSITION, "the side to move is w or b, not \"{0}\"",
                    as_span(text));
    }
    return DMK_OK;
}

static bool is_absent(struct span field)
{
    return field.length == 0 || span_is(field, "-");
}

/* The squares of a king's rank that lie to its east or west. */
static bitboard wing_of(int king, bool east)
{
    const bitboard below = bit_at(king) - 1;
    return rank_squares(rank_of(king)) & (east ? ~below << 1 : below);
}

static int outermost(bitboard rooks, bool east)
{
    return east ? bits_highest(rooks) : bits_lowest(rooks);
}

/* The rook that a castling letter names, or NO_SQUARE if it or its king is not at home. */
static int castling_rook(const struct chess_board *board, char letter)
{
    const dmk_colour colour = colour_of_letter(letter);
    if (!has_one_king(board, colour) ||
        rank_of(king_square(board, colour)) != own_rank(colour, 0)) {
        return NO_SQUARE;
    }
    const int king = king_square(board, colour);
    const char name = to_lower(letter);
    const bool east = name == 'k';
    const bitboard named =
        is_file_letter(name) ? bit_at(square_at(name - 'a', rank_of(king))) : wing_of(king, east);
    const bitboard rooks = pieces_of(board, colour, ROOK) & named;
    return rooks != 0 ? outermost(rooks, east) : NO_SQUARE;
}

static dmk_status add_castling(struct chess_board *board, int rook, bool shuffled,
                               struct fault *fault)
{
    const int king = king_square(board, colour_on(board, rook));
    const bool cornered = file_of(rook) == FILE_A || file_of(rook) == FILE_H;
    if (!shuffled && !(cornered && file_of(king) == FILE_E)) {
        return FAIL(fault, DMK_BAD_POSITION,
                    "a king on {0} and a rook on {1} can castle only in chess960",
                    chess_as_square(king), chess_as_square(rook));
    }
    const bitboard rivals = board->castling & wing_of(king, rook > king) & ~bit_at(rook);
    if (rivals != 0) {
        return FAIL(fault, DMK_BAD_POSITION,
                    "the rooks on {0} and {1} cannot both castle: they are on one side of the king",
                    chess_as_square(bits_lowest(rivals)), chess_as_square(rook));
    }
    set_castling(board, board->castling | bit_at(rook));
    return DMK_OK;
}

/* Many programs write KQkq under any diagram, so a right without its pieces is dropped. */
static dmk_status read_castling(struct chess_board *board, struct span text, bool shuffled,
                                struct fault *fault)
{
    for (size_t i = 0; !is_absent(text) && i < text.length; i++) {
        const char name = to_lower(text.start[i]);
        if (name != 'k' && name != 'q' && !is_file_letter(name)) {
            return FAIL(fault, DMK_BAD_POSITION,
                        "the castling rights are - or letters such as KQkq, not \"{0}\"",
                        as_span(text));
        }
        const int rook = castling_rook(board, text.start[i]);
        if (rook != NO_SQUARE) {
            TRY(add_castling(board, rook, shuffled, fault));
        }
    }
    return DMK_OK;
}

static dmk_status read_en_passant(struct chess_board *board, struct span text, struct fault *fault)
{
    if (is_absent(text)) {
        return DMK_OK;
    }
    const char file = to_lower(text.start[0]);
    if (text.length != 2 || !is_file_letter(file) || !is_rank_digit(text.start[1])) {
        return FAIL(fault, DMK_BAD_POSITION,
                    "the en passant square is - or a square such as e3, not \"{0}\"",
                    as_span(text));
    }
    const dmk_colour us = board->turn;
    const int square = square_at(file - 'a', text.start[1] - '1');
    const bitboard crossed = bit_at(square) | shift_ahead(us, bit_at(square));
    if (rank_of(square) != own_rank(us, 5) || (crossed & occupied_squares(board)) != 0 ||
        !bits_have(pieces_of(board, opposite(us), PAWN), passed_pawn_square(square))) {
        return FAIL(fault, DMK_BAD_POSITION,
                    "{0} cannot have just moved a pawn past the en passant square {1}",
                    chess_as_colour(opposite(us)), chess_as_square(square));
    }
    offer_en_passant(board, us, square);
    return DMK_OK;
}

static dmk_status read_counter(struct span text, int *counter, struct fault *fault)
{
    if (!is_absent(text) && !span_to_int(text, 0, LARGEST_COUNTER, counter)) {
        return FAIL(fault, DMK_BAD_POSITION, "a move counter is from 0 to {0}, not \"{1}\"",
                    as_number(LARGEST_COUNTER), as_span(text));
    }
    return DMK_OK;
}

dmk_status chess_read_fen(struct chess_board *board, struct span text, bool shuffled,
                          struct fault *fault)
{
    chess_clear(board);
    TRY(read_pieces(board, span_take_word(&text), fault));
    TRY(read_turn(board, span_take_word(&text), fault));
    TRY(read_castling(board, span_take_word(&text), shuffled, fault));
    TRY(read_en_passant(board, span_take_word(&text), fault));
    TRY(read_counter(span_take_word(&text), &board->quiet_plies, fault));
    TRY(read_counter(span_take_word(&text), &board->move_number, fault));
    board->move_number = max_int(board->move_number, 1);
    if (span_trim(text).length > 0) {
        return FAIL(fault, DMK_BAD_POSITION, "\"{0}\" follows the six fields of the FEN",
                    as_span(span_trim(text)));
    }
    return DMK_OK;
}

static void write_rank(const struct chess_board *board, int rank, struct buffer *out)
{
    int gap = 0;
    for (int square = square_at(FILE_A, rank); square <= square_at(FILE_H, rank); square++) {
        const enum piece piece = board->piece_on[square];
        gap += piece == NO_PIECE;
        if (gap > 0 && (piece != NO_PIECE || file_of(square) == FILE_H)) {
            buffer_add_number(out, gap);
            gap = 0;
        }
        if (piece != NO_PIECE) {
            buffer_add_char(out, piece_type_of(colour_on(board, square), piece)->letter);
        }
    }
}

/* K and Q mean the outermost rooks. An inner one goes by its file. */
static void write_castling(const struct chess_board *board, dmk_colour colour, struct buffer *out)
{
    for (bitboard rooks = board->castling & board->sides[colour]; rooks != 0;) {
        const int rook = bits_highest(rooks);
        rooks ^= bit_at(rook);
        const enum piece wing = rook > king_square(board, colour) ? KING : QUEEN;
        const char usual = piece_type_of(colour, wing)->letter;
        const char file = colour == DMK_WHITE ? to_upper(file_letter(rook)) : file_letter(rook);
        buffer_add_char(out, castling_rook(board, usual) == rook ? usual : file);
    }
}

void chess_write_fen(const struct chess_board *board, struct buffer *out)
{
    for (int rank = 7; rank >= 0; rank--) {
        write_rank(board, rank, out);
        buffer_add_char(out, rank > 0 ? '/' : ' ');
    }
    buffer_add(out, board->turn == DMK_WHITE ? "w " : "b ");
    write_castling(board, DMK_WHITE, out);
    write_castling(board, DMK_BLACK, out);
    buffer_add(out, board->castling != 0 ? " " : "- ");
    if (board->en_passant != NO_SQUARE) {
        buffer_add_char(out, file_letter(board->en_passant));
        buffer_add_char(out, rank_digit(board->en_passant));
    } else {
        buffer_add_char(out, '-');
    }
    buffer_printf(out, " %d %d", board->quiet_plies, board->move_number);
}
