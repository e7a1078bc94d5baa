#include "formats/movetext/lexer.h"

#include "formats/movetext/result.h"
#include "formats/movetext/scanning.h"

enum { NAG_FORCED = 7, LARGEST_NUMBER = 99999, LONGEST_BARE_NUMBER = 3 };

static const bool ends_word[128] = {
    [' '] = true, ['\n'] = true, [','] = true, ['{'] = true, ['}'] = true,
    ['('] = true, [')'] = true,  ['['] = true, [']'] = true, [';'] = true,
    ['$'] = true, ['!'] = true,  ['?'] = true, ['*'] = true,
};

static const char *skip_marks(const char *at, const char *end)
{
    while (at < end && (*at == '!' || *at == '?')) {
        at++;
    }
    return at;
}

/* PDN allows any run of marks. Those past the second add nothing that a NAG could hold. */
static enum token_kind scan_marks(struct lexer *lexer, const char *marks, struct token *token)
{
    lexer->at = skip_marks(marks, lexer->end);
    const bool good = marks[0] == '!';
    if (lexer->at - marks == 1) {
        token->number = good ? 1 : 2;
    } else if (marks[1] == marks[0]) {
        token->number = good ? 3 : 4;
    } else {
        token->number = good ? 5 : 6;
    }
    return TOKEN_NAG;
}

static enum token_kind scan_open(struct lexer *lexer, struct token *token)
{
    const char *after = skip_marks(lexer->at, lexer->end);
    if (after == lexer->at || peek(after, lexer->end) != ')') {
        return TOKEN_OPEN;
    }
    scan_marks(lexer, lexer->at, token);
    lexer->at++;
    return TOKEN_NAG;
}

/* Draughts books put "*" straight after a forced move. Anywhere else it ends the game. */
static enum token_kind scan_star(const struct lexer *lexer, struct token *token)
{
    const bool attached = token->start > lexer->start && is_digit(token->start[-1]);
    const char next = peek(skip_all(lexer->at, lexer->end, ' '), lexer->end);
    token->number = NAG_FORCED;
    return attached && next != '\0' && next != '\n' && next != '[' ? TOKEN_NAG : TOKEN_RESULT;
}

static ALWAYS_INLINE const char *scan_digits(const char *at, const char *end, int *number)
{
    int value = 0;
    for (; at < end && is_digit(*at); at++) {
        value = min_int(value * 10 + (*at - '0'), LARGEST_NUMBER);
    }
    *number = value;
    return at;
}

static ALWAYS_INLINE const char *skip_word(const char *at, const char *end)
{
    for (const char *next = at; at < end && !ends_word[(int)take(&next, end)];) {
        at = next;
    }
    return at;
}

static bool is_joint(char character)
{
    return character == '-' || character == 'x' || character == ':';
}

static bool starts_square(const char *at, const char *end)
{
    at += at < end && *at >= 'a' && *at <= 'h';
    return at < end && is_digit(*at);
}

/* Old draughts programs pad their moves: "1- 7", "32 - 28". Returns where the word really ends. */
static const char *join_padded(const char *start, const char *at, const char *end)
{
    while (starts_square(start, end)) {
        const char *last = start;
        for (const char *next = start; take(&next, at), next < at;) {
            last = next;
        }
        const char *next = skip_all(at, end, ' ');
        if (!is_joint(peek(last, at))) {
            if (next == at || !is_joint(take(&next, end))) {
                break;
            }
            next = skip_all(next, end, ' ');
        }
        next = skip_all(next + (peek(next, end) == '\n'), end, ' ');
        if (!starts_square(next, end)) {
            break;
        }
        start = next;
        at = skip_word(next, end);
    }
    return at;
}

static ALWAYS_INLINE enum token_kind scan_word(struct lexer *lexer, struct token *token)
{
    const char *start = token->start;
    const char *end = lexer->end;
    const char *digits_end = scan_digits(start, end, &token->number);
    if (digits_end > start && token->number > 0 && peek(digits_end, end) == '.') {
        lexer->at = digits_end + (*digits_end == '.'); /* further dots are skipped like spaces */
        token->text = between(start, lexer->at);
        return TOKEN_NUMBER;
    }
    const char *at = skip_word(digits_end, end);
    const bool may_be_padded = !is_digit(at[-1]) || (end - at > 1 && !is_digit(at[1]));
    if (may_be_padded && !is_upper(*start)) {
        at = join_padded(start, at, end);
    }
    lexer->at = at;
    token->text = between(start, at);
    if (is_letter(*start)) {
        return TOKEN_WORD;
    }
    if (at == digits_end && at - start <= LONGEST_BARE_NUMBER) {
        return TOKEN_BARE_NUMBER;
    }
    const bool is_result = token->number <= 2 && result_read(token->text) != RESULT_NONE;
    return is_result ? TOKEN_RESULT : TOKEN_WORD;
}

