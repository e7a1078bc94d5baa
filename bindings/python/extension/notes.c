/* A Node's comments, glyphs and clock. A setter reads its value before it looks for the node, since
 * reading may run Python that removes it. */
#include "node.h"

static PyObject *get_text(PyObject *node, dmk_place place)
{
    int id = DMK_NO_NODE;
    return node_id(node, &id) ? text_new(dmk_node_comment(game_in(node), id, place)) : NULL;
}

static int set_text(PyObject *node, dmk_place place, PyObject *value)
{
    dmk_error error;
    int id = DMK_NO_NODE;
    const char *text = value != NULL ? text_read(value, "a comment") : "";
    if (text == NULL || !node_id(node, &id)) {
        return -1;
    }
    return zero_or_error(state_in(node),
                         dmk_node_set_comment(game_in(node), id, place, text, &error), &error);
}

PyObject *note_get_comment(PyObject *node, void *Py_UNUSED(closure))
{
    return get_text(node, DMK_AFTER);
}

int note_set_comment(PyObject *node, PyObject *value, void *Py_UNUSED(closure))
{
    return set_text(node, DMK_AFTER, value);
}

PyObject *note_get_introduction(PyObject *node, void *Py_UNUSED(closure))
{
    return get_text(node, DMK_BEFORE);
}

int note_set_introduction(PyObject *node, PyObject *value, void *Py_UNUSED(closure))
{
    return set_text(node, DMK_BEFORE, value);
}

PyObject *note_get_glyphs(PyObject *node, void *Py_UNUSED(closure))
{
    int id = DMK_NO_NODE;
    PyObject *list = node_id(node, &id) ? PyList_New(0) : NULL;
    int glyphs[DMK_MOST_GLYPHS];
    const int count = dmk_node_glyphs(game_in(node), id, glyphs, DMK_MOST_GLYPHS);
    for (int i = 0; list != NULL && i < count; i++) {
        list_take(&list, PyLong_FromLong(glyphs[i]));
    }
    PyObject *tuple = list != NULL ? PyList_AsTuple(list) : NULL;
    Py_XDECREF(list);
    return tuple;
}

int note_set_glyphs(PyObject *node, PyObject *value, void *Py_UNUSED(closure))
{
    PyObject *given = value != NULL ? PySequence_Tuple(value) : PyTuple_New(0);
    /* One too many is enough to be refused. */
    int glyphs[DMK_MOST_GLYPHS + 1];
    int count = 0;
    bool is_read = given != NULL;
    for (; is_read && count < PyTuple_Size(given) && count <= DMK_MOST_GLYPHS; count++) {
        is_read = number_read(PyTuple_GetItem(given, count), &glyphs[count]);
    }
    Py_XDECREF(given);
    dmk_error error;
    int id = DMK_NO_NODE;
    if (!is_read || !node_id(node, &id)) {
        return -1;
    }
    return zero_or_error(state_in(node),
                         dmk_node_set_glyphs(game_in(node), id, glyphs, count, &error), &error);
}

PyObject *note_get_clock(PyObject *node, void *Py_UNUSED(closure))
{
    int id = DMK_NO_NODE;
    if (!node_id(node, &id)) {
        return NULL;
    }
    const int64_t milliseconds = dmk_node_clock(game_in(node), id);
    return milliseconds >= 0 ? PyLong_FromLongLong(milliseconds) : Py_NewRef(Py_None);
}

int note_set_clock(PyObject *node, PyObject *value, void *Py_UNUSED(closure))
{
    long long milliseconds = -1;
    int id = DMK_NO_NODE;
    if ((value != NULL && value != Py_None && !PyArg_Parse(value, "L", &milliseconds)) ||
        !node_id(node, &id)) {
        return -1;
    }
    dmk_error error;
    return zero_or_error(state_in(node),
                         dmk_node_set_clock(game_in(node), id, milliseconds, &error), &error);
}
