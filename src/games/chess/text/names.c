#include "chess/text/names.h"

const struct piece_type chess_pieces[PIECE_TYPES] = {
    {'P', DMK_WHITE, "pawn", PHRASE("pawn"), PHRASE("pawns"), "♙", 1},
    {'N', DMK_WHITE, "knight", PHRASE("knight"), PHRASE("knights"), "♘", 3},
    {'B', DMK_WHITE, "bishop", PHRASE("bishop"), PHRASE("bishops"), "♗", 3},
    {'R', DMK_WHITE, "rook", PHRASE("rook"), PHRASE("rooks"), "♖", 5},
    {'Q', DMK_WHITE, "queen", PHRASE("queen"), PHRASE("queens"), "♕", 9},
    {'K', DMK_WHITE, "king", PHRASE("king"), PHRASE("kings"), "♔", 0},
    {'p', DMK_BLACK, "pawn", PHRASE("pawn"), PHRASE("pawns"), "♟", 1},
    {'n', DMK_BLACK, "knight", PHRASE("knight"), PHRASE("knights"), "♞", 3},
    {'b', DMK_BLACK, "bishop", PHRASE("bishop"), PHRASE("bishops"), "♝", 3},
    {'r', DMK_BLACK, "rook", PHRASE("rook"), PHRASE("rooks"), "♜", 5},
    {'q', DMK_BLACK, "queen", PHRASE("queen"), PHRASE("queens"), "♛", 9},
    {'k', DMK_BLACK, "king", PHRASE("king"), PHRASE("kings"), "♚", 0},
};

struct argument chess_as_square(int square)
{
    static const char names[] = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4"
                                "a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
    return as_span((struct span){&names[2 * square], 2});
}

struct argument chess_as_piece(enum piece piece)
{
    return as_phrase(piece_type_of(DMK_WHITE, piece)->name);
}

struct argument chess_as_colour(dmk_colour colour)
{
    return as_phrase(colour_name(colour));
}
