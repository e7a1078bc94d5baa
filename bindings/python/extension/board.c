/* Board: making one, and getting and setting its cells. */
#include "module.h"

PyObject *board_new(const struct state *state, dmk_board *own, bool is_frozen)
{
    struct board *self = PyObject_New(struct board, state->board_type);
    if (self == NULL) {
        dmk_board_free(own);
        return NULL;
    }
    self->holder.state = state;
    self->holder.board = own;
    self->own = own;
    self->is_frozen = is_frozen;
    return (PyObject *)self;
}

PyObject *board_copy(const struct state *state, const dmk_board *board, bool is_frozen)
{
    dmk_board *copy = NULL;
    return dmk_board_copy(board, &copy, NULL) == DMK_OK ? board_new(state, copy, is_frozen)
                                                        : PyErr_NoMemory();
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    const struct state *state = PyType_GetModuleState(type);
    dmk_start start;
    PyObject *options = start_read(state, arguments, keywords, &start);
    if (options == NULL) {
        return NULL;
    }
    dmk_error error;
    dmk_board *own = NULL;
    const dmk_status status = dmk_board_start(&start, &own, &error);
    Py_DECREF(options);
    return status == DMK_OK ? board_new(state, own, false) : raise_error(state, &error);
}

static void destroy(PyObject *self)
{
    dmk_board_free(((struct board *)self)->own);
    object_free(self);
}

dmk_board *board_edit(PyObject *board)
{
    const struct board *self = (struct board *)board;
    if (self->is_frozen) {
        PyErr_SetString(PyExc_TypeError, "this board is frozen: edit its copy()");
        return NULL;
    }
    return self->own;
}

static PyObject *get_piece(PyObject *self, PyObject *key)
{
    int cell = DMK_NO_CELL;
    if (!cell_key_read(self, key, &cell)) {
        return NULL;
    }
    const int piece = dmk_board_get(board_of(self), cell);
    return piece == DMK_EMPTY || piece == DMK_OFF_BOARD ? Py_NewRef(Py_None)
                                                        : PyUnicode_FromOrdinal(piece);
}

static int set_piece(PyObject *self, PyObject *key, PyObject *value)
{
    int cell = DMK_NO_CELL;
    dmk_board *board = board_edit(self);
    if (board == NULL || !cell_key_read(self, key, &cell)) {
        return -1;
    }
    const char *letter = value == NULL || value == Py_None ? "." : text_read(value, "a piece");
    if (letter == NULL) {
        return -1;
    }
    if (strlen(letter) != 1) {
        raise_bad_argument(state_of(self), "a piece is one letter, not %.80R", value);
        return -1;
    }
    dmk_error error;
    return zero_or_error(state_of(self), dmk_board_set(board, cell, letter[0], &error), &error);
}

static PyObject *iterate(PyObject *self)
{
    const dmk_board *board = board_of(self);
    const int count = dmk_board_rows(board) * dmk_board_columns(board);
    PyObject *names = PyList_New(0);
    for (int cell = 0; names != NULL && cell < count; cell++) {
        if (dmk_board_get(board, cell) != DMK_OFF_BOARD) {
            list_take(&names, cell_name_new(board, cell));
        }
    }
    PyObject *iterator = names != NULL ? PyObject_GetIter(names) : NULL;
    Py_XDECREF(names);
    return iterator;
}

static PyObject *compare(PyObject *self, PyObject *other, int operation)
{
    if (Py_TYPE(other) != Py_TYPE(self) || (operation != Py_EQ && operation != Py_NE)) {
        return Py_NewRef(Py_NotImplemented);
    }
    const dmk_board *a = board_of(self);
    const dmk_board *b = board_of(other);
    const bool is_equal =
        dmk_board_key(a) == dmk_board_key(b) && strcmp(dmk_board_game(a), dmk_board_game(b)) == 0;
    return PyBool_FromLong(is_equal == (operation == Py_EQ));
}

static Py_hash_t hash(PyObject *self)
{
    if (!((struct board *)self)->is_frozen) {
        PyErr_SetString(PyExc_TypeError,
                        "a board that can be edited has no hash: use board.frozen() or board.key");
        return -1;
    }
    return (Py_hash_t)(dmk_board_key(board_of(self)) & PY_SSIZE_T_MAX);
}

static PyObject *clear(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    dmk_error error;
    dmk_board *board = board_edit(self);
    return board != NULL ? none_or_error(state_of(self), dmk_board_clear(board, &error), &error)
                         : NULL;
}

static PyObject *reset(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    dmk_board *board = board_edit(self);
    if (board == NULL) {
        return NULL;
    }
    dmk_board_reset(board);
    return Py_NewRef(Py_None);
}

static PyObject *copy(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    return board_copy(state_of(self), board_of(self), false);
}

static PyObject *frozen(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    return board_copy(state_of(self), board_of(self), true);
}

static PyMethodDef methods[] = {
    {"clear", clear, METH_NOARGS, "clear($self, /)\n--\n\nTakes every piece off."},
    {"reset", reset, METH_NOARGS, "reset($self, /)\n--\n\nBrings back the starting position."},
    {"copy", copy, METH_NOARGS, "copy($self, /)\n--\n\nA copy that can be edited."},
    {"frozen", frozen, METH_NOARGS,
     "frozen($self, /)\n--\n\nA copy that cannot be edited, and so can be in a set or a dict."},
    {0},
};

static PyObject *get_rows(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromLong(dmk_board_rows(board_of(self)));
}

static PyObject *get_columns(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromLong(dmk_board_columns(board_of(self)));
}

static PyObject *get_is_frozen(PyObject *self, void *Py_UNUSED(closure))
{
    return PyBool_FromLong(((struct board *)self)->is_frozen);
}

static PyGetSetDef properties[] = {
    {"rows", get_rows, NULL, "How many rows it has.", NULL},
    {"columns", get_columns, NULL, "How many columns it has.", NULL},
    {"is_frozen", get_is_frozen, NULL, "Whether it refuses to be edited, as a game's does.", NULL},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc,
     (void *)"Board(name, position=None, *, language=None, **options)\n--\n\n"
             "Any arrangement of pieces, playable or not.\n\n"
             "board['e4'] or board[row, column] is a piece's letter or None, and can be set.\n"
             "Iterating gives the names of the cells. Boards are equal if they would count as\n"
             "a repetition."},
    {Py_tp_new, create},
    {Py_tp_dealloc, destroy},
    {Py_mp_subscript, get_piece},
    {Py_mp_ass_subscript, set_piece},
    {Py_tp_iter, iterate},
    {Py_tp_richcompare, compare},
    {Py_tp_hash, hash},
    {Py_tp_str, position_diagram},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};

PyType_Spec board_spec = {"damoku.Board", sizeof(struct board), 0, Py_TPFLAGS_DEFAULT, slots};
