/* Cells have numbers in C and names in Python; and what a Board tells about them. */
#include "module.h"

PyObject *cell_name_new(const dmk_board *board, int cell)
{
    char name[CELL_BYTES];
    return text_new(dmk_board_cell_name(board, cell, name, sizeof name) > 0 ? name : NULL);
}

PyObject *cell_names_new(const dmk_board *board, const int *cells, int count)
{
    PyObject *names = count >= 0 ? PyList_New(0) : PyErr_NoMemory();
    for (int i = 0; names != NULL && i < count; i++) {
        list_take(&names, cell_name_new(board, cells[i]));
    }
    return names;
}

bool cell_key_read(PyObject *holder, PyObject *object, int *cell)
{
    if (PyTuple_Check(object)) {
        int row = 0;
        int column = 0;
        if (!PyArg_ParseTuple(object, "O&O&;a cell's place is (row, column)", number_read, &row,
                              number_read, &column)) {
            return false;
        }
        *cell = dmk_board_cell_at(board_of(holder), row, column);
    } else {
        const char *name = text_read(object, "a cell that is not (row, column)");
        if (name == NULL) {
            return false;
        }
        *cell = dmk_board_cell_named(board_of(holder), name);
    }
    return *cell != DMK_NO_CELL ||
           raise_bad_argument(state_of(holder), "this board has no cell %.80R", object) != NULL;
}

/* None stands for a new stone, which comes from nowhere. */
static bool origin_read(PyObject *self, PyObject *object, int *cell)
{
    *cell = DMK_NO_CELL;
    return object == Py_None || cell_key_read(self, object, cell);
}

static PyObject *name_of(PyObject *self, PyObject *arguments)
{
    int cell = DMK_NO_CELL;
    return cell_key_read(self, arguments, &cell) ? cell_name_new(board_of(self), cell) : NULL;
}

static PyObject *place_of(PyObject *self, PyObject *object)
{
    int cell = DMK_NO_CELL;
    return cell_key_read(self, object, &cell)
               ? Py_BuildValue("ii", dmk_board_cell_row(board_of(self), cell),
                               dmk_board_cell_column(board_of(self), cell))
               : NULL;
}

static PyObject *owner(PyObject *self, PyObject *object)
{
    int cell = DMK_NO_CELL;
    return cell_key_read(self, object, &cell)
               ? Py_NewRef(state_of(self)->colours[dmk_board_owner(board_of(self), cell)])
               : NULL;
}

static bool add_piece(PyObject *pieces, const dmk_board *board, int cell)
{
    PyObject *name = cell_name_new(board, cell);
    PyObject *letter = PyUnicode_FromOrdinal(dmk_board_get(board, cell));
    const bool added = name != NULL && letter != NULL && PyDict_SetItem(pieces, name, letter) == 0;
    Py_XDECREF(name);
    Py_XDECREF(letter);
    return added;
}

static PyObject *pieces(PyObject *self, PyObject *arguments, PyObject *keywords)
{
    static const char *const names[] = {"colour", NULL};
    PyObject *given = Py_None;
    dmk_colour colour = DMK_NOBODY;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "|O:pieces", (char **)names, &given) ||
        (given != Py_None && !colour_read(state_of(self), given, &colour))) {
        return NULL;
    }
    const dmk_board *board = board_of(self);
    const int count = dmk_board_rows(board) * dmk_board_columns(board);
    PyObject *found = PyDict_New();
    for (int cell = 0; found != NULL && cell < count; cell++) {
        const int piece = dmk_board_get(board, cell);
        const bool is_wanted = piece != DMK_EMPTY && piece != DMK_OFF_BOARD &&
                               (colour == DMK_NOBODY || dmk_board_owner(board, cell) == colour);
        if (is_wanted && !add_piece(found, board, cell)) {
            Py_CLEAR(found);
        }
    }
    return found;
}

