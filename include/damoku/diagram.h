/* Pictures of boards. */
#ifndef DAMOKU_DIAGRAM_H
#define DAMOKU_DIAGRAM_H

#include "game.h"

DMK_BEGIN

/* Zeroed, it asks for the usual diagram. */
typedef struct dmk_diagram {
    size_t size;
    bool flipped;  /* Black at the bottom */
    bool bare;     /* no coordinates, and no line on whose move it is */
    bool numbered; /* a game's stones show their order */
    bool hide_last_move;
    int pixels;          /* the width, from 32 to 8,192; 0 suits the board */
    const char *caption; /* may be NULL, as may the two lists */

    /* Lists parted by commas. Each may start with green, red, blue or yellow, and a semicolon
     * starts another: "e2e4,d2d4;red:g1-f3" for arrows, and "e4;blue:d5,e5" for rings around cells.
     */
    const char *arrows;
    const char *marks;
} dmk_diagram;

/* SVG with no styles and no scripts, to release with `dmk_text_free`. A game's also shows the last
 * move, check, forbidden points and the result. `diagram` may be NULL. These fail with
 * DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_board_svg(const dmk_board *board, const dmk_diagram *diagram, char **svg,
                                 dmk_error *error);
DMK_API dmk_status dmk_game_svg(const dmk_game *game, const dmk_diagram *diagram, char **svg,
                                dmk_error *error);

/* ---- Drawing a board of your own ------------------------------------------------------------- */

/* The pieces of all games, each as a <symbol> whose id `dmk_about_piece` gives. */
DMK_API dmk_status dmk_pieces_svg(char **svg, dmk_error *error);

enum {
    DMK_MARK_DARK = 1 << 0,
    DMK_MARK_STAR = 1 << 1,         /* a dotted point of a gomoku board */
    DMK_MARK_LAST_MOVE = 1 << 2,    /* on the route of the last move */
    DMK_MARK_TAKEN = 1 << 3,        /* the last move took a piece here */
    DMK_MARK_CHECK = 1 << 4,        /* a king in check, or the mine that went off */
    DMK_MARK_WINNING = 1 << 5,      /* part of the winning line */
    DMK_MARK_FORBIDDEN = 1 << 6,    /* a forbidden point, or a flag that proved wrong */
    DMK_MARK_MUST_CAPTURE = 1 << 7, /* a piece that can make the forced capture */
    DMK_MARK_OFFERED = 1 << 8       /* one of the fifth moves on offer in renju */
};

/* For each cell, the sum of its marks. Later releases may add others. */
DMK_API int dmk_game_marks(const dmk_game *game, int *marks, int capacity);

/* What to know or do now where the board does not tell, as under an opening rule; or empty. */
DMK_API size_t dmk_game_prompt(const dmk_game *game, char *out, size_t size);

DMK_END

#endif
