/* What all parts of libdamoku share. Include damoku.h, which states the conventions. */
#ifndef DAMOKU_BASICS_H
#define DAMOKU_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* On Windows the same declarations serve the DLL and the static library. */
#if defined(__GNUC__) && !defined(_WIN32)
#define DMK_API __attribute__((visibility("default")))
#else
#define DMK_API
#endif

#ifdef __cplusplus
#define DMK_BEGIN extern "C" {
#define DMK_END }
#else
#define DMK_BEGIN
#define DMK_END
#endif

DMK_BEGIN

/* Later releases may add statuses. */
typedef enum dmk_status {
    DMK_OK = 0,
    DMK_NO_MEMORY = 1,
    DMK_BAD_ARGUMENT = 2,    /* an unknown name, or a value out of range */
    DMK_BAD_POSITION = 3,    /* unreadable text, or a set-up that cannot be played */
    DMK_BAD_NOTATION = 4,    /* not a way to write a move in this game */
    DMK_ILLEGAL_MOVE = 5,    /* against the rules */
    DMK_AMBIGUOUS_MOVE = 6,  /* fits several legal moves */
    DMK_INCOMPLETE_MOVE = 7, /* lacks its last choice, such as the piece to promote to */
    DMK_FORBIDDEN_MOVE = 8,  /* a forbidden point in renju, or a mirrored offer */
    DMK_GAME_OVER = 9,
    DMK_REFUSED = 10,     /* not possible now: nothing to undo, no draw to claim */
    DMK_UNSUPPORTED = 11, /* not part of this game or format */
    DMK_BAD_FILE = 12,
    DMK_TOO_LARGE = 13,  /* past a stated limit */
    DMK_SYSTEM = 14,     /* the operating system refused */
    DMK_NEEDS_INPUT = 15 /* a reader must be fed before it can go on */
} dmk_status;

typedef struct dmk_error {
    dmk_status status;
    int64_t line;      /* in a file, from 1; otherwise 0 */
    char message[512]; /* such as "the knight on e2 is pinned to your king" */
} dmk_error;

typedef enum dmk_colour { DMK_WHITE = 0, DMK_BLACK = 1, DMK_NOBODY = 2 } dmk_colour;

enum {
    DMK_NO_CELL = -1,
    DMK_OFF_BOARD = ' ', /* in place of a piece: outside the grid, or a light square in draughts */
    DMK_EMPTY = '.'
};

/* libdamoku's version, such as "1.0.0". The string lasts for ever. */
DMK_API const char *dmk_version(void);

/* Releases a text that was handed out through a `char **`. */
DMK_API void dmk_text_free(char *text);

/* ---- Languages ------------------------------------------------------------------------------
 *
 * Each board, game and reader has a language of its own, and passes it on to what is made from it.
 * Errors, reasons, hints and the piece letters of moves follow it. Codes such as "checkmate",
 * canonical moves, positions and the moves in files never do. NULL stands for English everywhere.
 * A language and its strings last for ever. */

typedef struct dmk_language dmk_language;

/* The language at `index`, from 0, or NULL past the last. */
DMK_API const dmk_language *dmk_language_at(int index);

/* Finds one by a code or a locale: "pt", "zh-CN", "de_AT.UTF-8". Fails with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_language_find(const char *code, const dmk_language **language,
                                     dmk_error *error);

/* "de", and "Deutsch". */
DMK_API const char *dmk_language_code(const dmk_language *language);
DMK_API const char *dmk_language_name(const dmk_language *language);

DMK_END

#endif
