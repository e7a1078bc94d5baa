/* The tokens of PGN, PDN and move lists, which differ too little to need a lexer each. */
#pragma once

#include "base/text.h"

enum token_kind {
    TOKEN_END,
    TOKEN_WORD,        /* a move, most likely */
    TOKEN_NUMBER,      /* "12.", without any further dots */
    TOKEN_BARE_NUMBER, /* "12" */
    TOKEN_COMMENT,
    TOKEN_NAG,   /* "$14", "!?" or "(!)" */
    TOKEN_OPEN,  /* of a variation */
    TOKEN_CLOSE, /* of a variation */
    TOKEN_RESULT,
    TOKEN_TAG,
    TOKEN_SETUP, /* PDN's /FEN "..."/ */
    TOKEN_BROKEN_TAG,
    TOKEN_BROKEN_COMMENT, /* it is never closed */
    TOKEN_STRAY           /* a character that starts nothing */
};

struct token {
    enum token_kind kind;
    const char *start;
    struct span text; /* without its braces or quotes; a tag's value is still escaped */
    struct span name; /* of a tag */
    bool plain;       /* a word of ASCII alone, which needs no tidying */
    int number;       /* of a NAG */
};

/* Over clean text, as the decoder gives it. A copy can look ahead. */
struct lexer {
    const char *start;
    const char *at;
    const char *end;
};

static inline struct lexer lexer_over(struct span text)
{
    return (struct lexer){text.start, text.start, text.start + text.length};
}

void lexer_next(struct lexer *lexer, struct token *token);

/* Adds a tag's value without its escapes. */
void lexer_add_unescaped(struct buffer *out, struct span value);

/* Long enough for a route over every square of the largest draughts board. */
struct plain_word {
    char text[256];
    size_t length;
};

/* A word or a result with ASCII punctuation and without spaces, cut short if it is too long. */
struct plain_word lexer_plain_word(struct span word);
