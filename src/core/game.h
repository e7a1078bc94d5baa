/* Everything that makes a game: the constant description from which the front ends, the engine
 * and the files work, with no code of their own for it. */
#pragma once

#include "base/fault.h"

struct encoding;
struct motifs;
struct option;
struct rules;
struct searcher;
struct setup;

/* A piece is known everywhere by its letter, as a text diagram shows it. */
struct piece_type {
    char letter;
    dmk_colour colour;
    const char *code;   /* "knight", "man", "crowned", "stone": names its picture */
    const char *name;   /* a phrase */
    const char *plural; /* a phrase */
    const char *glyph;  /* one character that is one column wide */
    int value;          /* in pawns or men, for the score beside the board */
};

/* A step of a move that is not a cell: a piece to promote to, a swap, a pass, a flag. */
struct choice {
    const char *code;  /* what a person types and a program sends */
    const char *label; /* a phrase */
    const char *piece; /* the code of a piece to show for it, or NULL */
    bool secondary;    /* what a right click or a long press puts before a cell */
};

enum surface {
    SURFACE_CHEQUERED, /* squares of two colours */
    SURFACE_PLAIN,     /* squares of one colour */
    SURFACE_POINTS,    /* the crossings of lines */
    SURFACE_TILES      /* covered cells to open */
};

struct game {
    const char *name;
    const char *alias;       /* or NULL */
    const char *family;      /* "chess", "draughts", "gomoku", "tictactoe", "minesweeper" */
    const char *title;       /* a phrase */
    const char *summary;     /* a phrase of under 60 characters: what sets it apart */
    const char *other_names; /* a phrase, or NULL: what else people call it */

    /* The rules in a screenful: a phrase a paragraph, then NULL. The last, and no other, says how
     * to type a move. */
    const char *const *help;
    int seats;
    dmk_colour first; /* who begins, and so has the first half of a numbered move */
    bool gives_away;  /* the aim is to lose one's pieces */

    /* By colour, where players know the sides by other names, as X and O; or NULLs. */
    const char *side_names[2];

    enum surface surface;
    bool numbered; /* squares go by their numbers */
    const struct piece_type *pieces;
    int piece_count;
    const struct choice *choices;
    int choice_count; /* at most 32 */
    const struct option *options;
    int option_count;

    const struct rules *rules;
    const void *variant; /* the family's own description of this game */

    /* From White's view, in hundredths of a pawn or man, on any set-up. */
    int (*evaluate)(const struct setup *setup);

    /* NULL leaves the game to the plain minimax. */
    const struct searcher *searcher;

    /* NULL leaves the coach with the reasons that hold in any game. */
    const struct motifs *motifs;

    /* NULL leaves it out of batches. */
    const struct encoding *encoding;

    /* What `damoku bench` searches besides the start: position texts, then NULL. May be NULL. */
    const char *const *bench_positions;
};

/* NULL for an empty cell or an unknown letter. */
const struct piece_type *game_piece(const struct game *game, int letter);

/* Whether each side has pieces of its own to lose, and so an end of the board. */
bool game_has_armies(const struct game *game);

/* Whether its positions hold something that the players may not see, as where the mines lie. */
bool game_has_secrets(const struct game *game);

static inline dmk_colour opposite(dmk_colour colour)
{
    return colour == DMK_WHITE ? DMK_BLACK : DMK_WHITE;
}

/* "white" or "black", for programs; NULL for nobody. */
const char *colour_code(dmk_colour colour);

/* "White" or "Black", as a phrase. */
const char *colour_name(dmk_colour colour);

/* The same, unless the game has its own names for its sides. */
const char *side_name(const struct game *game, dmk_colour colour);

/* "chequered", for programs. */
const char *surface_code(enum surface surface);