static enum token_kind scan_punctuation(struct lexer *lexer, char first, struct token *token)
{
    token->text = between(token->start, lexer->at);
    switch (first) {
    case '{':
        return lexer_scan_comment(lexer, token);
    case ';':
        token->text = between(lexer->at, line_end(lexer->at, lexer->end));
        lexer->at += token->text.length;
        return TOKEN_COMMENT;
    case '[':
        return lexer_scan_tag(lexer, token);
    case '/':
        return lexer_scan_pair(lexer, '/', token) ? TOKEN_SETUP : TOKEN_STRAY;
    case '(':
        return scan_open(lexer, token);
    case ')':
        return TOKEN_CLOSE;
    case '*':
        return scan_star(lexer, token);
    case '!':
    case '?':
        return scan_marks(lexer, token->start, token);
    case '$':
        lexer->at = scan_digits(lexer->at, lexer->end, &token->number);
        token->text = between(token->start, lexer->at);
        return token->text.length > 1 ? TOKEN_NAG : TOKEN_STRAY;
    default:
        return TOKEN_STRAY;
    }
}

static NEVER_INLINE void scan_token(struct lexer *lexer, struct token *token)
{
    const char *end = lexer->end;
    token->plain = false;
    for (const char *at = lexer->at; at < end;) {
        token->start = at;
        const char first = take(&at, end);
        if (first == ' ' || first == '\n' || first == ',' || first == '.') {
            continue;
        }
        if (first == '%') {
            at = line_end(at, end);
            continue;
        }
        lexer->at = at;
        token->kind = ends_word[(int)first] || first == '/' ? scan_punctuation(lexer, first, token)
                                                            : scan_word(lexer, token);
        return;
    }
    lexer->at = end;
    *token = (struct token){.kind = TOKEN_END, .start = end, .text = {end, 0}};
}

/* Whether a word is over at `after`, with no chance that it is padded. The three high bytes begin
 * the typographic spaces, dashes and crosses. */
static ALWAYS_INLINE bool ends_plainly(const char *after)
{
    static const bool may_go_on[256] = {[' '] = true,  ['-'] = true,  ['x'] = true, [':'] = true,
                                        [0xC2] = true, [0xC3] = true, [0xE2] = true};
    const bool spaced = (after[0] == ' ') | (after[0] == '\n');
    return (spaced & (after[-1] != 'x') & !may_go_on[(unsigned char)after[1]]) | (after[0] == ')');
}

/* The rest of "12...", the number of Black's move. */
static ALWAYS_INLINE bool starts_two_dots(const char *at, const char *end)
{
    return end - at >= 2 && memcmp(at, "..", 2) == 0;
}

/* Most tokens are a tag, a chess move or its number, between single spaces. They need no loop. */
void lexer_next(struct lexer *lexer, struct token *token)
{
    if (LIKELY(lexer->end - lexer->at > CHUNK_BYTES + 2)) {
        const char *at = lexer->at + ((lexer->at[0] == ' ') | (lexer->at[0] == '\n'));
        const chunk bytes = chunk_at(at);
        token->start = at;
        if (is_letter(*at)) {
            const char *after = at + chunk_first(is_not_alphanumeric(bytes) & (bytes != '+'));
            if (LIKELY(ends_plainly(after))) {
                token->kind = TOKEN_WORD;
                token->plain = true;
                token->text = between(at, after);
                lexer->at = after;
                return;
            }
        } else if (*at == '{') {
            lexer->at = at + 1;
            token->kind = lexer_scan_comment(lexer, token);
            return;
        } else if (*at == '[') {
            lexer->at = at + 1;
            token->kind = lexer_scan_tag(lexer, token);
            return;
        } else if (*at >= '1' && *at <= '9') {
            const char *after = at + chunk_first(~chunk_within(bytes, '0', '9'));
            if (after[0] == '.') {
                after++;
                token->kind = TOKEN_NUMBER;
                token->text = between(at, after);
                lexer->at = after + (starts_two_dots(after, lexer->end) ? 2 : 0);
                return;
            }
        }
    }
    scan_token(lexer, token);
}
