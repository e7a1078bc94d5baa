/* A Game's moves. A caller's own search lists, plays and undoes millions of them. */
#include "module.h"

enum { MOVES_ON_STACK = 512 };

static PyObject *list_of(PyObject *self, const dmk_move *values, int count)
{
    PyObject *list = count >= 0 ? PyList_New(count) : PyErr_NoMemory();
    for (int i = 0; list != NULL && i < count; i++) {
        PyObject *move = move_new(self, &values[i]);
        if (move == NULL || PyList_SetItem(list, i, move) != 0) {
            Py_CLEAR(list);
        }
    }
    return list;
}

static PyObject *legal_moves(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    dmk_move few[MOVES_ON_STACK];
    const int count = dmk_game_list(game_of(self), few, MOVES_ON_STACK);
    if (count <= MOVES_ON_STACK) {
        return list_of(self, few, count);
    }
    dmk_move *many = PyMem_New(dmk_move, (size_t)count);
    PyObject *list =
        list_of(self, many, many != NULL ? dmk_game_list(game_of(self), many, count) : -1);
    PyMem_Free(many);
    return list;
}

static PyObject *count_moves(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    const int count = dmk_game_list(game_of(self), NULL, 0);
    return count >= 0 ? PyLong_FromLong(count) : PyErr_NoMemory();
}

/* A Move of another position goes by its text, which may be legal here, or else names the rule. */
static PyObject *play(PyObject *self, PyObject *object)
{
    const dmk_move *value = move_value(self, object);
    if (value != NULL && dmk_game_make(game_of(self), value, NULL) == DMK_OK) {
        return Py_NewRef(Py_None);
    }
    dmk_error error;
    const char *text = move_text(self, object);
    return text != NULL
               ? none_or_error(state_of(self), dmk_game_play(game_of(self), text, &error), &error)
               : NULL;
}

static PyObject *undo(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    dmk_error error;
    return dmk_game_take_back(game_of(self), &error) == DMK_OK
               ? Py_NewRef(Py_None)
               : raise_error(state_of(self), &error);
}

static PyObject *played_moves(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    PyObject *list = PyList_New(0);
    dmk_move value;
    for (int ply = 1; list != NULL && dmk_game_move_at(game_of(self), ply, &value, NULL) == DMK_OK;
         ply++) {
        list_take(&list, move_new(self, &value));
    }
    return list;
}

static PyObject *parse_move(PyObject *self, PyObject *object)
{
    dmk_move value;
    return move_read(self, object, &value) ? move_new(self, &value) : NULL;
}

static PyObject *is_legal(PyObject *self, PyObject *object)
{
    dmk_move value;
    const char *text = move_text(self, object);
    return text != NULL
               ? PyBool_FromLong(dmk_game_read_move(game_of(self), text, &value, NULL) == DMK_OK)
               : NULL;
}

/* A Move that belongs to the present position or to an earlier one; else as `move_read`. */
static bool read_in_line(PyObject *self, PyObject *object, dmk_move *value)
{
    const dmk_move *own = move_value(self, object);
    if (own != NULL && dmk_game_move_steps(game_of(self), own, NULL, 0) >= 0) {
        *value = *own;
        return true;
    }
    return move_read(self, object, value);
}

static PyObject *notation(PyObject *self, PyObject *arguments, PyObject *keywords)
{
    static const char *const names[] = {"move", "style", NULL};
    PyObject *object = NULL;
    const char *style = "standard";
    dmk_notation chosen = DMK_STANDARD;
    dmk_move value;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "O|s:notation", (char **)names, &object,
                                     &style) ||
        !notation_read(state_of(self), style, &chosen) || !read_in_line(self, object, &value)) {
        return NULL;
    }
    char text[MOVE_BYTES];
    dmk_game_move_text(game_of(self), &value, chosen, text, sizeof text);
    return text_new(text);
}

static PyObject *captures(PyObject *self, PyObject *object)
{
    dmk_move value;
    int cells[MOST_CELLS];
    return read_in_line(self, object, &value)
               ? cell_names_new(board_of(self), cells,
                                dmk_game_move_captures(game_of(self), &value, cells, MOST_CELLS))
               : NULL;
}

static PyObject *steps(PyObject *self, PyObject *object)
{
    dmk_move value;
    int found[DMK_MOST_STEPS];
    return read_in_line(self, object, &value)
               ? step_names_new(board_of(self), found,
                                dmk_game_move_steps(game_of(self), &value, found, DMK_MOST_STEPS))
               : NULL;
}

PyMethodDef play_methods[] = {
    {"legal_moves", legal_moves, METH_NOARGS,
     "legal_moves($self, /)\n--\n\nA new list of the legal Moves. It is empty once the game is "
     "over."},
    {"count_moves", count_moves, METH_NOARGS,
     "count_moves($self, /)\n--\n\nHow many legal moves there are, without making them."},
    {"play", play, METH_O,
     "play($self, move, /)\n--\n\nPlays a Move, or a text in any notation. IllegalMove says why "
     "not."},
    {"undo", undo, METH_NOARGS,
     "undo($self, /)\n--\n\n"
     "Deletes the last move with its notes; or first a result that was claimed, declared or read.\n"
     "To step back and keep the move, use go_to(game.node.parent)."},
    {"played_moves", played_moves, METH_NOARGS,
     "played_moves($self, /)\n--\n\nThe Moves that led to the present position."},
    {"parse_move", parse_move, METH_O,
     "parse_move($self, text, /)\n--\n\nThe Move that play() would make of a text."},
    {"is_legal", is_legal, METH_O, "is_legal($self, move, /)\n--\n\nWhether play() would take it."},
    {"notation", WITH_KEYWORDS(notation),
     "notation($self, /, move, style='standard')\n--\n\n"
     "A legal or played move as 'standard' (Nf3), 'canonical' (g1f3), 'long' (Ng1-f3) or 'words'."},
    {"captures", captures, METH_O,
     "captures($self, move, /)\n--\n\nThe cells of the pieces that a legal or played move takes."},
    {"steps", steps, METH_O,
     "steps($self, move, /)\n--\n\n"
     "The cells and choices that enter a legal or played move, as ['e7', 'e8', 'queen']."},
    {0},
};
