/* What a Board and a Game both tell about their position. */
#include "module.h"

static dmk_board *own_board(PyObject *self)
{
    if (Py_TYPE(self) != state_of(self)->board_type) {
        PyErr_SetString(
            PyExc_AttributeError,
            "only moves change a game: edit game.board.copy(), and make a Game of that");
        return NULL;
    }
    return board_edit(self);
}

static PyObject *get_name(PyObject *self, void *Py_UNUSED(closure))
{
    return text_new(dmk_board_game(board_of(self)));
}

static PyObject *get_options(PyObject *self, void *Py_UNUSED(closure))
{
    char text[TEXT_BYTES];
    dmk_board_options(board_of(self), text, sizeof text);
    return text_new(text);
}

static PyObject *get_position(PyObject *self, void *Py_UNUSED(closure))
{
    char text[TEXT_BYTES];
    dmk_board_write(board_of(self), text, sizeof text);
    return text_new(text);
}

static int set_position(PyObject *self, PyObject *value, void *Py_UNUSED(closure))
{
    dmk_error error;
    dmk_board *board = own_board(self);
    const char *text = board != NULL ? text_read(value, "a position") : NULL;
    return text != NULL ? zero_or_error(state_of(self), dmk_board_read(board, text, &error), &error)
                        : -1;
}

static PyObject *get_turn(PyObject *self, void *Py_UNUSED(closure))
{
    return Py_NewRef(state_of(self)->colours[dmk_board_turn(board_of(self))]);
}

static int set_turn(PyObject *self, PyObject *value, void *Py_UNUSED(closure))
{
    dmk_error error;
    dmk_colour colour = DMK_NOBODY;
    dmk_board *board = own_board(self);
    if (board == NULL || !colour_read(state_of(self), value, &colour)) {
        return -1;
    }
    return zero_or_error(state_of(self), dmk_board_set_turn(board, colour, &error), &error);
}

static PyObject *get_language(PyObject *self, void *Py_UNUSED(closure))
{
    return text_new(dmk_language_code(dmk_board_language(board_of(self))));
}

static int set_language(PyObject *self, PyObject *value, void *Py_UNUSED(closure))
{
    const dmk_language *language = NULL;
    if (!language_read(state_of(self), value, &language)) {
        return -1;
    }
    if (Py_TYPE(self) == state_of(self)->game_type) {
        dmk_game_set_language(game_of(self), language);
    } else {
        dmk_board_set_language(((struct board *)self)->own, language);
    }
    return 0;
}

static PyObject *get_key(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromUnsignedLongLong(dmk_board_key(board_of(self)));
}

static PyObject *get_in_check(PyObject *self, void *Py_UNUSED(closure))
{
    return PyBool_FromLong(dmk_board_in_check(board_of(self), dmk_board_turn(board_of(self))));
}

static PyObject *get_cells(PyObject *self, void *Py_UNUSED(closure))
{
    const dmk_board *board = board_of(self);
    const int count = dmk_board_rows(board) * dmk_board_columns(board);
    char letters[MOST_CELLS];
    for (int cell = 0; cell < count; cell++) {
        letters[cell] = (char)dmk_board_get(board, cell);
    }
    return PyUnicode_DecodeASCII(letters, count, NULL);
}

PyGetSetDef position_properties[] = {
    {"name", get_name, NULL, "The name of its game, such as 'chess'.", NULL},
    {"_options", get_options, NULL, NULL, NULL},
    {"position", get_position, set_position,
     "The position as text: FEN in chess, PDN FEN in draughts, rows such as 'x2/1o1/3 b' with "
     "stones.",
     NULL},
    {"turn", get_turn, set_turn, "'white' or 'black': the colour of the next piece to move.", NULL},
    {"language", get_language, set_language,
     "The language of its errors, hints and piece letters, such as 'de'.", NULL},
    {"key", get_key, NULL,
     "A number that is equal for a repetition, on every machine and in every release.", NULL},
    {"in_check", get_in_check, NULL, "Whether the king of the side to move is attacked.", NULL},
    {"cells", get_cells, NULL,
     "A letter for each cell, row by row from the top left. '.' is empty, and ' ' is not played "
     "on.",
     NULL},
    {0},
};

static PyObject *evaluate(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    const bool is_game = Py_TYPE(self) == state_of(self)->game_type;
    return PyLong_FromLong(is_game ? dmk_game_evaluate(game_of(self))
                                   : dmk_board_evaluate(board_of(self)));
}

PyMethodDef position_methods[] = {
    {"evaluate", evaluate, METH_NOARGS,
     "evaluate($self, /)\n--\n\n"
     "The engine's guess, with no search, from White's view. A pawn or a man is about 100.\n"
     "A Game that is over gives 30000, 0 or -30000."},
    {0},
};

PyObject *position_diagram(PyObject *holder)
{
    char text[TEXT_BYTES];
    const size_t length = dmk_board_diagram(board_of(holder), text, sizeof text);
    text[length - 1] = '\0'; /* print() brings its own newline */
    return text_new(text);
}
