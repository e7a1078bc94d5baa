/* The kinds of file that hold games, and which game goes into which. */
#pragma once

#include "core/game.h"

enum format {
    FORMAT_UNKNOWN,
    FORMAT_PGN,       /* chess */
    FORMAT_PDN,       /* draughts */
    FORMAT_SGF,       /* the gomoku family */
    FORMAT_PSQ,       /* the gomoku family: the stones alone, one game a file */
    FORMAT_MOVES,     /* a plain move list, with tags where needed: any game, whole */
    FORMAT_POSITIONS, /* read only: EPD, or a position's text a line */
    FORMAT_OPENINGS,  /* read only: a Gomocup opening list */
    FORMAT_RENLIB     /* read only */
};

/* "PGN", for people. */
const char *format_title(enum format format);

/* "pgn", without the dot. */
const char *format_extension(enum format format);

/* What `format_find` knows it by, or NULL if it cannot be written. */
const char *format_name(enum format format);

/* Finds a format that can be written by its name: "pgn", "pdn", "sgf", "psq" or "moves". */
MUST_CHECK dmk_status format_find(struct span name, enum format *format, struct fault *fault);

/* What a file's ending suggests, past any ".gz" or ".zst". */
enum format format_of_path(const char *path);

/* Whether a path ends as gzip's or zstd's files do. */
bool path_says_packed(const char *path);

/* The format that the game's players use. It holds every record of that game whole. */
enum format format_of_game(const struct game *game);

/* The format for a file of several games, once `game` is added: their own if they share one, or
 * else move lists. `so_far` is FORMAT_UNKNOWN before the first. */
enum format format_with_game(enum format so_far, const struct game *game);

/* Whether the game can be written in this format. */
bool format_holds(enum format format, const struct game *game);
