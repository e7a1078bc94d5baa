/* A board holds any arrangement of pieces, playable or not: one without kings will do.
 *
 * A cell is `row * columns + column`, from 0 at the top left, with White at the bottom.
 *
 * A piece is a letter. Chess has KQRBNP for White and kqrbnp for Black. Draughts has w and b for
 * men, and W and B for kings. Gomoku and tic-tac-toe have x for Black and o for White. Minesweeper
 * shows # for a covered cell, F for a flag, 1 to 8, and * for a mine once the game is over. */
#ifndef DAMOKU_BOARD_H
#define DAMOKU_BOARD_H

#include "basics.h"

DMK_BEGIN

typedef struct dmk_board dmk_board;

/* Makes a board in the starting position of `game`. `options` may be NULL, or pairs such as
 * "size=19 opening=swap2", named as the program's flags are; "seed=N" fixes what chance decides.
 * Fails with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_board_new(const char *game, const char *options, dmk_board **board,
                                 dmk_error *error);

typedef struct dmk_start {
    size_t size;
    const char *game;
    const char *options;  /* may be NULL */
    const char *position; /* as for `dmk_board_read`; NULL is the usual start */
    const dmk_language *language;
} dmk_start;

/* The same with a position and a language. Fails with DMK_BAD_POSITION too. */
DMK_API dmk_status dmk_board_start(const dmk_start *start, dmk_board **board, dmk_error *error);

DMK_API dmk_status dmk_board_copy(const dmk_board *board, dmk_board **copy, dmk_error *error);
DMK_API void dmk_board_free(dmk_board *board);

/* The name of its game. The string lasts for ever. */
DMK_API const char *dmk_board_game(const dmk_board *board);

/* The options that it was made with, or that its file shows, where they are not the usual ones. */
DMK_API size_t dmk_board_options(const dmk_board *board, char *out, size_t size);

DMK_API const dmk_language *dmk_board_language(const dmk_board *board);
DMK_API void dmk_board_set_language(dmk_board *board, const dmk_language *language);

DMK_API int dmk_board_rows(const dmk_board *board);
DMK_API int dmk_board_columns(const dmk_board *board);

/* The cell at a place, or of a name such as "e4" or "32". DMK_NO_CELL outside the grid. */
DMK_API int dmk_board_cell_at(const dmk_board *board, int row, int column);
DMK_API int dmk_board_cell_named(const dmk_board *board, const char *name);

/* The place of a cell, or -1 outside the grid. */
DMK_API int dmk_board_cell_row(const dmk_board *board, int cell);
DMK_API int dmk_board_cell_column(const dmk_board *board, int cell);

/* The name of a cell, which 8 bytes hold. It is empty outside the grid. */
DMK_API size_t dmk_board_cell_name(const dmk_board *board, int cell, char *out, size_t size);

/* The piece on a cell, DMK_EMPTY or DMK_OFF_BOARD. */
DMK_API int dmk_board_get(const dmk_board *board, int cell);

/* The colour of the piece on a cell, or DMK_NOBODY. */
DMK_API dmk_colour dmk_board_owner(const dmk_board *board, int cell);

/* The first cell after `cell` that holds a piece of `colour`, or DMK_NO_CELL. To list them all,
 * start from DMK_NO_CELL. */
DMK_API int dmk_board_next_piece(const dmk_board *board, dmk_colour colour, int cell);

DMK_API dmk_colour dmk_board_turn(const dmk_board *board);

/* Puts a piece or DMK_EMPTY on a cell, empties the board, or gives a colour the move. These fail
 * with DMK_BAD_ARGUMENT, and in minesweeper with DMK_UNSUPPORTED. */
DMK_API dmk_status dmk_board_set(dmk_board *board, int cell, int piece, dmk_error *error);
DMK_API dmk_status dmk_board_clear(dmk_board *board, dmk_error *error);
DMK_API dmk_status dmk_board_set_turn(dmk_board *board, dmk_colour colour, dmk_error *error);

/* Brings back the starting position under the options that the board was made with. */
DMK_API void dmk_board_reset(dmk_board *board);

/* The position as text: FEN in chess, PDN FEN in draughts, rows such as "x2/1o1/3 b" in gomoku and
 * tic-tac-toe. Reading accepts any arrangement, and fails with DMK_BAD_POSITION. */
DMK_API dmk_status dmk_board_read(dmk_board *board, const char *text, dmk_error *error);
DMK_API size_t dmk_board_write(const dmk_board *board, char *out, size_t size);

/* A diagram in ASCII, with coordinates. */
DMK_API size_t dmk_board_diagram(const dmk_board *board, char *out, size_t size);

/* Equal for boards that count as a repetition, on every machine and in every release. */
DMK_API uint64_t dmk_board_key(const dmk_board *board);

/* A static evaluation from White's view, where a pawn or a man is worth about 100. */
DMK_API int dmk_board_evaluate(const dmk_board *board);

/* Whether the piece on `from` has a move that ends on `to`, and whether it has one that captures a
 * piece on `to`, as if it were its turn. With DMK_NO_CELL for `from`, the first asks whether the
 * side to move may put a new stone there. Both say false if memory runs out. */
DMK_API bool dmk_board_can_enter(const dmk_board *board, int from, int to);
DMK_API bool dmk_board_can_capture(const dmk_board *board, int from, int to);

/* The cells that `dmk_board_can_enter` allows, in order; or -1 if memory runs out. */
DMK_API int dmk_board_targets(const dmk_board *board, int from, int *cells, int capacity);

/* Chess only: the cell of a colour's king or DMK_NO_CELL, whether it is attacked, and the cells of
 * a colour's pieces that attack `cell`. Other games have no king, no check and no attackers. */
DMK_API int dmk_board_king(const dmk_board *board, dmk_colour colour);
DMK_API bool dmk_board_in_check(const dmk_board *board, dmk_colour colour);
DMK_API int dmk_board_attackers(const dmk_board *board, int cell, dmk_colour colour, int *cells,
                                int capacity);

DMK_END

#endif
