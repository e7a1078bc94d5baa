/* The tokens that hold free text, tags and comments, and the tidying of words. */
#include "base/utf8.h"
#include "formats/limits.h"
#include "formats/movetext/scanning.h"

char lexer_plain_character(const char **at, const char *end)
{
    const char *start = *at;
    const int32_t character = utf8_next(at, end);
    if (character >= 0x201C && character <= 0x201F) {
        return '"';
    }
    if (character == UTF8_REPLACEMENT) {
        return '_'; /* at once, since a file that is no text is full of them */
    }
    char plain[8];
    struct buffer out = buffer_over(plain, sizeof plain);
    add_plain_punctuation(&out, (struct span){start, (size_t)(*at - start)});
    if (plain[0] == '\0') {
        return ' ';
    }
    return (unsigned char)plain[0] < 0x80 ? plain[0] : '_';
}

static ALWAYS_INLINE chunk may_end_value(chunk bytes)
{
    return (bytes < ' ') | (bytes == '"') | (bytes == '\\');
}

static ALWAYS_INLINE chunk may_end_comment(chunk bytes)
{
    return (bytes == '}') | (bytes == '\n');
}

/* Reads `Name "value"` and `closer`, all on one line. Real files leave quotes unescaped and end
 * values with a backslash, so a quote ends the value only where the closer follows it. */
bool lexer_scan_pair(struct lexer *lexer, char closer, struct token *token)
{
    const char *end = lexer->at + min_size((size_t)(lexer->end - lexer->at), MAX_TAG_BYTES);
    const char *name = skip_all(lexer->at, end, ' ');
    const char *at = chunk_skip(name, end, is_not_alphanumeric);
    while (at < end && (is_letter(*at) || is_digit(*at) || *at == '_' || *at == '-')) {
        at++;
    }
    token->name = between(name, at);
    at = skip_all(at, end, ' ');
    if (token->name.length == 0 || take(&at, end) != '"') {
        return false;
    }
    const char *value = at;
    bool found = false;
    at = chunk_skip(at, end, may_end_value);
    for (bool escaped = false; at < end && *at != '\n';) {
        const char *here = at;
        const char character = take(&at, end);
        if (character == '"') {
            const char *after = skip_all(at, end, ' ');
            if (take(&after, end) == closer) {
                token->text = between(value, here);
                lexer->at = after;
                found = true;
                if (!escaped && (*here == '"' || value[-1] != '"')) {
                    break;
                }
            }
        }
        escaped = character == '\\' && !escaped;
    }
    return found;
}

enum token_kind lexer_scan_tag(struct lexer *lexer, struct token *token)
{
    if (lexer_scan_pair(lexer, ']', token)) {
        return TOKEN_TAG;
    }
    const bool starts_line = token->start == lexer->start || token->start[-1] == '\n';
    if (!starts_line || token->name.length == 0) {
        token->text = between(token->start, lexer->at);
        return TOKEN_STRAY;
    }
    lexer->at = line_end(lexer->at, lexer->end);
    token->text = between(token->start, lexer->at);
    return TOKEN_BROKEN_TAG;
}

static bool is_tag(const char *at, const char *end)
{
    struct lexer ahead = {at, at + (at < end), end};
    struct token token;
    return at < end && *at == '[' && lexer_scan_pair(&ahead, ']', &token);
}

/* A comment that lacks its "}" must not swallow the games after it. A tag at the start of a line
 * is taken for the next game's, unless the next brace closes the comment. */
enum token_kind lexer_scan_comment(struct lexer *lexer, struct token *token)
{
    const char *start = lexer->at;
    const char *at = start;
    const char *end = lexer->end;
    while ((at = chunk_skip(at, end, may_end_comment)) < end && *at != '}' &&
           !(*at == '\n' && is_tag(at + 1, end))) {
        at++;
    }
    lexer->at = at;
    end = at + min_size((size_t)(end - at), LOOKAHEAD_BYTES);
    while (at < end && *at != '}' && *at != '{') {
        at++;
    }
    if (at == end || *at == '{') {
        return TOKEN_BROKEN_COMMENT;
    }
    token->text = between(start, at);
    lexer->at = at + 1;
    return TOKEN_COMMENT;
}

void lexer_add_unescaped(struct buffer *out, struct span value)
{
    for (size_t i = 0; i < value.length; i++) {
        const bool escapes = value.start[i] == '\\' && i + 1 < value.length &&
                             (value.start[i + 1] == '\\' || value.start[i + 1] == '"');
        i += escapes;
        buffer_add_char(out, value.start[i]);
    }
}

/* On a Russian keyboard, a square or a capture is often typed with a letter that looks the same. */
static char latin_twin(const char *at, const char *end)
{
    switch (utf8_next(&at, end)) {
    case 0x430:
        return 'a';
    case 0x441:
        return 'c';
    case 0x435:
        return 'e';
    case 0x445:
        return 'x';
    default:
        return '_';
    }
}

struct plain_word lexer_plain_word(struct span word)
{
    struct plain_word plain = {.length = 0};
    const char *end = word.start + word.length;
    for (const char *at = word.start; at < end && plain.length + 4 < sizeof plain.text;) {
        const char *start = at;
        char character = take(&at, end);
        if (character == '_') {
            character = latin_twin(start, end);
        }
        if (character == '_') {
            memcpy(plain.text + plain.length, start, (size_t)(at - start));
            plain.length += (size_t)(at - start);
        } else if (character != ' ' && character != '\n') {
            plain.text[plain.length++] = character;
        }
    }
    return plain;
}
