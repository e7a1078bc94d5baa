/* Changes to a board. Each keeps the key true. */
#pragma once

#include "chess/legal.h"

/* Clears a square that holds a piece of this colour, or nothing: no branch asks which. */
static ALWAYS_INLINE void lift_piece(struct chess_board *board, dmk_colour colour, int square)
{
    const enum piece piece = board->piece_on[square];
    board->pieces[piece] &= ~bit_at(square);
    board->sides[colour] &= ~bit_at(square);
    board->key ^= chess_tables.piece_keys[colour][piece][square];
    board->piece_on[square] = NO_PIECE;
}

static ALWAYS_INLINE void place_piece(struct chess_board *board, dmk_colour colour,
                                      enum piece piece, int square)
{
    board->pieces[piece] |= bit_at(square);
    board->sides[colour] |= bit_at(square);
    board->key ^= chess_tables.piece_keys[colour][piece][square];
    board->piece_on[square] = (uint8_t)piece;
}

static ALWAYS_INLINE void set_castling(struct chess_board *board, bitboard rooks)
{
    for (bitboard changed = board->castling ^ rooks; changed != 0;) {
        board->key ^= chess_tables.castling_keys[bits_pop(&changed)];
    }
    board->castling = rooks;
}

static ALWAYS_INLINE void set_en_passant(struct chess_board *board, int square)
{
    board->key ^= chess_tables.en_passant_keys[board->en_passant];
    board->key ^= chess_tables.en_passant_keys[square];
    board->en_passant = square;
}

/* A capture that cannot be made must not tell two positions apart. */
static ALWAYS_INLINE void offer_en_passant(struct chess_board *board, dmk_colour taker, int square)
{
    const bitboard beside = pawn_attacks(opposite(taker), square) & pieces_of(board, taker, PAWN);
    if (UNLIKELY(beside != 0) && en_passant_takers(board, square) != 0) {
        set_en_passant(board, square);
    }
}

static ALWAYS_INLINE void hand_turn_to(struct chess_board *board, dmk_colour colour)
{
    set_en_passant(board, NO_SQUARE);
    board->key ^= chess_tables.black_key;
    board->turn = colour;
}

/* All that a null move does. `us` is the side to move, here and below, so that a caller who knows
 * it at compile time gains by that. */
static ALWAYS_INLINE void end_turn(struct chess_board *board, dmk_colour us)
{
    hand_turn_to(board, opposite(us));
    board->quiet_plies++;
    board->move_number += us == DMK_BLACK;
}

/* To a square that is empty. */
static ALWAYS_INLINE void slide_piece(struct chess_board *board, dmk_colour colour,
                                      enum piece piece, int from, int to)
{
    const uint64_t *keys = chess_tables.piece_keys[colour][piece];
    board->pieces[piece] ^= bit_at(from) | bit_at(to);
    board->sides[colour] ^= bit_at(from) | bit_at(to);
    board->key ^= keys[from] ^ keys[to];
    board->piece_on[from] = NO_PIECE;
    board->piece_on[to] = (uint8_t)piece;
}

/* Castling, en passant or a promotion. */
static ALWAYS_INLINE void play_special_move(struct chess_board *board, dmk_colour us,
                                            chess_move move)
{
    const int to = move_to(move);
    lift_piece(board, us, move_from(move));
    if (move_kind(move) == CASTLING) {
        lift_piece(board, us, to);
        place_piece(board, us, KING, castled_king(move));
        place_piece(board, us, ROOK, castled_rook(move));
        return;
    }
    const bool passes = move_kind(move) == EN_PASSANT;
    lift_piece(board, opposite(us), passes ? passed_pawn_square(to) : to);
    place_piece(board, us, passes ? PAWN : move_promotion(move), to);
    board->quiet_plies = 0;
}

static ALWAYS_INLINE void play_move(struct chess_board *board, dmk_colour us, chess_move move)
{
    const int from = move_from(move);
    const int to = move_to(move);
    const enum piece piece = board->piece_on[from];
    const bitboard disturbed = piece == KING ? board->sides[us] : bit_at(from);
    set_castling(board, board->castling & ~disturbed & ~bit_at(to));
    end_turn(board, us);
    if (UNLIKELY(move_kind(move) >= CASTLING)) {
        play_special_move(board, us, move);
        return;
    }

    const bool irreversible = (piece == PAWN) | (board->piece_on[to] != NO_PIECE);
    board->quiet_plies *= !irreversible;
    lift_piece(board, opposite(us), to);
    slide_piece(board, us, piece, from, to);
    if (move_kind(move) == DOUBLE_STEP) {
        offer_en_passant(board, opposite(us), to - pawn_step(us));
    }
}
