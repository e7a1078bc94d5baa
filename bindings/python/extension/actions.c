/* One Game as a network sees it. */
#include "module.h"

bool shape_read(const struct state *state, const dmk_game *game, dmk_shape *shape)
{
    dmk_error error;
    shape->size = sizeof *shape;
    return zero_or_error(state, dmk_game_shape(game, shape, &error), &error) == 0;
}

/* The planes, rows and columns, and two bytearrays: the observation and the mask. */
static PyObject *observe(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    dmk_shape shape;
    if (!shape_read(state_of(self), game_of(self), &shape)) {
        return NULL;
    }
    PyObject *planes =
        PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)shape.planes * shape.rows * shape.columns);
    PyObject *mask = PyByteArray_FromStringAndSize(NULL, shape.actions);
    PyObject *result = NULL;
    if (planes != NULL && mask != NULL) {
        dmk_error error;
        result =
            dmk_game_observe(game_of(self), (uint8_t *)PyByteArray_AsString(planes),
                             (uint8_t *)PyByteArray_AsString(mask), &error) == DMK_OK
                ? Py_BuildValue("(iii)OO", shape.planes, shape.rows, shape.columns, planes, mask)
                : raise_error(state_of(self), &error);
    }
    Py_XDECREF(planes);
    Py_XDECREF(mask);
    return result;
}

static PyObject *action_of(PyObject *self, PyObject *object)
{
    dmk_error error;
    dmk_move value;
    int action = 0;
    if (!move_read(self, object, &value)) {
        return NULL;
    }
    return dmk_game_action_of(game_of(self), &value, &action, &error) == DMK_OK
               ? PyLong_FromLong(action)
               : raise_error(state_of(self), &error);
}

static PyObject *move_of(PyObject *self, PyObject *object)
{
    dmk_error error;
    dmk_move value;
    int action = 0;
    if (!number_read(object, &action)) {
        return NULL;
    }
    return dmk_game_move_of(game_of(self), action, &value, &error) == DMK_OK
               ? move_new(self, &value)
               : raise_error(state_of(self), &error);
}

PyMethodDef action_methods[] = {
    {"_observe", observe, METH_NOARGS, NULL},
    {"action_of", action_of, METH_O,
     "action_of($self, move, /)\n--\n\nThe number that a Batch has for a legal move."},
    {"move_of", move_of, METH_O, "move_of($self, action, /)\n--\n\nThe Move of a legal action."},
    {0},
};
