/* Reads a move in any notation. The target is the one part that every notation has, so the text is
 * taken apart from its end: remarks, promotion, target, capture sign, and last the piece. */
#include "base/language.h"
#include "chess/text/names.h"
#include "chess/text/notation.h"

enum { FIGURINE_BYTES = 3 };

struct reader {
    const struct chess_board *board;
    struct span whole;
    struct span rest;    /* what is still to be read */
    const char *letters; /* for KQRBN */
    bool typed;          /* by a person, so that a file may be a capital, and a piece English */
    bool caseless;       /* typed in capitals throughout */
    bool captures;
    struct request request;
};

/* NUL once nothing is left. */
static char last_of(struct span text)
{
    return text.length > 0 ? text.start[text.length - 1] : '\0';
}

static bool drop_last(struct span *text, char character)
{
    const bool found = last_of(*text) == character;
    text->length -= found;
    return found;
}

static bool drop_ending(struct span *text, const char *ending)
{
    const size_t length = strlen(ending);
    if (text->length <= length || !span_is(span_after(*text, text->length - length), ending)) {
        return false;
    }
    text->length -= length;
    return true;
}

static bool is_remark(char character)
{
    return character == '+' || character == '#' || character == '!' || character == '?' ||
           character == ':' || character == ' ';
}

static void drop_remarks(struct span *text)
{
    while (!is_digit(last_of(*text))) {
        if (is_remark(last_of(*text))) {
            text->length--;
        } else if (to_lower(last_of(*text)) == 'o' ||
                   !(drop_ending(text, "e.p.") || drop_ending(text, "e.p") ||
                     drop_ending(text, "ep"))) {
            return;
        }
    }
}

static bool is_nought(char character)
{
    return character == 'O' || character == 'o' || character == '0';
}

/* 2 for O-O, 3 for O-O-O, and something else for any other text. */
static int count_noughts(struct span text)
{
    int noughts = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (is_nought(text.start[i])) {
            noughts++;
        } else if (noughts == 0 || (text.start[i] != '-' && text.start[i] != ' ')) {
            return 0;
        }
    }
    return is_nought(last_of(text)) ? noughts : 0;
}

static enum piece piece_among(const char *letters, char capital)
{
    for (enum piece piece = KNIGHT; piece <= KING; piece++) {
        if (letters[KING - piece] == capital) {
            return piece;
        }
    }
    return NO_PIECE;
}

static enum piece piece_named(const struct reader *reader, char letter)
{
    const enum piece own = piece_among(reader->letters, to_upper(letter));
    /* P is the knight in Dutch, so a file's P is never taken for a pawn. */
    return own == NO_PIECE && reader->typed ? piece_of_letter(letter) : own;
}

/* Books print the figurines of either colour for both sides. */
static enum piece piece_of_figurine(const char *bytes)
{
    for (int i = 0; i < PIECE_TYPES; i++) {
        if (memcmp(bytes, chess_pieces[i].glyph, FIGURINE_BYTES) == 0) {
            return piece_of_letter(chess_pieces[i].letter);
        }
    }
    return NO_PIECE;
}

static dmk_status refuse_notation(const struct reader *reader, struct fault *fault)
{
    return FAIL(fault, DMK_BAD_NOTATION, "\"{0}\" is not a move: write one as e4, {1} or g1f3",
                as_span(reader->whole), as_moves("Nf3"));
}

static dmk_status refuse_letter(const struct reader *reader, const char *letter,
                                struct fault *fault)
{
    return FAIL(fault, DMK_BAD_NOTATION, "{0} in \"{1}\" is not one of the piece letters {2}",
                as_span((struct span){letter, 1}), as_span(reader->whole),
                as_text(reader->letters));
}

static dmk_status refuse_square(struct span square, struct fault *fault)
{
    return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is off the board", as_span(square));
}

static dmk_status read_promotion(struct reader *reader, struct fault *fault)
{
    struct span *rest = &reader->rest;
    drop_last(rest, ')');
    const char letter = last_of(*rest);
    enum piece piece = NO_PIECE;
    if (is_letter(letter)) {
        /* UCI's small letters are English in every language. */
        piece = is_lower(letter) ? piece_of_letter(letter) : NO_PIECE;
        piece = piece != NO_PIECE ? piece : piece_named(reader, letter);
        rest->length--;
    } else if (rest->length > FIGURINE_BYTES) {
        rest->length -= FIGURINE_BYTES;
        piece = piece_of_figurine(rest->start + rest->length);
    }
    const char *name = rest->start + rest->length;
    while (drop_last(rest, '=') || drop_last(rest, '(') || drop_last(rest, '/') ||
           drop_last(rest, ' ')) {
    }
    if (piece == NO_PIECE) {
        const bool follows_square = is_upper(letter) && is_digit(last_of(*rest));
        return follows_square ? refuse_letter(reader, name, fault) : refuse_notation(reader, fault);
    }
    reader->request.promotion = piece;
    return DMK_OK;
}

static char as_file(const struct reader *reader, char letter)
{
    return reader->typed ? to_lower(letter) : letter;
}

static dmk_status read_target(struct reader *reader, struct fault *fault)
{
    struct span *rest = &reader->rest;
    const size_t end = rest->length;
    while (is_digit(last_of(*rest))) {
        rest->length--;
    }
    const char file = as_file(reader, last_of(*rest));
    if (rest->length == end || !is_lower(file)) {
        return refuse_notation(reader, fault);
    }
    rest->length--;
    const struct span square = {rest->start + rest->length, end - rest->length};
    if (square.length != 2 || !is_file_letter(file) || !is_rank_digit(square.start[1])) {
        return refuse_square(square, fault);
    }
    reader->caseless = is_upper(square.start[0]);
    reader->request.to = square_at(file - 'a', square.start[1] - '1');
    return DMK_OK;
}

