/* Tells moves from the titles and remarks around them, without the rules. */
#include "formats/movetext/movetext.h"

enum {
    LONGEST_LETTER_RUN = 4, /* "Nbxd4" */
    LONGEST_DIGIT_RUN = 2,
    TOKENS_TO_JUDGE = 6,
    BYTES_TO_JUDGE = 512,
    MOVES_IN_A_LOST_LINE = 3
};

size_t movetext_point_length(struct span word)
{
    size_t length = 1;
    while (length < word.length && length <= LONGEST_DIGIT_RUN && is_digit(word.start[length])) {
        length++;
    }
    return length > 1 && is_letter(word.start[0]) ? length : 0;
}

bool movetext_looks_like_move(struct span word)
{
    const struct plain_word plain = lexer_plain_word(word);
    int letters = 0;
    int digits = 0;
    bool any_digit = false;
    for (size_t i = 0; i < plain.length; i++) {
        letters = is_letter(plain.text[i]) ? letters + 1 : 0;
        digits = is_digit(plain.text[i]) ? digits + 1 : 0;
        any_digit |= digits > 0;
        if (letters > LONGEST_LETTER_RUN || digits > LONGEST_DIGIT_RUN || plain.text[i] == '/') {
            return false;
        }
    }
    return any_digit || strncmp(plain.text, "O-O", 3) == 0 || strcmp(plain.text, "--") == 0;
}

static struct span first_line(struct span text)
{
    const char *end = memchr(text.start, '\n', text.length);
    return (struct span){text.start, end != NULL ? (size_t)(end - text.start) : text.length};
}

/* Tells moves from a title or a remark: a numbered move is enough, and else all must be moves. */
static bool line_has_moves(struct lexer lexer, const char *line_end)
{
    bool numbered = false;
    int words = 0;
    int moves = 0;
    struct token token;
    for (int i = 0; i < TOKENS_TO_JUDGE; i++) {
        lexer_next(&lexer, &token);
        if (token.kind == TOKEN_END || (token.start > line_end && !(numbered && words == 0))) {
            break;
        }
        numbered |= token.kind == TOKEN_NUMBER && i == 0;
        if (token.kind == TOKEN_WORD) {
            words++;
            moves += movetext_looks_like_move(token.text);
        }
        const bool annotated = token.kind == TOKEN_COMMENT || token.kind == TOKEN_BROKEN_COMMENT;
        if (numbered && ((moves > 0 && words <= 2) || (annotated && words == 0))) {
            return true;
        }
    }
    return moves > 0 && moves == words;
}

bool movetext_starts(struct span text)
{
    const struct span line = first_line(text);
    struct lexer lexer = lexer_over(line);
    struct token token;
    lexer_next(&lexer, &token);
    switch (token.kind) {
    case TOKEN_TAG:
    case TOKEN_SETUP:
        return true;
    case TOKEN_BROKEN_TAG:
    case TOKEN_STRAY:
        return *token.start == '[' && memchr(line.start, '"', line.length) != NULL;
    case TOKEN_BROKEN_COMMENT:
    case TOKEN_COMMENT:
        return *token.start == '{';
    case TOKEN_END:
        return false;
    default:
        text.length = min_size(text.length, BYTES_TO_JUDGE);
        return line_has_moves(lexer_over(text), line.start + line.length);
    }
}

size_t movetext_skippable_length(struct span text, bool seen_game)
{
    const struct span line = first_line(text);
    struct lexer lexer = lexer_over(line);
    struct token token;
    int moves = 0;
    for (lexer_next(&lexer, &token); token.kind != TOKEN_END; lexer_next(&lexer, &token)) {
        if (token.kind == TOKEN_TAG) {
            return (size_t)(token.start - line.start);
        }
        moves += token.kind == TOKEN_WORD && movetext_looks_like_move(token.text);
        if (seen_game && moves == MOVES_IN_A_LOST_LINE) {
            return 0;
        }
    }
    return span_find(line, "\"]") < line.length ? 0 : line.length;
}
