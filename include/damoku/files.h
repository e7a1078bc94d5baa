/* Games in files. libdamoku opens no file itself: it takes bytes, and gives text. */
#ifndef DAMOKU_FILES_H
#define DAMOKU_FILES_H

#include "game.h"

DMK_BEGIN

/* ---- Reading -------------------------------------------------------------------------------- */

/* Reads PGN, PDN, SGF, PSQ, RenLib, EPD or a list of moves, and tells which from the content. */
typedef struct dmk_reader dmk_reader;

/* It copies the bytes. `name` may be NULL, or the game to take them for whatever they say. Fails
 * with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_reader_new(const char *bytes, size_t size, const char *name,
                                  dmk_reader **reader, dmk_error *error);

/* Any pointer may be NULL, and that matter is then told from the content. */
typedef struct dmk_reading {
    size_t size;
    const char *game;      /* overrides what the file says */
    const char *options;   /* of that game, where the file names none */
    const char *encoding;  /* "windows-1251", or any name that the system knows */
    const char *letters;   /* the language of the chess pieces' letters: "de", "german" */
    const char *file_name; /* its ending decides the format where the content cannot */
    const dmk_language *language;
} dmk_reading;

/* Makes a reader that is fed a file in pieces of any size, and never waits. `reading` may be NULL.
 * Whenever `dmk_reader_next` gives DMK_NEEDS_INPUT, feed it or tell it that the file has ended: its
 * memory then does not grow with the file. It asks for up to half a megabyte beyond a game before
 * it hands that out. Fails with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_reader_open(const dmk_reading *reading, dmk_reader **reader,
                                   dmk_error *error);

/* It copies the bytes. After the end it gives DMK_REFUSED. */
DMK_API dmk_status dmk_reader_feed(dmk_reader *reader, const char *bytes, size_t size,
                                   dmk_error *error);
DMK_API void dmk_reader_end(dmk_reader *reader);

DMK_API void dmk_reader_free(dmk_reader *reader);

/* Gives the next game, at the end of its main line, or NULL after the last. A game that cannot be
 * read gives NULL and a failure with its line, and the next call goes on after it. That failure
 * may have any status. Bytes that hold no game at all give DMK_BAD_FILE, once. */
DMK_API dmk_status dmk_reader_next(dmk_reader *reader, dmk_game **game, dmk_error *error);

/* Whether anything was left out or overruled in the game that it gave last. If so, `warning` gets
 * the first such thing with its line, and DMK_OK. */
DMK_API bool dmk_reader_warning(const dmk_reader *reader, dmk_error *warning);

/* ---- Tags ------------------------------------------------------------------------------------ */

/* The name of the tag at `index`, from 0, or NULL past the last. It lasts as long as a value. */
DMK_API const char *dmk_game_tag_name(const dmk_game *game, int index);

/* The value of a tag such as "White" or "Date", named in any case, or NULL. The string lasts until
 * the tags change. A change to the main line drops "Result" and "Termination". */
DMK_API const char *dmk_game_tag(const dmk_game *game, const char *name);

/* Adds or replaces a tag. One such as "Result" or "FEN" does not change the game, and is written
 * only if it agrees with it. Fails with DMK_BAD_ARGUMENT for a name that is not a word, and
 * DMK_TOO_LARGE after 1,000 tags or for a value of over 10,000 bytes. */
DMK_API dmk_status dmk_game_set_tag(dmk_game *game, const char *name, const char *value,
                                    dmk_error *error);
DMK_API void dmk_game_remove_tag(dmk_game *game, const char *name);

/* Fails with DMK_BAD_ARGUMENT for a new "Result", "FEN" or "Variant" that is not the game's. */
DMK_API dmk_status dmk_game_check_tag(const dmk_game *game, const char *name, const char *value,
                                      dmk_error *error);

/* ---- Writing --------------------------------------------------------------------------------- */

/* Writes the whole game, with its tags, comments and variations: as PGN in chess, PDN in draughts,
 * SGF in gomoku, and else as a list of moves. Release the text with `dmk_text_free`. Fails with
 * DMK_UNSUPPORTED or DMK_TOO_LARGE if it was read with something that its format cannot hold, such
 * as a new position in the middle of a game of chess. */
DMK_API dmk_status dmk_game_write(const dmk_game *game, char **text, dmk_error *error);

/* The same as "pgn", "pdn", "sgf", "psq" or "moves", of which the last holds any game whole; NULL
 * is the game's own. `warnings` may be NULL, or gets a text with a line for each kind of thing that
 * the format left out. Games that are written one after another make a file, but for PSQ. Fails
 * with DMK_BAD_ARGUMENT for another name, and DMK_UNSUPPORTED if the format is for other games. */
DMK_API dmk_status dmk_game_write_as(const dmk_game *game, const char *format, char **text,
                                     char **warnings, dmk_error *error);

/* The one of those names that a file's ending asks for, or NULL. The string lasts for ever. */
DMK_API const char *dmk_format_of_file(const char *file_name);

DMK_END

#endif