static void read_separator(struct reader *reader)
{
    for (;; reader->rest.length--) {
        const char sign = as_file(reader, last_of(reader->rest));
        if (sign == 'x' || sign == ':') {
            reader->captures = true;
        } else if (sign != '-' && sign != ' ') {
            return;
        }
    }
}

/* Whether the pawn of a file could take on the target, by the look of the text alone. */
static bool looks_like_pawn_capture(const struct reader *reader, char file)
{
    const int distance = file - file_letter(reader->request.to);
    return is_file_letter(file) && (distance == 1 || distance == -1);
}

/* A small letter may be a file as well as a piece: bxc3, or cd4 in Spanish. It is the piece only
 * where no pawn could be meant. English files keep to their case, so there it is a wrong move. */
static bool small_letter_is_piece(const struct reader *reader, char letter, enum piece piece)
{
    const struct span rest = reader->rest;
    if (rest.length > 1) {
        return !is_digit(rest.start[1]) || !is_file_letter(letter);
    }
    if (!looks_like_pawn_capture(reader, letter)) {
        return true;
    }
    const int to = reader->request.to;
    return (origins_of(reader->board, PAWN, to) & file_squares(letter - 'a')) == 0 &&
           origins_of(reader->board, piece, to) != 0 &&
           (reader->typed || strcmp(reader->letters, ENGLISH_PIECE_LETTERS) != 0);
}

static void read_piece(struct reader *reader)
{
    const struct span rest = reader->rest;
    const char first = rest.start[0];
    if (!is_letter(first)) {
        if (rest.length >= FIGURINE_BYTES && piece_of_figurine(rest.start) != NO_PIECE) {
            reader->request.piece = piece_of_figurine(rest.start);
            reader->rest = span_trim(span_after(rest, FIGURINE_BYTES));
        }
        return;
    }
    const enum piece piece = piece_named(reader, first);
    if (piece != NO_PIECE && ((is_upper(first) && !reader->caseless) ||
                              small_letter_is_piece(reader, to_lower(first), piece))) {
        reader->request.piece = piece;
        reader->rest = span_after(rest, 1);
    }
}

static dmk_status refuse_origin(const struct reader *reader, struct fault *fault)
{
    const struct span rest = reader->rest;
    if (reader->request.piece == NO_PIECE && is_upper(rest.start[0]) && rest.length <= 3) {
        return refuse_letter(reader, rest.start, fault);
    }
    if (is_lower(rest.start[0]) && cell_is_well_formed(rest) && is_digit(rest.start[1])) {
        return refuse_square(rest, fault);
    }
    return refuse_notation(reader, fault);
}

/* Reads what is left as a file, a rank, both or nothing. */
static dmk_status read_origin(struct reader *reader, struct fault *fault)
{
    struct request *request = &reader->request;
    struct span rest = reader->rest;
    const bool has_rank = is_rank_digit(last_of(rest));
    if (has_rank) {
        request->origins &= rank_squares(rest.start[--rest.length] - '1');
    }
    const char file = as_file(reader, last_of(rest));
    const bool has_file = is_file_letter(file);
    if (has_file) {
        request->origins &= file_squares(file - 'a');
        rest.length--;
    }
    if (rest.length > 0) {
        return refuse_origin(reader, fault);
    }
    if (request->piece > PAWN || (has_file && has_rank)) {
        return DMK_OK;
    }

    if (has_rank || (has_file && !looks_like_pawn_capture(reader, file))) {
        return refuse_origin(reader, fault);
    }
    request->piece = PAWN;
    if (!has_file) {
        const bitboard own_file = file_squares(file_of(request->to));
        request->origins = reader->captures ? shift_aside(own_file) : own_file;
    }
    return DMK_OK;
}

static NEVER_INLINE dmk_status read_closely(const struct chess_board *board, struct span text,
                                            const char *letters, bool typed, struct move *move,
                                            struct fault *fault)
{
    struct reader reader = {
        .board = board,
        .whole = text,
        .rest = text,
        .letters = letters,
        .typed = typed,
        .request.origins = ALL_SQUARES,
    };
    drop_remarks(&reader.rest);
    const int noughts = count_noughts(reader.rest);
    if (noughts == 2 || noughts == 3) {
        return chess_resolve_castling(reader.board, noughts == 2, move, fault);
    }
    if (!is_digit(last_of(reader.rest))) {
        TRY(read_promotion(&reader, fault));
    }
    TRY(read_target(&reader, fault));
    read_separator(&reader);
    if (reader.rest.length > 0) {
        read_piece(&reader);
    }
    TRY(read_origin(&reader, fault));
    return chess_resolve(reader.board, &reader.request, move, fault);
}

static inline dmk_status read_move(const struct position *position, struct span text,
                                   const char *letters, bool typed, struct move *move,
                                   struct fault *fault)
{
    const struct chess_board *board = board_of(&position->setup);
    const chess_move plain = chess_read_plain_san(board, text, letters);
    if (UNLIKELY(plain == NO_CHESS_MOVE)) {
        return read_closely(board, text, letters, typed, move, fault);
    }
    *move = move_widen(plain);
    return DMK_OK;
}

dmk_status chess_read_move(const struct position *position, struct span text, const char *letters,
                           struct move *move, struct fault *fault)
{
    const bool typed = letters == NULL;
    return read_move(position, text, typed ? ENGLISH_PIECE_LETTERS : letters, typed, move, fault);
}

dmk_status chess_read_typed_move(const struct position *position, struct span text,
                                 const char *letters, struct move *move, struct fault *fault)
{
    return read_move(position, text, letters, true, move, fault);
}
