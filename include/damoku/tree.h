/* A game's moves form a tree. The root stands for the first position, and every other node for a
 * move and the position after it. A node's first child continues its line, and that child's
 * siblings are the variations. The game stands at one node, whose position is the present one.
 *
 * Playing a move adds a last child and goes there, and undoing it removes that child again. So a
 * program may try moves anywhere in a tree without changing it.
 *
 * A node is a number, which stays the same until the node is removed and may then be used again. A
 * function that is given no node of this game fails with DMK_BAD_ARGUMENT, or answers as for one
 * that has nothing. */
#ifndef DAMOKU_TREE_H
#define DAMOKU_TREE_H

#include "move.h"

DMK_BEGIN

enum { DMK_NO_NODE = -1, DMK_ROOT = 0 };

/* Where the game stands, and where its main line ends. */
DMK_API int dmk_game_node(const dmk_game *game);
DMK_API int dmk_game_last_node(const dmk_game *game);

DMK_API dmk_status dmk_game_go_to(dmk_game *game, int node, dmk_error *error);

/* Goes to the child with this move. If there is none it adds one, as `dmk_game_make` does. */
DMK_API dmk_status dmk_game_follow(dmk_game *game, const dmk_move *move, dmk_error *error);

/* Tells a node from one that had its number before, for whoever keeps nodes. 0 for no node. */
DMK_API uint32_t dmk_node_serial(const dmk_game *game, int node);

/* How many moves lead to it. */
DMK_API int dmk_node_ply(const dmk_game *game, int node);

/* Each may give DMK_NO_NODE. */
DMK_API int dmk_node_parent(const dmk_game *game, int node);
DMK_API int dmk_node_first_child(const dmk_game *game, int node);
DMK_API int dmk_node_next_sibling(const dmk_game *game, int node);

/* The move of a node other than the root, and its text. Both are quickest on the line that
 * leads to the present position. A file may hold a null move, whose text is "--". */
DMK_API dmk_status dmk_node_move(const dmk_game *game, int node, dmk_move *move, dmk_error *error);
DMK_API size_t dmk_node_text(const dmk_game *game, int node, dmk_notation notation, char *out,
                             size_t size);

/* Makes a node other than the root its parent's first child; or removes it with all that follows,
 * after going to its parent if the game stands there. If either changes the main line, a result
 * that was declared or read goes with it. */
DMK_API dmk_status dmk_node_promote(dmk_game *game, int node, dmk_error *error);
DMK_API dmk_status dmk_node_remove(dmk_game *game, int node, dmk_error *error);

/* ---- Notes ----------------------------------------------------------------------------------- */

/* A comment on the whole game comes after the root. One before a move introduces a variation. */
typedef enum dmk_place { DMK_BEFORE = 0, DMK_AFTER = 1 } dmk_place;

/* "" if there is none. The string lasts until the game next changes. */
DMK_API const char *dmk_node_comment(const dmk_game *game, int node, dmk_place place);

/* Replaces it. Nothing comes before the root. Fails with DMK_TOO_LARGE for over 1,000,000 bytes. */
DMK_API dmk_status dmk_node_set_comment(dmk_game *game, int node, dmk_place place, const char *text,
                                        dmk_error *error);

/* Annotation glyphs, as PGN numbers them from 0 to 255: 1 is "!", 2 is "?". Setting replaces them
 * all, and fails with DMK_TOO_LARGE for more than DMK_MOST_GLYPHS. */
enum { DMK_MOST_GLYPHS = 11 };
DMK_API int dmk_node_glyphs(const dmk_game *game, int node, int *glyphs, int capacity);
DMK_API dmk_status dmk_node_set_glyphs(dmk_game *game, int node, const int *glyphs, int count,
                                       dmk_error *error);

/* The milliseconds that the mover had left after the move, or -1 if that is not known. */
DMK_API int64_t dmk_node_clock(const dmk_game *game, int node);
DMK_API dmk_status dmk_node_set_clock(dmk_game *game, int node, int64_t milliseconds,
                                      dmk_error *error);

DMK_END

#endif
