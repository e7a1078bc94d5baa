/* Damoku: rules and engines for chess, draughts, gomoku, tic-tac-toe and minesweeper. */
#ifndef DAMOKU_DAMOKU_H
#define DAMOKU_DAMOKU_H

typedef enum dmk_status {
    DMK_OK = 0,
    DMK_NO_MEMORY = 1,
    DMK_BAD_ARGUMENT = 2,    /* an unknown name, or a value out of range */
    DMK_BAD_POSITION = 3,    /* unreadable text, or a set-up that cannot be played */
    DMK_BAD_NOTATION = 4,    /* not a way to write a move in this game */
    DMK_ILLEGAL_MOVE = 5,    /* against the rules */
    DMK_AMBIGUOUS_MOVE = 6,  /* fits several legal moves */
    DMK_INCOMPLETE_MOVE = 7, /* lacks its last choice, such as the piece to promote to */
    DMK_FORBIDDEN_MOVE = 8,  /* a forbidden point in renju */
    DMK_GAME_OVER = 9,
    DMK_REFUSED = 10,     /* not possible now: nothing to undo, no draw to claim */
    DMK_UNSUPPORTED = 11, /* not part of this game or format */
    DMK_BAD_FILE = 12,
    DMK_TOO_LARGE = 13, /* past a stated limit */
    DMK_SYSTEM = 14     /* the operating system refused */
} dmk_status;

typedef enum dmk_colour { DMK_WHITE = 0, DMK_BLACK = 1, DMK_NOBODY = 2 } dmk_colour;

enum { DMK_NO_CELL = -1, DMK_OFF_BOARD = -1, DMK_EMPTY = '.' };

#endif
