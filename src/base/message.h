/* Text for people: an id with arguments, put into words only when the reader's language is known.
 *
 *     MESSAGE("the {0} on {1} is pinned", as_phrase(piece->name), as_text(square))
 *
 * The id is the English sentence, and must be a string literal so that xgettext finds it. A message
 * is a plain value that owns copies of its texts. A zeroed one says nothing. */
#pragma once

#include "base/text.h"

/* Marks a literal as an id, for a table that `as_phrase` or `language_translate` reads later. */
#define PHRASE(id) id

/* The same, where one English text needs two translations: PHRASE_IN("draughts", "king"). Even in
 * English, only `language_translate` gives its words. */
#define PHRASE_IN(context, id) context "\004" id

enum part_kind {
    PART_END,
    PART_PHRASE,
    PART_COUNT,
    PART_NUMBER,
    PART_TEXT,
    PART_MOVES,
    PART_SYSTEM_ERROR,
    PART_MESSAGE
};

struct message_part {
    enum part_kind kind;
    int size;       /* in parts, with those nested in it */
    int64_t number; /* for a text, where it starts in `texts` */
    const char *id;
    const char *plural_id;
};

enum { MESSAGE_PARTS = 20, MESSAGE_TEXT_BYTES = 640 };

struct message {
    int count;
    int text_length;
    struct message_part parts[MESSAGE_PARTS]; /* a tree, each phrase before its arguments */
    char texts[MESSAGE_TEXT_BYTES];
};

struct argument {
    struct message_part part;
    struct span text;
    const struct message *message;
};

/* Text that is never translated. It may be untrusted: it is made printable, and cut if long. */
static inline struct argument as_span(struct span text)
{
    return (struct argument){.part.kind = PART_TEXT, .text = text};
}

static inline struct argument as_text(const char *text)
{
    return as_span(span_of(text));
}

/* Moves in standard notation, whose piece letters follow the reader's language. */
static inline struct argument as_moves(const char *text)
{
    return (struct argument){.part.kind = PART_MOVES, .text = span_of(text)};
}

static inline struct argument as_number(int64_t number)
{
    return (struct argument){.part = {.kind = PART_NUMBER, .number = number}};
}

/* A number with its noun: as_count(2, "{0} piece", "{0} pieces"). Both must be literals. */
static inline struct argument as_count(int64_t number, const char *one, const char *many)
{
    return (struct argument){
        .part = {.kind = PART_COUNT, .number = number, .id = one, .plural_id = many}};
}

/* An id that was marked with PHRASE. */
static inline struct argument as_phrase(const char *id)
{
    return (struct argument){.part = {.kind = PART_PHRASE, .id = id}};
}

static inline struct argument as_message(const struct message *message)
{
    return (struct argument){.part.kind = PART_MESSAGE, .message = message};
}

/* A value of errno. */
static inline struct argument as_system_error(int error)
{
    return (struct argument){.part = {.kind = PART_SYSTEM_ERROR, .number = error}};
}

/* `arguments` ends with a PART_END. */
struct message message_make(const char *id, const struct argument *arguments);

#define END_OF_ARGUMENTS ((struct argument){.part.kind = PART_END})
#define ID_AND_ARGUMENTS(id, ...) (id), ((const struct argument[]){__VA_ARGS__})
#define MESSAGE(...) message_make(ID_AND_ARGUMENTS(__VA_ARGS__, END_OF_ARGUMENTS))

static inline bool message_is_empty(const struct message *message)
{
    return message->count == 0;
}
