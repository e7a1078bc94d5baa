/* What there is to choose from. Games are known by name, and all else by an index from 0. Each
 * function that fills a struct fails with DMK_BAD_ARGUMENT for one that does not exist. Titles and
 * labels are in `language`, and all strings last for ever. */
#ifndef DAMOKU_CATALOGUE_H
#define DAMOKU_CATALOGUE_H

#include "basics.h"

DMK_BEGIN

/* The name of the game at `index`, from 0, or NULL past the last. */
DMK_API const char *dmk_catalogue(int index);

typedef struct dmk_game_info {
    size_t size;
    const char *name;     /* its own, if it was asked for by another */
    const char *family;   /* "chess", "draughts", "gomoku", "tictactoe" or "minesweeper" */
    const char *title;    /* "Russian draughts" */
    const char *summary;  /* a short line on what sets it apart */
    const char *sides[2]; /* by colour: "White" and "Black", or "O" and "X" */
    const char *surface;  /* squares that are "chequered" or "plain"; "points"; or "tiles" */
    const char *format;   /* what `dmk_game_write` gives */
    dmk_colour first;     /* who begins */
    int seats;            /* 1 or 2 */
    int option_count;
    int piece_count;
    int choice_count;
    bool numbered; /* its squares go by their numbers */
} dmk_game_info;

DMK_API dmk_status dmk_about_game(const char *game, const dmk_language *language,
                                  dmk_game_info *info, dmk_error *error);

/* A paragraph of the rules, or NULL past the last. */
DMK_API const char *dmk_about_rules(const char *game, int index, const dmk_language *language);

enum { DMK_MOST_VALUES = 16 };

/* It takes a number from `least` to `most`, or if its values have names, one of `codes`. */
typedef struct dmk_option_info {
    size_t size;
    const char *name; /* "size", "opening" */
    const char *label;
    int least;
    int most;
    int preset;               /* outside that range if it is left open */
    const char *preset_label; /* what that means, such as "random"; otherwise NULL */
    int value_count;          /* 0 for a plain number; otherwise `preset` is an index */
    const char *codes[DMK_MOST_VALUES];
    const char *labels[DMK_MOST_VALUES];
} dmk_option_info;

DMK_API dmk_status dmk_about_option(const char *game, int index, const dmk_language *language,
                                    dmk_option_info *info, dmk_error *error);

typedef struct dmk_piece_info {
    size_t size;
    int letter;
    dmk_colour colour;
    int value;        /* in pawns or men */
    const char *code; /* "knight", "man", "crowned", "stone" */
    const char *label;
    const char *glyph;  /* one character, for plain text */
    const char *symbol; /* its id in `dmk_pieces_svg` */
} dmk_piece_info;

DMK_API dmk_status dmk_about_piece(const char *game, int index, const dmk_language *language,
                                   dmk_piece_info *info, dmk_error *error);

/* A step of a move that is not a cell: a piece to promote to, a swap, a pass, a flag. */
typedef struct dmk_choice_info {
    size_t size;
    const char *code; /* what a person types */
    const char *label;
    const char *piece; /* the code of a piece to show for it, or NULL */
    bool secondary;    /* what a right click or a long press puts before a cell */
} dmk_choice_info;

DMK_API dmk_status dmk_about_choice(const char *game, int index, const dmk_language *language,
                                    dmk_choice_info *info, dmk_error *error);

/* The name of a level of the engine, from 1; NULL for any other number. */
DMK_API const char *dmk_about_level(int level, const dmk_language *language);

DMK_END

#endif
