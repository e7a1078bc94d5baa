/* Chess for a network. Black sees the board mirrored, with its own pieces at the bottom. */
#include "chess/encoding.h"

#include "chess/legal.h"
#include "chess/rules.h"

enum {
    KINDS = KING - PAWN + 1,
    PLANE_BLACK = 2 * KINDS,
    PLANE_REPEATED,
    PLANE_QUIET_PLIES,
    PLANE_CASTLING,
    PLANE_EN_PASSANT,
    PLANES
};

/* An action is `from * SQUARES + to`, and a pawn then becomes a queen. The other promotions follow,
 * by the piece, the pawn's file and its direction. */
enum {
    FIRST_UNDERPROMOTION = SQUARES * SQUARES,
    FILES = 8,
    WAYS = 3,
    ACTIONS = FIRST_UNDERPROMOTION + (QUEEN - KNIGHT) * FILES * WAYS
};

/* The cell on which the side to move sees a square, and the other way round. */
static int seen(const struct chess_board *board, int square)
{
    return board->turn == DMK_WHITE ? flip_square(square) : square;
}

static struct encoding_shape shape(const struct position *start)
{
    (void)start;
    return (struct encoding_shape){PLANES, ACTIONS};
}

static ALWAYS_INLINE int number(const struct chess_board *board, chess_move move, bool shuffled)
{
    const int from = move_from(move);
    const enum piece promotion = move_promotion(move);
    if (UNLIKELY(promotion != NO_PIECE && promotion != QUEEN)) {
        const int way = file_of(move_to(move)) - file_of(from) + 1;
        return FIRST_UNDERPROMOTION + (((int)promotion - KNIGHT) * FILES + file_of(from)) * WAYS +
               way;
    }
    return seen(board, from) * SQUARES + seen(board, shuffled ? move_to(move) : move_landing(move));
}

static int action_of(const struct position *position, struct move move)
{
    return number(board_of(&position->setup), move_narrow(move), is_shuffled(&position->setup));
}

/* The one move that can have this number, whether or not it is legal. */
static chess_move candidate(const struct chess_board *board, int action, bool shuffled)
{
    if (action >= FIRST_UNDERPROMOTION) {
        const int rest = action - FIRST_UNDERPROMOTION;
        const int file = rest / WAYS % FILES;
        const int target = clamp_int(file + rest % WAYS - 1, FILE_A, FILE_H);
        return promotion_make(seen(board, FILES + file), seen(board, target),
                              KNIGHT + rest / WAYS / FILES);
    }
    const int from = seen(board, action / SQUARES);
    const int to = seen(board, action % SQUARES);
    if (board->piece_on[from] == KING) {
        for (bitboard rooks = board->castling & board->sides[board->turn]; rooks != 0;) {
            const chess_move castling = move_make(from, bits_pop(&rooks), CASTLING);
            if (number(board, castling, shuffled) == action) {
                return castling;
            }
        }
    }
    return move_between(board, from, to, QUEEN);
}

static struct move move_of(const struct position *position, int action)
{
    const struct chess_board *board = board_of(&position->setup);
    const bool shuffled = is_shuffled(&position->setup);
    const chess_move move = candidate(board, action, shuffled);
    return number(board, move, shuffled) == action && move_is_legal(board, move) ? move_widen(move)
                                                                                 : NO_MOVE;
}

static dmk_status observe(const struct position *position, const struct observation *observation,
                          struct fault *fault)
{
    (void)fault;
    /* A copy, which the stores below cannot alias. */
    const struct chess_board own = *board_of(&position->setup);
    const struct chess_board *board = &own;
    uint8_t(*planes)[SQUARES] = (uint8_t(*)[SQUARES])observation->planes;
    memset(planes, 0, PLANES * sizeof *planes);
    for (bitboard squares = occupied_squares(board); squares != 0;) {
        const int square = bits_pop(&squares);
        const int first = colour_on(board, square) == board->turn ? 0 : KINDS;
        planes[first + board->piece_on[square] - PAWN][seen(board, square)] = 1;
    }
    memset(planes[PLANE_BLACK], board->turn == DMK_BLACK, SQUARES);
    memset(planes[PLANE_REPEATED], observation->has_repeated, SQUARES);
    plane_fill_share(planes[PLANE_QUIET_PLIES], SQUARES, board->quiet_plies, FIFTY_MOVES);
    for (bitboard rooks = board->castling; rooks != 0;) {
        planes[PLANE_CASTLING][seen(board, bits_pop(&rooks))] = 1;
    }
    if (board->en_passant != NO_SQUARE) {
        planes[PLANE_EN_PASSANT][seen(board, board->en_passant)] = 1;
    }

    uint8_t *mask = observation->mask;
    const bool shuffled = is_shuffled(&position->setup);
    chess_move moves[MAX_CHESS_MOVES];
    const int count = chess_list_moves(board_of(&position->setup), moves);
    memset(mask, 0, ACTIONS);
    for (int i = 0; i < count; i++) {
        mask[number(board, moves[i], shuffled)] = 1;
    }
    return DMK_OK;
}

static int reversible_plies(const struct position *position)
{
    return board_of(&position->setup)->quiet_plies;
}

const struct encoding chess_encoding = {shape, observe, move_of, action_of, reversible_plies};
