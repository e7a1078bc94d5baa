#include "chess/coach/mates.h"

#include "chess/legal.h"

static bool is_mate(const struct chess_board *board)
{
    return in_check(board) && !chess_has_moves(board);
}

bool chess_is_back_rank_mate(const struct chess_board *board)
{
    const dmk_colour them = board->turn;
    const int king = king_square(board, them);
    const bitboard back_rank = rank_squares(own_rank(them, 0));
    const bitboard ahead = king_attacks(king) & ~back_rank;
    return bits_have(back_rank, king) &&
           (checkers_of(board, them) & back_rank & straight_sliders(board)) != 0 &&
           bits_count(ahead & board->sides[them]) >= 2 && !chess_has_moves(board);
}

static bool can_reach(const struct chess_board *board, bool (*is_goal)(const struct chess_board *))
{
    chess_move moves[MAX_CHESS_MOVES];
    for (int i = 0, count = chess_list_moves(board, moves); i < count; i++) {
        struct chess_board after = *board;
        chess_play(&after, moves[i]);
        if (is_goal(&after)) {
            return true;
        }
    }
    return false;
}

bool chess_taking_allows_back_rank_mate(const struct chess_board *board, int square)
{
    const bitboard takers = legal_origins(board, attackers_of(board, square, board->turn), square);
    for (bitboard rest = takers; rest != 0;) {
        struct chess_board after = *board;
        chess_play(&after, move_between(board, bits_pop(&rest), square, QUEEN));
        if (!can_reach(&after, chess_is_back_rank_mate)) {
            return false;
        }
    }
    return takers != 0;
}

bool chess_pin_upholds_check(const struct chess_board *board)
{
    const bitboard checkers = checkers_of(board, board->turn);
    if (checkers == 0 || bits_several(checkers)) {
        return false;
    }
    const int king = king_square(board, board->turn);
    const bitboard parries = checkers | squares_between(king, bits_lowest(checkers));
    for (bitboard pieces = board->sides[board->turn] ^ bit_at(king); pieces != 0;) {
        const int from = bits_pop(&pieces);
        const bitboard targets = piece_targets(board, from) & parries;
        if (targets != 0 &&
            !move_is_legal(board, move_between(board, from, bits_lowest(targets), QUEEN))) {
            return true;
        }
    }
    return false;
}

bool chess_faces_mate(const struct chess_board *board)
{
    if (in_check(board)) {
        return false;
    }
    struct chess_board passed = *board;
    chess_set_turn(&passed, opposite(board->turn));
    return can_reach(&passed, is_mate);
}
