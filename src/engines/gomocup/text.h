/* The words of the Gomocup protocol, both ways. Writers of whole lines end them with a newline. */
#pragma once

#include "engines/move_format.h"
#include "engines/progress.h"

/* A move is "x,y" from 0 at the top left, and "-1,-1" passes. The choices of an opening rule keep
 * their own names. */
extern const struct move_format gomocup_move_format;

/* It only reads: the same, and also "H8" with rows from the top, as engines' messages have it. */
extern const struct move_format gomocup_message_move_format;

/* Takes "x,y" off the front of `text`, with any comma after it. Spaces may stand around each
 * number. It gives DMK_NO_CELL for a point off the board, and false for what is no point. */
bool gomocup_take_point(const struct setup *setup, struct span *text, int *cell);
void gomocup_write_point(const struct setup *setup, int cell, struct buffer *out);

/* The value of "INFO rule" for this position's game. */
int gomocup_rule_of(const struct position *position);

/* The game that such a value names, with its options at their presets but for caro's. */
MUST_CHECK dmk_status gomocup_read_rule(int rule, struct settings *settings, struct fault *fault);

enum gomocup_board {
    GOMOCUP_BOARD,       /* "x,y,1" for a stone of the side to move, "x,y,2" for the other's */
    GOMOCUP_SWAP2_BOARD, /* "x,y" alone */
    GOMOCUP_SWAP2_BOARD_WITH_OWNERS
};

/* The command, the stones at the cursor and "DONE". They come in the order of play, and those of a
 * set-up alternate as if they had been played. */
void gomocup_write_board(const struct record *record, enum gomocup_board kind, struct buffer *out);

/* The value of a key in the answer to ABOUT, or an empty one. */
struct span gomocup_about_value(struct span text, const char *key);

/* "MESSAGE depth 9-14 ev 35 nodes 120000 time 90 pv 7,7 8,6", for each line of the report. A win
 * in five plies is "+M5". After the first, a line starts with its rank: "MESSAGE (2) depth". */
void gomocup_write_progress(const struct position *position, const struct report *report,
                            struct buffer *out);

/* Reads what follows "MESSAGE". No standard covers it, so this also knows other engines' words. */
struct progress gomocup_read_progress(struct span text);
