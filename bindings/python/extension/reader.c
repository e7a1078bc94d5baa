/* What damoku.read wraps. */
#include "module.h"

struct reader {
    PyObject ob_base;
    const struct state *state;
    dmk_reader *own;
};

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    const struct state *state = PyType_GetModuleState(type);
    dmk_reading reading = {.size = sizeof reading};
    PyObject *language = NULL;
    if (!PyArg_ParseTuple(arguments, "zszzyO", &reading.game, &reading.options, &reading.encoding,
                          &reading.letters, &reading.file_name, &language) ||
        !language_read(state, language, &reading.language)) {
        return NULL;
    }
    struct reader *self = (struct reader *)PyType_GenericAlloc(type, 0);
    if (self == NULL) {
        return NULL;
    }
    dmk_error error;
    self->state = state;
    if (dmk_reader_open(&reading, &self->own, &error) != DMK_OK) {
        raise_error(state, &error);
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void destroy(PyObject *self)
{
    dmk_reader_free(((struct reader *)self)->own);
    object_free(self);
}

/* No bytes are the end of the file. */
static PyObject *feed(PyObject *object, PyObject *argument)
{
    const struct reader *self = (struct reader *)object;
    Py_buffer bytes;
    if (PyObject_GetBuffer(argument, &bytes, PyBUF_SIMPLE) != 0) {
        return NULL;
    }
    dmk_error error;
    dmk_status status = DMK_OK;
    if (bytes.len > 0) {
        status = dmk_reader_feed(self->own, bytes.buf, (size_t)bytes.len, &error);
    } else {
        dmk_reader_end(self->own);
    }
    PyBuffer_Release(&bytes);
    return none_or_error(self->state, status, &error);
}

/* A Game; or whether there may be more, once it has been fed. */
static PyObject *next(PyObject *object, PyObject *Py_UNUSED(nothing))
{
    const struct reader *self = (struct reader *)object;
    dmk_error error;
    dmk_game *game = NULL;
    const dmk_status status = dmk_reader_next(self->own, &game, &error);
    if (status != DMK_OK && status != DMK_NEEDS_INPUT) {
        return raise_error(self->state, &error);
    }
    return game != NULL ? game_new(self->state, game) : PyBool_FromLong(status == DMK_NEEDS_INPUT);
}

static PyObject *warning(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    dmk_error found;
    return dmk_reader_warning(((struct reader *)self)->own, &found)
               ? Py_BuildValue("NL", text_new(found.message), (long long)found.line)
               : Py_NewRef(Py_None);
}

static PyMethodDef methods[] = {
    {"feed", feed, METH_O, NULL},
    {"next", next, METH_NOARGS, NULL},
    {"warning", warning, METH_NOARGS, NULL},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_new, create}, {Py_tp_dealloc, destroy}, {Py_tp_methods, methods}, {0}};

PyType_Spec reader_spec = {"damoku._core.Reader", sizeof(struct reader), 0,
                           Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
