#include "module.h"

static PyObject *svg(PyObject *module, PyObject *arguments)
{
    const struct state *state = PyModule_GetState(module);
    dmk_diagram diagram = {.size = sizeof diagram};
    PyObject *holder = NULL;
    int flipped = 0;
    int bare = 0;
    int numbered = 0;
    int shows_last_move = 0;
    if (!PyArg_ParseTuple(arguments, "Oppppizzz", &holder, &flipped, &bare, &numbered,
                          &shows_last_move, &diagram.pixels, &diagram.caption, &diagram.arrows,
                          &diagram.marks)) {
        return NULL;
    }
    const bool is_game = Py_TYPE(holder) == state->game_type;
    if (!is_game && Py_TYPE(holder) != state->board_type) {
        return PyErr_Format(PyExc_TypeError, "a Board or a Game is needed, not %.80R", holder);
    }
    diagram.flipped = flipped;
    diagram.bare = bare;
    diagram.numbered = numbered;
    diagram.hide_last_move = !shows_last_move;
    dmk_error error;
    char *text = NULL;
    const dmk_status status = is_game ? dmk_game_svg(game_of(holder), &diagram, &text, &error)
                                      : dmk_board_svg(board_of(holder), &diagram, &text, &error);
    return status == DMK_OK ? text_take(text) : raise_error(state, &error);
}

PyMethodDef diagram_functions[] = {{"svg", svg, METH_VARARGS, NULL}, {0}};
