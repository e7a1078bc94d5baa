/* Why a move is illegal, in the words that a teacher would use. */
#include "chess/text/names.h"
#include "chess/text/notation.h"

#define ILLEGAL(fault, ...) FAIL((fault), DMK_ILLEGAL_MOVE, __VA_ARGS__)

/* Two arguments, for "the {0} on {1}". */
#define PIECE_ON(board, square) chess_as_piece((board)->piece_on[square]), chess_as_square(square)

static const char *const movement[PIECE_KINDS] = {
    [PAWN] = PHRASE("a pawn steps ahead, by two only on its first move, and captures diagonally"),
    [KNIGHT] = PHRASE("a knight moves two squares one way and one to the side"),
    [BISHOP] = PHRASE("a bishop moves along diagonals"),
    [ROOK] = PHRASE("a rook moves along ranks and files"),
    [QUEEN] = PHRASE("a queen moves along ranks, files and diagonals"),
    [KING] = PHRASE("a king moves one square"),
};

static int nearest(bitboard on_a_line, int from)
{
    return bits_lowest(on_a_line) > from ? bits_lowest(on_a_line) : bits_highest(on_a_line);
}

static dmk_status check_game_goes_on(const struct chess_board *board, struct fault *fault)
{
    return chess_has_moves(board) ? DMK_OK : FAIL(fault, DMK_GAME_OVER, "the game is over");
}

static dmk_status check_own_piece(const struct chess_board *board, int from, struct fault *fault)
{
    if (board->piece_on[from] == NO_PIECE) {
        return ILLEGAL(fault, "there is no piece on {0}", chess_as_square(from));
    }
    if (colour_on(board, from) != board->turn) {
        return ILLEGAL(fault, "the {0} on {1} is not yours: it is {2}'s turn",
                       PIECE_ON(board, from), chess_as_colour(board->turn));
    }
    return DMK_OK;
}

/* For a move that only the safety of the king forbids. */
static dmk_status refuse_exposure(const struct chess_board *board, int from, int to,
                                  struct fault *fault)
{
    const chess_move move = move_between(board, from, to, QUEEN);
    const bitboard checkers = checkers_after(board, move);
    const bitboard unanswered = checkers & checkers_of(board, board->turn);
    const int attacker = bits_lowest(unanswered != 0 ? unanswered : checkers);
    if (board->piece_on[from] == KING) {
        return ILLEGAL(fault, "your king would be in check on {0} from the {1} on {2}",
                       chess_as_square(to), PIECE_ON(board, attacker));
    }
    if (unanswered != 0) {
        return ILLEGAL(fault, "your king is in check from the {0} on {1}",
                       PIECE_ON(board, attacker));
    }
    return ILLEGAL(fault, "the {0} on {1} is pinned to your king by the {2} on {3}",
                   PIECE_ON(board, from), PIECE_ON(board, attacker));
}

/* Where a piece of the side to move could go if every other piece stood to suit it. */
static bitboard ideal_targets(const struct chess_board *board, int from)
{
    if (board->piece_on[from] == PAWN) {
        return pawn_pushes(board->turn, bit_at(from), 0) | pawn_attacks(board->turn, from);
    }
    return piece_attacks(board->piece_on[from], from, 0);
}

static dmk_status refuse_pawn_capture(const struct chess_board *board, int from, int to,
                                      struct fault *fault)
{
    const dmk_colour us = board->turn;
    if (rank_of(to) != own_rank(us, 5) ||
        !bits_have(pieces_of(board, opposite(us), PAWN), passed_pawn_square(to))) {
        return ILLEGAL(fault, "the pawn on {0} has nothing to capture on {1}",
                       chess_as_square(from), chess_as_square(to));
    }
    /* The board forgets a double step that cannot be answered, so either cause may hold. */
    if (checkers_after(board, move_make(from, to, EN_PASSANT)) != 0) {
        return ILLEGAL(fault, "capturing en passant would leave your king in check");
    }
    return ILLEGAL(fault, "a pawn can be captured en passant only right after its double step");
}

static dmk_status refuse_piece(const struct chess_board *board, int from, int to,
                               struct fault *fault)
{
    const enum piece piece = board->piece_on[from];
    if (bits_have(piece_targets(board, from), to)) {
        return refuse_exposure(board, from, to, fault);
    }
    if (from == to) {
        return ILLEGAL(fault, "the {0} is already on {1}", PIECE_ON(board, from));
    }
    if (!bits_have(ideal_targets(board, from), to)) {
        return ILLEGAL(fault, "the {0} on {1} cannot reach {2}: {3}", PIECE_ON(board, from),
                       chess_as_square(to), as_phrase(movement[piece]));
    }
    const bool pushes = piece == PAWN && file_of(from) == file_of(to);
    const bitboard path = pushes ? squares_up_to(from, to) : squares_between(from, to);
    if ((path & occupied_squares(board)) != 0) {
        const int blocker = nearest(path & occupied_squares(board), from);
        return ILLEGAL(fault, "the {0} on {1} is blocked by the {2} on {3}", PIECE_ON(board, from),
                       PIECE_ON(board, blocker));
    }
    if (board->piece_on[to] != NO_PIECE) {
        return ILLEGAL(fault, "your own {0} stands on {1}", PIECE_ON(board, to));
    }
    return refuse_pawn_capture(board, from, to, fault);
}

