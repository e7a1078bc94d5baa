/* damoku._core: libdamoku's public API for Python, within the limited API of Python 3.11.
 *
 * Only what must be fast or must be safe is here; ../damoku has the rest. No misuse may crash, so:
 * - An object gets its handle when it is made, and keeps it. No type can be subclassed.
 * - Work that lets go of the GIL, or calls Python, runs on its own copy of the game, and marks the
 *   engine or the batch as busy. */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <damoku/damoku.h>
#include <string.h>

/* It is never freed, so an object may point to it for as long as it likes. */
struct state {
    PyTypeObject *board_type;
    PyTypeObject *game_type;
    PyTypeObject *move_type;
    PyTypeObject *node_type;
    PyObject *make_error;
    PyObject *colours[DMK_NOBODY + 1];
};

/* What a Board and a Game begin with, so that they can share properties. */
struct holder {
    PyObject ob_base;
    const struct state *state;
    const dmk_board *board;
};

struct board {
    struct holder holder;
    dmk_board *own;
    bool is_frozen;
};

struct game {
    struct holder holder;
    dmk_game *own;
};

struct move {
    PyObject ob_base;
    dmk_move value; /* zeroed if it was made from a text */
    PyObject *name; /* NULL until it is needed */
};

static inline const struct state *state_of(PyObject *holder)
{
    return ((struct holder *)holder)->state;
}

static inline const dmk_board *board_of(PyObject *holder)
{
    return ((struct holder *)holder)->board;
}

static inline dmk_game *game_of(PyObject *game)
{
    return ((struct game *)game)->own;
}

/* NULL for anything but a Move. */
static inline const dmk_move *move_value(PyObject *game, PyObject *object)
{
    return Py_TYPE(object) == state_of(game)->move_type ? &((struct move *)object)->value : NULL;
}

enum { MOST_CELLS = DMK_FIRST_CHOICE };

/* For a position, a diagram in ASCII or a list of options. */
enum { TEXT_BYTES = 8192 };

/* For the name of a cell, and for a move in any notation. */
enum { CELL_BYTES = 8, MOVE_BYTES = 1024 };

/* A function that returns an object gives NULL after it has raised an exception, and one that
 * returns a bool gives false. */

/* values.c */

PyObject *raise_error(const struct state *state, const dmk_error *error);
PyObject *raise_bad_argument(const struct state *state, const char *format, ...);
PyObject *none_or_error(const struct state *state, dmk_status status, const dmk_error *error);
int zero_or_error(const struct state *state, dmk_status status, const dmk_error *error);

/* NULL becomes None. */
PyObject *text_new(const char *text);

/* Each releases what it is given. */
PyObject *text_take(char *text);
PyObject *texts_take(dmk_moves *moves);

/* Hands `item`, which may be NULL, to the list; or releases the list and sets it to NULL. */
void list_take(PyObject **list, PyObject *item);

/* The text lasts as long as the object. */
const char *text_read(PyObject *object, const char *what);

/* Fills an int, also for "O&". One too large becomes the largest, for libdamoku to refuse. */
int number_read(PyObject *object, void *number);

bool colour_read(const struct state *state, PyObject *object, dmk_colour *colour);
bool language_read(const struct state *state, PyObject *object, const dmk_language **language);
bool notation_read(const struct state *state, const char *name, dmk_notation *notation);

/* Fills `start` from a game's name, a position and keywords. The caller releases the object that it
 * returns, which holds the text of the options. */
PyObject *start_read(const struct state *state, PyObject *arguments, PyObject *keywords,
                     dmk_start *start);

/* What ends every type's `tp_dealloc`. */
void object_free(PyObject *object);

/* A function with keywords, as a method table wants it. */
#define WITH_KEYWORDS(function)                                                                    \
    (PyCFunction)(void (*)(void))(function), METH_VARARGS | METH_KEYWORDS

/* Boards and cells */

/* It takes the board over. */
PyObject *board_new(const struct state *state, dmk_board *own, bool is_frozen);
PyObject *board_copy(const struct state *state, const dmk_board *board, bool is_frozen);

/* NULL if it is frozen. */
dmk_board *board_edit(PyObject *board);

PyObject *position_diagram(PyObject *holder);

PyObject *cell_name_new(const dmk_board *board, int cell);
PyObject *cell_names_new(const dmk_board *board, const int *cells, int count);
PyObject *step_names_new(const dmk_board *board, const int *steps, int count);
bool cell_key_read(PyObject *holder, PyObject *object, int *cell);

/* Games, moves and nodes */

/* It takes the game over. */
PyObject *game_new(const struct state *state, dmk_game *own);

/* A copy of an argument that must be a Game, for the caller to free. */
dmk_game *game_snapshot(const struct state *state, PyObject *object);

/* For a move of the game's present position, or of one that led to it. */
PyObject *move_new(PyObject *game, const dmk_move *value);

PyObject *move_of_text(PyTypeObject *type, const char *text);

/* Of a Move or a text. It lasts as long as the object. */
const char *move_text(PyObject *game, PyObject *object);

/* Reads a Move or a text as a legal move of the present position. */
bool move_read(PyObject *game, PyObject *object, dmk_move *value);

PyObject *node_new(PyObject *game, int id);

bool shape_read(const struct state *state, const dmk_game *game, dmk_shape *shape);

/* What each file adds to the module. */

extern PyType_Spec batch_spec, board_spec, engine_spec, game_spec, move_spec, node_spec,
    reader_spec, reviewer_spec;
extern PyGetSetDef position_properties[];
extern PyMethodDef position_methods[], cell_methods[], play_methods[], step_methods[],
    ending_methods[], tree_methods[], action_methods[];
extern PyMethodDef catalogue_functions[], file_functions[], diagram_functions[],
    minimax_functions[];
