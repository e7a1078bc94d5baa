/* The move generator. Masks of checks and pins let only legal moves arise, a whole set of targets
 * at a time, so the same code can list the moves or merely count them. */
#pragma once

#include "chess/legal.h"

/* With n pieces a side has at most 27 n moves, and at most 16 to each of the 64 - n other squares:
 * one from each direction and each knight's leap. The lesser of the two never passes 640. Three
 * pawns may promote on each of 8 squares in 3 further ways, and there are two ways to castle. */
enum { MAX_CHESS_MOVES = 640 + 3 * 8 * 3 + 2 };

/* Noisy moves are captures and promotions. */
enum selection { NOISY_MOVES = 1, QUIET_MOVES = 2, ALL_MOVES = NOISY_MOVES | QUIET_MOVES };

/* What the safety of its king asks of the side to move. */
struct move_masks {
    int king;
    bitboard checkers;
    bitboard allowed;       /* where a piece other than the king may land */
    bitboard diagonal_pins; /* the lines from the king up to each pinning piece */
    bitboard straight_pins;
};

/* Where the moves go. Once inlined, `lists` is a constant and the other half is gone. */
struct sink {
    bool lists;
    chess_move *moves;
    int count;
};

/* Each sniper sees the king but for the king's own pieces. Returns the lines of those that pin. */
static ALWAYS_INLINE bitboard trace_snipers(struct move_masks *masks, bitboard snipers,
                                            bitboard ours)
{
    bitboard pins = 0;
    while (snipers != 0) {
        const int sniper = bits_pop(&snipers);
        const bitboard line = squares_up_to(masks->king, sniper);
        if ((line & ours) == 0) {
            masks->checkers |= bit_at(sniper);
            masks->allowed &= line;
        } else if (!bits_several(line & ours)) {
            pins |= line;
        }
    }
    return pins;
}

static ALWAYS_INLINE struct move_masks find_move_masks(const struct chess_board *board,
                                                       dmk_colour us)
{
    const bitboard ours = board->sides[us];
    const bitboard theirs = board->sides[opposite(us)];
    const int king = king_square(board, us);
    const bitboard leapers = theirs & ((knight_attacks(king) & board->pieces[KNIGHT]) |
                                       (pawn_attacks(us, king) & board->pieces[PAWN]));
    struct move_masks masks = {.king = king, .checkers = leapers, .allowed = ~ours};
    if (UNLIKELY(leapers != 0)) {
        masks.allowed = bits_several(leapers) ? 0 : leapers;
    }

    /* Two lines of check share no square, so a double check leaves nothing allowed. */
    const bitboard diagonal = bishop_attacks(king, theirs) & theirs & diagonal_sliders(board);
    const bitboard straight = rook_attacks(king, theirs) & theirs & straight_sliders(board);
    masks.diagonal_pins = trace_snipers(&masks, diagonal, ours);
    masks.straight_pins = trace_snipers(&masks, straight, ours);
    return masks;
}

/* All that a colour attacks. Its rays pass through the other king, which cannot flee along them. */
static ALWAYS_INLINE bitboard attacked_squares(const struct chess_board *board, dmk_colour colour)
{
    const bitboard side = board->sides[colour];
    const bitboard occupied = occupied_squares(board) ^ (board->pieces[KING] & ~side);
    bitboard attacked = all_slider_attacks(side & diagonal_sliders(board),
                                           side & straight_sliders(board), occupied);
    attacked |= all_pawn_attacks(colour, side & board->pieces[PAWN]);
    attacked |= king_attacks(king_square(board, colour));
    for (bitboard knights = side & board->pieces[KNIGHT]; knights != 0;) {
        attacked |= knight_attacks(bits_pop(&knights));
    }
    return attacked;
}

static ALWAYS_INLINE void emit_move(struct sink *sink, chess_move move)
{
    if (sink->lists) {
        sink->moves[sink->count] = move;
    }
    sink->count++;
}

static ALWAYS_INLINE void emit_targets(struct sink *sink, int from, bitboard targets)
{
    if (!sink->lists) {
        sink->count += bits_count(targets);
        return;
    }
    while (targets != 0) {
        emit_move(sink, move_make(from, bits_pop(&targets), PLAIN_MOVE));
    }
}

/* Each target is reached by the pawn that stands `step` before it. */
static ALWAYS_INLINE void emit_pawns(struct sink *sink, bitboard targets, int step, int kind)
{
    if (!sink->lists) {
        sink->count += bits_count(targets);
        return;
    }
    while (targets != 0) {
        const int to = bits_pop(&targets);
        emit_move(sink, move_make(to - step, to, kind));
    }
}

static ALWAYS_INLINE void emit_promotions(struct sink *sink, bitboard targets, int step)
{
    while (targets != 0) {
        const int to = bits_pop(&targets);
        for (enum piece piece = QUEEN; piece >= KNIGHT; piece--) {
            emit_move(sink, promotion_make(to - step, to, piece));
        }
    }
}

static ALWAYS_INLINE void generate_pawn_moves(const struct chess_board *board, dmk_colour us,
                                              const struct move_masks *masks,
                                              enum selection selection, struct sink *sink)
{
    const int step = pawn_step(us);
    const bitboard empty = ~occupied_squares(board);
    const bitboard prey = board->sides[opposite(us)] & masks->allowed;
    const bitboard pawns = pieces_of(board, us, PAWN);
    const bitboard pinned = pawns & (masks->diagonal_pins | masks->straight_pins);

