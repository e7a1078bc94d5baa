/* A game's tags, and writing it. */
#include "module.h"

static PyObject *tag_names(PyObject *module, PyObject *arguments)
{
    const struct state *state = PyModule_GetState(module);
    PyObject *game = NULL;
    PyObject *names =
        PyArg_ParseTuple(arguments, "O!", state->game_type, &game) ? PyList_New(0) : NULL;
    for (int i = 0; names != NULL && dmk_game_tag_name(game_of(game), i) != NULL; i++) {
        list_take(&names, text_new(dmk_game_tag_name(game_of(game), i)));
    }
    return names;
}

static PyObject *get_tag(PyObject *module, PyObject *arguments)
{
    const struct state *state = PyModule_GetState(module);
    PyObject *game = NULL;
    const char *name = NULL;
    return PyArg_ParseTuple(arguments, "O!s", state->game_type, &game, &name)
               ? text_new(dmk_game_tag(game_of(game), name))
               : NULL;
}

/* None removes it. */
static PyObject *set_tag(PyObject *module, PyObject *arguments)
{
    const struct state *state = PyModule_GetState(module);
    PyObject *game = NULL;
    const char *name = NULL;
    const char *value = NULL;
    int must_agree = 0;
    if (!PyArg_ParseTuple(arguments, "O!szp", state->game_type, &game, &name, &value,
                          &must_agree)) {
        return NULL;
    }
    dmk_error error;
    dmk_status status = DMK_OK;
    if (value == NULL) {
        dmk_game_remove_tag(game_of(game), name);
    } else {
        status = must_agree ? dmk_game_check_tag(game_of(game), name, value, &error) : DMK_OK;
        status = status == DMK_OK ? dmk_game_set_tag(game_of(game), name, value, &error) : status;
    }
    return none_or_error(state, status, &error);
}

/* The text, and a line for each thing that the format left out. */
static PyObject *write_game(PyObject *module, PyObject *arguments)
{
    const struct state *state = PyModule_GetState(module);
    PyObject *game = NULL;
    const char *format = NULL;
    if (!PyArg_ParseTuple(arguments, "O!z", state->game_type, &game, &format)) {
        return NULL;
    }
    dmk_error error;
    char *text = NULL;
    char *warnings = NULL;
    return dmk_game_write_as(game_of(game), format, &text, &warnings, &error) == DMK_OK
               ? Py_BuildValue("NN", text_take(text), text_take(warnings))
               : raise_error(state, &error);
}

static PyObject *format_of_file(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const char *name = NULL;
    return PyArg_ParseTuple(arguments, "y", &name) ? text_new(dmk_format_of_file(name)) : NULL;
}

PyMethodDef file_functions[] = {
    {"tag_names", tag_names, METH_VARARGS, NULL},
    {"get_tag", get_tag, METH_VARARGS, NULL},
    {"set_tag", set_tag, METH_VARARGS, NULL},
    {"write", write_game, METH_VARARGS, NULL},
    {"format_of_file", format_of_file, METH_VARARGS, NULL},
    {0},
};
