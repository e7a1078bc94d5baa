/* Reads a line of moves as a person types or pastes it. */
#include "record/record.h"

static bool parts_moves(char character)
{
    return is_space(character) || character == ',';
}

static struct span take_token(struct span *text)
{
    while (text->length > 0 && parts_moves(text->start[0])) {
        *text = span_after(*text, 1);
    }
    struct span token = {text->start, 0};
    while (token.length < text->length && !parts_moves(text->start[token.length])) {
        token.length++;
    }
    *text = span_after(*text, token.length);
    return token;
}

/* Drops the "12." or "12..." before a move. */
static struct span without_move_number(struct span token)
{
    struct span rest = token;
    uint64_t number = 0;
    span_take_number(&rest, UINT32_MAX, &number);
    if (rest.length == 0 || rest.start[0] != '.') {
        return token;
    }
    while (rest.length > 0 && rest.start[0] == '.') {
        rest = span_after(rest, 1);
    }
    return rest;
}

/* The token and the one after it, with what parts them. */
static struct span with_next_token(struct span token, struct span *text)
{
    take_token(text);
    return (struct span){token.start, (size_t)(text->start - token.start)};
}

/* A move may be two words: a row and a column, as in "7 7", or a verb and a cell: "flag c3". */
static bool begins_pair(const struct position *position, struct span token, struct span text)
{
    int number = 0;
    if (span_to_int(token, 0, MAX_CELLS, &number)) {
        return span_to_int(take_token(&text), 0, MAX_CELLS, &number);
    }
    struct move move;
    return position_game(position)->surface == SURFACE_TILES &&
           position_read_move(position, token, NULL, &move, NULL) == DMK_BAD_NOTATION;
}

/* Points are often run together, as in "h8i9j10". This hands all but the first back to `text`. */
static struct span first_point(struct span token, struct span *text)
{
    for (size_t i = 1; i < token.length; i++) {
        if (is_digit(token.start[i - 1]) && is_letter(token.start[i])) {
            *text = (struct span){token.start + i, token.length - i + text->length};
            return (struct span){token.start, i};
        }
    }
    return token;
}

/* Whether all that is left of a pasted game is its result. "0-0" is castling. */
static bool is_result(struct span text)
{
    static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1"};
    for (int i = 0; i < COUNT_OF(results); i++) {
        if (span_is(span_trim(text), results[i])) {
            return true;
        }
    }
    return false;
}

/* Empty at the end of the text. */
static struct span take_move(const struct position *position, struct span *text)
{
    struct span token = {0};
    while (token.length == 0 || span_is(token, "e.p.")) {
        if (text->length == 0 || is_result(*text)) {
            return span_of("");
        }
        token = without_move_number(take_token(text));
    }
    if (position_game(position)->surface == SURFACE_POINTS) {
        token = first_point(token, text);
    }
    return begins_pair(position, token, *text) ? with_next_token(token, text) : token;
}

static dmk_status play_move(struct record *record, struct span text,
                            const struct language *language, struct fault *fault)
{
    struct move move;
    TRY(position_read_typed(record_position(record), text, language, &move, fault));
    return record_play(record, move, fault);
}

static dmk_status play_moves(struct record *record, struct span moves,
                             const struct language *language, struct fault *fault)
{
    for (int count = 1;; count++) {
        const struct span move = take_move(record_position(record), &moves);
        if (move.length == 0) {
            return DMK_OK;
        }
        struct fault refusal;
        const dmk_status status = play_move(record, move, language, &refusal);
        if (status != DMK_OK) {
            return FAIL(fault, status, "move {0} of the list, {1}: {2}", as_number(count),
                        as_span(move), as_message(&refusal.cause));
        }
    }
}

static bool has_letter_of_only(struct span moves, const char *letters, const char *others)
{
    for (; *letters != '\0'; letters++) {
        if (strchr(others, *letters) == NULL &&
            memchr(moves.start, *letters, moves.length) != NULL) {
            return true;
        }
    }
    return false;
}

/* In a game that was pasted in English, R is the rook even for one to whom it is the king. */
static bool is_in_english(struct span moves, const struct language *language)
{
    const char *own = language_letters(language);
    return has_letter_of_only(moves, ENGLISH_PIECE_LETTERS, own) &&
           !has_letter_of_only(moves, own, ENGLISH_PIECE_LETTERS);
}

dmk_status record_play_typed(struct record *record, struct span moves,
                             const struct language *language, struct fault *fault)
{
    language = is_in_english(moves, language) ? NULL : language;
    struct buffer plain = {0};
    add_plain_punctuation(&plain, moves);
    const dmk_status status =
        plain.failed ? fault_no_memory(fault)
                     : play_moves(record, span_of(buffer_text(&plain)), language, fault);
    buffer_free(&plain);
    return status;
}

dmk_status record_play_text(struct record *record, struct span moves, struct fault *fault)
{
    return record_play_typed(record, moves, NULL, fault);
}