    bitboard ahead = shift_ahead(us, pawns ^ pinned);
    bitboard west = shift_west(ahead) & prey;
    bitboard east = shift_east(ahead) & prey;
    if (UNLIKELY(pinned != 0)) {
        const bitboard takers = shift_ahead(us, pinned & masks->diagonal_pins);
        west |= shift_west(takers) & prey & masks->diagonal_pins;
        east |= shift_east(takers) & prey & masks->diagonal_pins;
        ahead |= shift_ahead(us, pinned & file_squares(file_of(masks->king)));
    }
    const bitboard third_rank = ahead & empty & rank_squares(own_rank(us, 2));
    const bitboard two_steps = shift_ahead(us, third_rank) & empty & masks->allowed;
    bitboard one_step = ahead & empty & masks->allowed;

    if (UNLIKELY(((one_step | west | east) & BACK_RANKS) != 0)) {
        if (selection & NOISY_MOVES) {
            emit_promotions(sink, west & BACK_RANKS, step - 1);
            emit_promotions(sink, east & BACK_RANKS, step + 1);
            emit_promotions(sink, one_step & BACK_RANKS, step);
        }
        west &= ~BACK_RANKS;
        east &= ~BACK_RANKS;
        one_step &= ~BACK_RANKS;
    }
    if (selection & NOISY_MOVES) {
        emit_pawns(sink, west, step - 1, PLAIN_MOVE);
        emit_pawns(sink, east, step + 1, PLAIN_MOVE);
    }
    if (selection & QUIET_MOVES) {
        emit_pawns(sink, one_step, step, PLAIN_MOVE);
        emit_pawns(sink, two_steps, 2 * step, DOUBLE_STEP);
    }
    if ((selection & NOISY_MOVES) && UNLIKELY(board->en_passant != NO_SQUARE)) {
        for (bitboard takers = en_passant_takers(board, board->en_passant); takers != 0;) {
            emit_move(sink, move_make(bits_pop(&takers), board->en_passant, EN_PASSANT));
        }
    }
}

/* Moves each of `movers` as a `piece`: a queen comes once as a bishop and once as a rook. */
static ALWAYS_INLINE void generate_as(enum piece piece, bitboard movers, bitboard occupied,
                                      bitboard targets, struct sink *sink)
{
    while (movers != 0) {
        const int from = bits_pop(&movers);
        emit_targets(sink, from, piece_attacks(piece, from, occupied) & targets);
    }
}

static ALWAYS_INLINE void generate_piece_moves(const struct chess_board *board, dmk_colour us,
                                               const struct move_masks *masks, bitboard targets,
                                               struct sink *sink)
{
    const bitboard occupied = occupied_squares(board);
    const bitboard diagonal_pins = masks->diagonal_pins;
    const bitboard straight_pins = masks->straight_pins;
    const bitboard pinned = board->sides[us] & (diagonal_pins | straight_pins);
    const bitboard unpinned = board->sides[us] ^ pinned;
    if (UNLIKELY(pinned != 0)) {
        generate_as(BISHOP, pinned & diagonal_pins & diagonal_sliders(board), occupied,
                    targets & diagonal_pins, sink);
        generate_as(ROOK, pinned & straight_pins & straight_sliders(board), occupied,
                    targets & straight_pins, sink);
    }
    generate_as(KNIGHT, unpinned & board->pieces[KNIGHT], occupied, targets, sink);
    generate_as(BISHOP, unpinned & diagonal_sliders(board), occupied, targets, sink);
    generate_as(ROOK, unpinned & straight_sliders(board), occupied, targets, sink);
}

static ALWAYS_INLINE void generate_king_moves(const struct chess_board *board, dmk_colour us,
                                              const struct move_masks *masks,
                                              enum selection selection, bitboard targets,
                                              struct sink *sink)
{
    const int king = masks->king;
    const bitboard steps = king_attacks(king) & targets;

    /* Only a rook that the king sees can castle, and a pinned one would uncover it. */
    bitboard rooks = 0;
    if ((selection & QUIET_MOVES) && masks->checkers == 0) {
        rooks = board->castling & board->sides[us] & ~masks->straight_pins &
                rook_attacks(king, occupied_squares(board));
    }
    if ((steps | rooks) == 0) {
        return;
    }

    const bitboard attacked = attacked_squares(board, opposite(us));
    emit_targets(sink, king, steps & ~attacked);
    while (rooks != 0) {
        const chess_move move = move_make(king, bits_pop(&rooks), CASTLING);
        const bitboard hazards = squares_up_to(king, castled_king(move)) & attacked;
        if ((castling_obstacles(board, move) | hazards) == 0) {
            emit_move(sink, move);
        }
    }
}

static ALWAYS_INLINE void generate(const struct chess_board *board, dmk_colour us,
                                   const struct move_masks *masks, enum selection selection,
                                   struct sink *sink)
{
    const bitboard targets = ((selection & NOISY_MOVES) ? board->sides[opposite(us)] : 0) |
                             ((selection & QUIET_MOVES) ? ~occupied_squares(board) : 0);
    generate_pawn_moves(board, us, masks, selection, sink);
    generate_piece_moves(board, us, masks, targets & masks->allowed, sink);
    generate_king_moves(board, us, masks, selection, targets, sink);
}

/* Fills `moves`, which has room for MAX_CHESS_MOVES, and returns their number. */
static ALWAYS_INLINE int list_legal_moves(const struct chess_board *board, dmk_colour us,
                                          const struct move_masks *masks, enum selection selection,
                                          chess_move *moves)
{
    struct sink sink = {.lists = true};
    sink.moves = moves;
    generate(board, us, masks, selection, &sink);
    return sink.count;
}

static ALWAYS_INLINE int count_legal_moves(const struct chess_board *board, dmk_colour us)
{
    const struct move_masks masks = find_move_masks(board, us);
    struct sink sink = {.lists = false};
    generate(board, us, &masks, ALL_MOVES, &sink);
    return sink.count;
}
