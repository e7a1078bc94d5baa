/* Reading text, with no regard to the locale. */
#pragma once

#include <string.h>

#include "base/buffer.h"

static inline bool is_digit(int character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_upper(int character)
{
    return character >= 'A' && character <= 'Z';
}

static inline bool is_lower(int character)
{
    return character >= 'a' && character <= 'z';
}

static inline bool is_one_of(char character, const char *set)
{
    return character != '\0' && strchr(set, character) != NULL;
}

static inline bool is_letter(int character)
{
    return is_upper(character) || is_lower(character);
}

static inline bool is_space(int character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline char to_lower(char character)
{
    return is_upper(character) ? (char)(character - 'A' + 'a') : character;
}

static inline char to_upper(char character)
{
    return is_lower(character) ? (char)(character - 'a' + 'A') : character;
}

/* A stretch of someone else's text, which need not end in NUL. */
struct span {
    const char *start;
    size_t length;
};

static inline struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

static inline struct span span_of_buffer(const struct buffer *buffer)
{
    return (struct span){buffer_text(buffer), buffer->length};
}

static inline bool span_starts_with(struct span text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

/* Where `part`, which is not empty, first starts in `text`, or else the length of `text`. */
size_t span_find(struct span text, const char *part);

/* What follows the first `count` bytes, which must exist. */
static inline struct span span_after(struct span text, size_t count)
{
    return (struct span){text.start + count, text.length - count};
}

struct span span_trim(struct span text);

/* Whether `text` is `word`, in any case. */
bool span_is(struct span text, const char *word);

/* Takes the next word off the front of `text`. It is empty when only white space is left. */
struct span span_take_word(struct span *text);

/* Takes everything before the next `separator`, or all of it, and drops the separator. */
struct span span_take_until(struct span *text, char separator);

/* Takes decimal digits off the front. False if there are none, or they exceed `most`. */
bool span_take_number(struct span *text, uint64_t most, uint64_t *number);

/* Reads all of `text` as a decimal integer from `least` to `most`. */
bool span_to_int(struct span text, int least, int most, int *number);

/* Reads all of `text` as a decimal such as 0.05, in thousandths, up to `most` of them. */
bool span_to_thousandths(struct span text, int64_t most, int64_t *thousandths);

/* Adds `text` with typographic dashes, spaces, crosses and ellipses turned into ASCII, as a word
 * processor or a web page may have put them into a move or a position. */
void add_plain_punctuation(struct buffer *buffer, struct span text);