/* Of several pieces, the one that comes closest to making the move, or NO_SQUARE. */
static int likeliest_origin(const struct chess_board *board, bitboard candidates, int to)
{
    int likeliest = NO_SQUARE;
    int fewest_blockers = SQUARES;
    while (candidates != 0) {
        const int from = bits_pop(&candidates);
        const int blockers = bits_count(squares_between(from, to) & occupied_squares(board));
        if (bits_have(ideal_targets(board, from), to) && blockers < fewest_blockers) {
            likeliest = from;
            fewest_blockers = blockers;
        }
    }
    return likeliest;
}

static bool suits_the_other_side(const struct chess_board *board, const struct request *request)
{
    struct chess_board turned = *board;
    chess_set_turn(&turned, opposite(board->turn));
    return (origins_of(&turned, request->piece, request->to) & request->origins) != 0;
}

static dmk_status refuse_named_piece(const struct chess_board *board, const struct request *request,
                                     struct fault *fault)
{
    const bitboard ours = pieces_of(board, board->turn, request->piece);
    const bitboard candidates = ours & request->origins;
    const struct argument piece = chess_as_piece(request->piece);
    const int to = request->to;
    const int from = likeliest_origin(board, candidates, to);
    if (from != NO_SQUARE) {
        return refuse_piece(board, from, to, fault);
    }
    if (suits_the_other_side(board, request)) {
        return ILLEGAL(fault, "it is {0}'s turn, and no {1} of yours can reach {2}",
                       chess_as_colour(board->turn), piece, chess_as_square(to));
    }
    if (ours == 0) {
        return ILLEGAL(fault, "you have no {0}", piece);
    }
    if (candidates != 0 && !bits_several(candidates)) {
        return refuse_piece(board, bits_lowest(candidates), to, fault);
    }
    if (origins_of(board, request->piece, to) != 0) {
        return ILLEGAL(fault, "no {0} of yours can reach {1} from that file or rank", piece,
                       chess_as_square(to));
    }
    return ILLEGAL(fault, "no {0} of yours can reach {1}", piece, chess_as_square(to));
}

dmk_status chess_refuse(const struct chess_board *board, const struct request *request,
                        struct fault *fault)
{
    TRY(check_game_goes_on(board, fault));
    if (bits_several(request->origins)) {
        return refuse_named_piece(board, request, fault);
    }
    const int from = bits_lowest(request->origins);
    TRY(check_own_piece(board, from, fault));
    if (request->piece != NO_PIECE && request->piece != board->piece_on[from]) {
        return ILLEGAL(fault, "there is no {0} on {1}", chess_as_piece(request->piece),
                       chess_as_square(from));
    }
    return refuse_piece(board, from, request->to, fault);
}

dmk_status chess_refuse_origin(const struct chess_board *board, int from, struct fault *fault)
{
    TRY(check_game_goes_on(board, fault));
    TRY(check_own_piece(board, from, fault));
    const bitboard targets = piece_targets(board, from);
    if (targets == 0) {
        return ILLEGAL(fault, "the {0} on {1} is blocked", PIECE_ON(board, from));
    }
    if (board->piece_on[from] == KING) {
        return ILLEGAL(fault, "your king has no safe square");
    }
    return refuse_exposure(board, from, bits_lowest(targets), fault);
}

dmk_status chess_refuse_castling(const struct chess_board *board, chess_move move,
                                 struct fault *fault)
{
    TRY(check_game_goes_on(board, fault));
    if (move == NO_CHESS_MOVE) {
        return (board->castling & board->sides[board->turn]) != 0
                   ? ILLEGAL(fault, "you cannot castle on that side: the rook has moved or is gone")
                   : ILLEGAL(fault, "you cannot castle: your king or both rooks have moved");
    }
    if (in_check(board)) {
        return ILLEGAL(fault, "you cannot castle out of check");
    }
    const bitboard obstacles = castling_obstacles(board, move);
    if (obstacles != 0) {
        const int obstacle = nearest(obstacles, move_from(move));
        return ILLEGAL(fault, "you cannot castle: the {0} on {1} is in the way",
                       PIECE_ON(board, obstacle));
    }
    const bitboard hazards = castling_hazards(board, move);
    if (bits_have(hazards, castled_king(move))) {
        return ILLEGAL(fault, "you cannot castle into check on {0}",
                       chess_as_square(castled_king(move)));
    }
    return ILLEGAL(fault, "you cannot castle through check on {0}",
                   chess_as_square(nearest(hazards, move_from(move))));
}
