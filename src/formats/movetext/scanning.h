/* What the parts of the lexer share. It sees typographic punctuation as the ASCII it stands for. */
#pragma once

#include "formats/movetext/chunk.h"
#include "formats/movetext/lexer.h"

/* `take`, for a character beyond ASCII. */
char lexer_plain_character(const char **at, const char *end);

/* Each starts just past the character that opens it. */
bool lexer_scan_pair(struct lexer *lexer, char closer, struct token *token);
enum token_kind lexer_scan_tag(struct lexer *lexer, struct token *token);
enum token_kind lexer_scan_comment(struct lexer *lexer, struct token *token);

/* Steps past a character and returns the ASCII that it stands for: '_' if there is none, and NUL
 * at the end. */
static ALWAYS_INLINE char take(const char **at, const char *end)
{
    if (UNLIKELY(*at == end)) {
        return '\0';
    }
    if (LIKELY((unsigned char)**at < 0x80)) {
        return *(*at)++;
    }
    const char *next = *at; /* a copy, so that the caller's can stay in a register */
    const char plain = lexer_plain_character(&next, end);
    *at = next;
    return plain;
}

static ALWAYS_INLINE char peek(const char *at, const char *end)
{
    return take(&at, end);
}

static ALWAYS_INLINE const char *skip_all(const char *at, const char *end, char wanted)
{
    for (const char *next = at; take(&next, end) == wanted;) {
        at = next;
    }
    return at;
}

static inline const char *line_end(const char *at, const char *end)
{
    const char *found = memchr(at, '\n', (size_t)(end - at));
    return found != NULL ? found : end;
}

static inline struct span between(const char *start, const char *end)
{
    return (struct span){start, (size_t)(end - start)};
}

static ALWAYS_INLINE chunk is_not_alphanumeric(chunk bytes)
{
    return ~(chunk_within(bytes | ('a' - 'A'), 'a', 'z') | chunk_within(bytes, '0', '9'));
}
