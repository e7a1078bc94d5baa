/* Moves as plain values, for programs that try millions of them:
 *
 *     dmk_move moves[256];
 *     int count = dmk_game_list(game, moves, 256);
 *     for (int i = 0; i < count && i < 256; i++) {
 *         dmk_game_make(game, &moves[i], NULL);
 *         visit(game);
 *         dmk_game_undo(game, NULL);
 *     }
 *
 * Such a walk makes no text, and needs no more memory however long it goes on. */
#ifndef DAMOKU_MOVE_H
#define DAMOKU_MOVE_H

#include "game.h"

DMK_BEGIN

/* A move belongs to the position that it came from, in any game that reaches that position. Copy it
 * freely; there is nothing to release. Two are the same move of the same position if their bytes
 * are equal. The bytes may change with a release, so store a move's text. */
typedef struct dmk_move {
    unsigned char opaque[23];
    bool has_name; /* see `dmk_move_name` */
} dmk_move;

/* The legal moves, in the order of `dmk_game_legal_moves`; or -1 if memory runs out. */
DMK_API int dmk_game_list(const dmk_game *game, dmk_move *moves, int capacity);

/* Reads a move without playing it. It fails as `dmk_game_play` would. */
DMK_API dmk_status dmk_game_read_move(const dmk_game *game, const char *text, dmk_move *move,
                                      dmk_error *error);

/* `dmk_game_play` for a value. One that belongs to another position gives DMK_ILLEGAL_MOVE. */
DMK_API dmk_status dmk_game_make(dmk_game *game, const dmk_move *move, dmk_error *error);

/* The move of a ply, from 1 to `dmk_game_ply`. Fails with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_game_move_at(const dmk_game *game, int ply, dmk_move *move,
                                    dmk_error *error);

/* A move's canonical text, which 256 bytes hold. It needs no game, so it can be asked for long
 * after. It is empty if `has_name` is false, as it is only for a capture of several pieces in
 * draughts: to name that later, keep what `dmk_game_move_text` gives now. */
DMK_API size_t dmk_move_name(const dmk_move *move, char *out, size_t size);

/* These three take a move of the present position, or of any that led to it. For another move, or
 * an unknown notation, the text is empty and the count is -1. */

DMK_API size_t dmk_game_move_text(const dmk_game *game, const dmk_move *move, dmk_notation notation,
                                  char *out, size_t size);

/* The cells of the pieces that it takes, in order. */
DMK_API int dmk_game_move_captures(const dmk_game *game, const dmk_move *move, int *cells,
                                   int capacity);

/* The steps that enter it, and along which to show it. */
DMK_API int dmk_game_move_steps(const dmk_game *game, const dmk_move *move, int *steps,
                                int capacity);

/* ---- Steps ----------------------------------------------------------------------------------
 *
 * A person enters a move as a route of steps. Each is a cell, or DMK_FIRST_CHOICE plus the index of
 * one of the game's choices, such as a piece to promote to: see `dmk_about_choice`. Send the steps
 * so far and learn which may follow, and your board needs no rule of any game. */

enum { DMK_FIRST_CHOICE = 1200, DMK_MOST_STEPS = 72, DMK_MOST_NEXT_STEPS = DMK_FIRST_CHOICE + 32 };

typedef struct dmk_next {
    size_t size;
    bool is_complete; /* the steps make `move` */
    bool is_decided;  /* no move but `move` starts with them */
    dmk_move move;    /* zeroed unless one of those two holds */
    int count;
    int steps[DMK_MOST_NEXT_STEPS]; /* that may follow, in ascending order */
} dmk_next;

/* `steps` may be NULL if `count` is 0. If no legal move starts with them, it names the rule, as
 * `dmk_game_play` does. Fails with DMK_BAD_ARGUMENT for a number that is no step. */
DMK_API dmk_status dmk_game_next_steps(const dmk_game *game, const int *steps, int count,
                                       dmk_next *next, dmk_error *error);

DMK_END

#endif
