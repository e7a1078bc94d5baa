/* Writes a move: as UCI, in short or long algebraic notation, or in words. */
#include "chess/text/names.h"
#include "chess/text/notation.h"

enum threat { NO_THREAT, CHECK, CHECKMATE };

/* A move is put together here, and goes to its buffer in one piece. */
struct spelling {
    char text[sizeof "e7xd8=Q#"];
    size_t length;
};

static void spell(struct spelling *spelling, char character)
{
    spelling->text[spelling->length++] = character;
}

static void spell_square(struct spelling *spelling, int square)
{
    spell(spelling, file_letter(square));
    spell(spelling, rank_digit(square));
}

static enum threat threat_of(const struct chess_board *board, chess_move move)
{
    struct chess_board next = *board;
    chess_play(&next, move);
    if (!in_check(&next)) {
        return NO_THREAT;
    }
    return chess_has_moves(&next) ? CHECK : CHECKMATE;
}

/* As much of the origin as tells the piece from the others that could legally go there. */
static void spell_short_origin(struct spelling *spelling, const struct chess_board *board,
                               chess_move move)
{
    const int from = move_from(move);
    const int to = move_to(move);
    if (moved_piece(board, move) == PAWN) {
        if (file_of(from) != file_of(to)) {
            spell(spelling, file_letter(from));
        }
        return;
    }
    const bitboard others = origins_of(board, moved_piece(board, move), to) ^ bit_at(from);
    const bitboard rivals = legal_origins(board, others, to);
    const bool file_is_shared = (rivals & file_squares(file_of(from))) != 0;
    const bool rank_is_shared = (rivals & rank_squares(rank_of(from))) != 0;
    if (rivals != 0 && (!file_is_shared || rank_is_shared)) {
        spell(spelling, file_letter(from));
    }
    if (file_is_shared) {
        spell(spelling, rank_digit(from));
    }
}

static void spell_piece_move(struct spelling *spelling, const struct chess_board *board,
                             chess_move move, enum notation notation)
{
    if (moved_piece(board, move) != PAWN) {
        spell(spelling, piece_letter(moved_piece(board, move)));
    }
    if (notation == NOTATION_LONG) {
        spell_square(spelling, move_from(move));
    } else {
        spell_short_origin(spelling, board, move);
    }
    if (taken_piece(board, move) != NO_PIECE) {
        spell(spelling, 'x');
    } else if (notation == NOTATION_LONG) {
        spell(spelling, '-');
    }
    spell_square(spelling, move_to(move));
    if (move_promotion(move) != NO_PIECE) {
        spell(spelling, '=');
        spell(spelling, piece_letter(move_promotion(move)));
    }
}

void chess_write_algebraic(const struct chess_board *board, chess_move move, enum notation notation,
                           struct buffer *out)
{
    struct spelling spelling = {0};
    if (move_kind(move) == CASTLING) {
        buffer_add(out, castles_short(move) ? "O-O" : "O-O-O");
    } else {
        spell_piece_move(&spelling, board, move, notation);
    }
    const enum threat threat = threat_of(board, move);
    if (threat != NO_THREAT) {
        spell(&spelling, threat == CHECKMATE ? '#' : '+');
    }
    buffer_add_bytes(out, spelling.text, spelling.length);
}

static void write_uci(chess_move move, bool shuffled, struct buffer *out)
{
    struct spelling spelling = {0};
    spell_square(&spelling, move_from(move));
    spell_square(&spelling, shuffled ? move_to(move) : move_landing(move));
    if (move_promotion(move) != NO_PIECE) {
        spell(&spelling, to_lower(piece_letter(move_promotion(move))));
    }
    buffer_add_bytes(out, spelling.text, spelling.length);
}

void chess_write_move(const struct position *position, struct move move, enum notation notation,
                      struct buffer *out)
{
    if (notation == NOTATION_CANONICAL) {
        write_uci(move_narrow(move), is_shuffled(&position->setup), out);
    } else {
        chess_write_algebraic(board_of(&position->setup), move_narrow(move), notation, out);
    }
}

static struct message describe_action(const struct chess_board *board, chess_move move)
{
    if (move_kind(move) == CASTLING) {
        return castles_short(move) ? MESSAGE("castles kingside") : MESSAGE("castles queenside");
    }
    const struct argument piece = chess_as_piece(moved_piece(board, move));
    const struct argument from = chess_as_square(move_from(move));
    const struct argument to = chess_as_square(move_to(move));
    const enum piece taken = taken_piece(board, move);
    if (move_kind(move) == EN_PASSANT) {
        return MESSAGE("pawn from {0} to {1}, takes the pawn on {2} en passant", from, to,
                       chess_as_square(passed_pawn_square(move_to(move))));
    }
    if (taken != NO_PIECE) {
        return MESSAGE("{0} from {1} takes the {2} on {3}", piece, from, chess_as_piece(taken), to);
    }
    return MESSAGE("{0} from {1} to {2}", piece, from, to);
}

struct message chess_describe_move(const struct position *position, struct move move)
{
    const struct chess_board *board = board_of(&position->setup);
    const enum piece promotion = move_promotion(move_narrow(move));
    struct message action = describe_action(board, move_narrow(move));
    if (promotion != NO_PIECE) {
        action = MESSAGE("{0}, promotes to {1}", as_message(&action), chess_as_piece(promotion));
    }
    switch (threat_of(board, move_narrow(move))) {
    case CHECK:
        return MESSAGE("{0}, check", as_message(&action));
    case CHECKMATE:
        return MESSAGE("{0}, checkmate", as_message(&action));
    default:
        return action;
    }
}