static PyObject *king(PyObject *self, PyObject *object)
{
    dmk_colour colour = DMK_NOBODY;
    return colour_read(state_of(self), object, &colour)
               ? cell_name_new(board_of(self), dmk_board_king(board_of(self), colour))
               : NULL;
}

static PyObject *king_in_check(PyObject *self, PyObject *object)
{
    dmk_colour colour = DMK_NOBODY;
    return colour_read(state_of(self), object, &colour)
               ? PyBool_FromLong(dmk_board_in_check(board_of(self), colour))
               : NULL;
}

static PyObject *attackers(PyObject *self, PyObject *arguments)
{
    PyObject *target = NULL;
    PyObject *side = NULL;
    int cell = DMK_NO_CELL;
    dmk_colour colour = DMK_NOBODY;
    if (!PyArg_UnpackTuple(arguments, "attackers", 2, 2, &target, &side) ||
        !cell_key_read(self, target, &cell) || !colour_read(state_of(self), side, &colour)) {
        return NULL;
    }
    int cells[MOST_CELLS];
    const dmk_board *board = board_of(self);
    return cell_names_new(board, cells,
                          dmk_board_attackers(board, cell, colour, cells, MOST_CELLS));
}

static PyObject *targets(PyObject *self, PyObject *origin)
{
    int from = DMK_NO_CELL;
    int cells[MOST_CELLS];
    const dmk_board *board = board_of(self);
    return origin_read(self, origin, &from)
               ? cell_names_new(board, cells, dmk_board_targets(board, from, cells, MOST_CELLS))
               : NULL;
}

static PyObject *ask(PyObject *self, PyObject *arguments, const char *name,
                     bool (*question)(const dmk_board *board, int from, int to))
{
    PyObject *origin = NULL;
    PyObject *target = NULL;
    int from = DMK_NO_CELL;
    int to = DMK_NO_CELL;
    return PyArg_UnpackTuple(arguments, name, 2, 2, &origin, &target) &&
                   origin_read(self, origin, &from) && cell_key_read(self, target, &to)
               ? PyBool_FromLong(question(board_of(self), from, to))
               : NULL;
}

static PyObject *can_enter(PyObject *self, PyObject *arguments)
{
    return ask(self, arguments, "can_enter", dmk_board_can_enter);
}

static PyObject *can_capture(PyObject *self, PyObject *arguments)
{
    return ask(self, arguments, "can_capture", dmk_board_can_capture);
}

PyMethodDef cell_methods[] = {
    {"cell_at", name_of, METH_VARARGS,
     "cell_at($self, row, column, /)\n--\n\nThe name of a cell. Both count from 0 at the top "
     "left."},
    {"place_of", place_of, METH_O, "place_of($self, cell, /)\n--\n\nA cell's row and column."},
    {"owner", owner, METH_O, "owner($self, cell, /)\n--\n\nThe colour of a cell's piece, or None."},
    {"pieces", WITH_KEYWORDS(pieces),
     "pieces($self, /, colour=None)\n--\n\n"
     "A dict from cells to letters, of one colour's pieces or of all."},
    {"king", king, METH_O, "king($self, colour, /)\n--\n\nThe cell of a chess king, or None."},
    {"king_in_check", king_in_check, METH_O,
     "king_in_check($self, colour, /)\n--\n\nWhether that king is attacked, whoever is to move."},
    {"attackers", attackers, METH_VARARGS,
     "attackers($self, cell, colour, /)\n--\n\n"
     "The cells of a colour's chess pieces that attack a cell."},
    {"targets", targets, METH_O,
     "targets($self, origin, /)\n--\n\nThe cells that can_enter() allows."},
    {"can_enter", can_enter, METH_VARARGS,
     "can_enter($self, origin, target, /)\n--\n\n"
     "Whether the piece on origin could move to target if it were its turn.\n"
     "With None for origin, whether the side to move may put a stone there."},
    {"can_capture", can_capture, METH_VARARGS,
     "can_capture($self, origin, target, /)\n--\n\n"
     "Whether the piece on origin could take the one on target if it were its turn."},
    {0},
};
