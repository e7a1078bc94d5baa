/* Damoku: rules and engines for chess, draughts, gomoku, tic-tac-toe and minesweeper.
 *
 * Errors. A function that can fail returns a dmk_status and takes a dmk_error last, which may be
 * NULL and is filled only on failure. After a failure, everything is as it was before the call.
 * Besides the statuses that it names, any such function may give DMK_NO_MEMORY.
 *
 * Ownership. What a function hands out through a pointer to a pointer is yours: release it with
 * the matching _free function, which accepts NULL. A returned `const` pointer is borrowed, for as
 * long as its comment says. libdamoku keeps none of the pointers that you pass in.
 *
 * Threads. libdamoku has no global state. Different objects may be used on different threads at
 * once, and one object on many threads while all of them take it as `const`.
 *
 * Text is UTF-8. A function with `out` and `size` works like snprintf: it writes what fits, ended
 * by NUL, and returns the length of the whole text. Pointers must not be NULL unless a comment
 * allows it, or their `size` or `capacity` is 0.
 *
 * Arrays. A function with a `capacity` stores up to that many items, and returns how many there
 * are in all.
 *
 * Structs that begin with `size` can gain fields in later releases. Set it, and zero the rest:
 *
 *     dmk_search search = {.size = sizeof search, .level = 3};
 *
 * A size that is too small gives DMK_BAD_ARGUMENT. */
#ifndef DAMOKU_DAMOKU_H
#define DAMOKU_DAMOKU_H

#include "basics.h"    /* errors, colours, languages */
#include "batch.h"     /* games as arrays, for machine learning */
#include "board.h"     /* any arrangement of pieces */
#include "catalogue.h" /* the games, with their options and pieces; the levels */
#include "coach.h"     /* hints, threats and reviews */
#include "diagram.h"   /* SVG, and what to mark on a board of your own */
#include "files.h"     /* reading and writing games, and their tags */
#include "game.h"      /* playing by the rules */
#include "move.h"      /* moves as values, for speed; moves as steps, for a pointer */
#include "search.h"    /* minimax and the engine */
#include "tree.h"      /* variations, comments and glyphs */

#endif
