/* What damoku.Batch wraps. The arrays are the caller's, and it checks only their sizes. */
#include "watch.h"

struct batch {
    PyObject ob_base;
    const struct state *state;
    dmk_batch *own;
    dmk_shape shape;
    int count;
    bool is_busy;
};

static bool open_batch(struct batch *self, const dmk_start *start, int threads)
{
    dmk_error error;
    dmk_game *first = NULL;
    dmk_status status = dmk_batch_new(start, self->count, threads, &self->own, &error);
    status = status == DMK_OK ? dmk_batch_game(self->own, 0, &first, &error) : status;
    const bool is_open = zero_or_error(self->state, status, &error) == 0 &&
                         shape_read(self->state, first, &self->shape);
    dmk_game_free(first);
    return is_open;
}

/* Batch(count, threads, (name, position), **options) */
static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    struct batch *self = (struct batch *)PyType_GenericAlloc(type, 0);
    if (self == NULL) {
        return NULL;
    }
    self->state = PyType_GetModuleState(type);
    int threads = 0;
    PyObject *game = NULL;
    dmk_start start;
    PyObject *options =
        PyArg_ParseTuple(arguments, "iiO!", &self->count, &threads, &PyTuple_Type, &game)
            ? start_read(self->state, game, keywords, &start)
            : NULL;
    if (options == NULL || !open_batch(self, &start, threads)) {
        Py_CLEAR(self);
    }
    Py_XDECREF(options);
    return (PyObject *)self;
}

static void destroy(PyObject *self)
{
    dmk_batch_free(((struct batch *)self)->own);
    object_free(self);
}

enum { ACTIONS, OBSERVATIONS, MASKS, SEATS, REWARDS, DONE, ARRAY_COUNT };

enum task { TASK_SAMPLE, TASK_RESET, TASK_STEP };

static dmk_status perform(dmk_batch *batch, enum task task, const Py_buffer *views,
                          dmk_error *error)
{
    const dmk_arrays arrays = {sizeof arrays,    views[OBSERVATIONS].buf, views[MASKS].buf,
                               views[SEATS].buf, views[REWARDS].buf,      views[DONE].buf};
    if (task == TASK_SAMPLE) {
        return dmk_batch_sample(batch, views[ACTIONS].buf, error);
    }
    return task == TASK_RESET ? dmk_batch_reset(batch, &arrays, error)
                              : dmk_batch_step(batch, views[ACTIONS].buf, &arrays, error);
}

static bool view_read(const struct batch *self, PyObject *array, int index, bool is_written,
                      Py_buffer *view)
{
    const dmk_shape shape = self->shape;
    const int alignment = index == ACTIONS ? sizeof(int64_t) : index == REWARDS ? sizeof(float) : 1;
    const int items = index == OBSERVATIONS ? shape.planes * shape.rows * shape.columns
                      : index == MASKS      ? shape.actions
                                            : 1;
    if (PyObject_GetBuffer(array, view, is_written ? PyBUF_WRITABLE : PyBUF_SIMPLE) != 0) {
        return false;
    }
    return (view->len == (int64_t)self->count * items * alignment &&
            (uintptr_t)view->buf % (uintptr_t)alignment == 0) ||
           raise_bad_argument(self->state, "an array does not fit the batch") != NULL;
}

/* The arguments are the arrays from `first` to `last`. */
static PyObject *run(PyObject *object, PyObject *arguments, enum task task, int first, int last)
{
    struct batch *self = (struct batch *)object;
    Py_buffer views[ARRAY_COUNT] = {0};
    bool is_ready = true;
    for (int i = first; is_ready && i <= last; i++) {
        PyObject *array = PyTuple_GetItem(arguments, i - first);
        is_ready = array != NULL &&
                   view_read(self, array, i, i != ACTIONS || task == TASK_SAMPLE, &views[i]);
    }
    PyObject *result = NULL;
    if (is_ready && mark_busy(&self->is_busy, "batch")) {
        dmk_error error;
        PyThreadState *thread = PyEval_SaveThread();
        const dmk_status status = perform(self->own, task, views, &error);
        PyEval_RestoreThread(thread);
        self->is_busy = false;
        result = none_or_error(self->state, status, &error);
    }
    for (int i = first; i <= last; i++) {
        PyBuffer_Release(&views[i]);
    }
    return result;
}

static PyObject *sample(PyObject *self, PyObject *arguments)
{
    return run(self, arguments, TASK_SAMPLE, ACTIONS, ACTIONS);
}

static PyObject *reset(PyObject *self, PyObject *arguments)
{
    return run(self, arguments, TASK_RESET, OBSERVATIONS, SEATS);
}

static PyObject *step(PyObject *self, PyObject *arguments)
{
    return run(self, arguments, TASK_STEP, ACTIONS, DONE);
}

static PyObject *game(PyObject *object, PyObject *argument)
{
    struct batch *self = (struct batch *)object;
    int index = 0;
    if (!PyArg_Parse(argument, "i", &index) || !mark_busy(&self->is_busy, "batch")) {
        return NULL;
    }
    dmk_error error;
    dmk_game *own = NULL;
    const dmk_status status = dmk_batch_game(self->own, index, &own, &error);
    self->is_busy = false;
    return status == DMK_OK ? game_new(self->state, own) : raise_error(self->state, &error);
}

static PyObject *shape(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    const dmk_shape own = ((struct batch *)self)->shape;
    return Py_BuildValue("(iii)i", own.planes, own.rows, own.columns, own.actions);
}

static PyMethodDef methods[] = {
    {"sample", sample, METH_VARARGS, NULL}, {"reset", reset, METH_VARARGS, NULL},
    {"step", step, METH_VARARGS, NULL},     {"game", game, METH_O, NULL},
    {"shape", shape, METH_NOARGS, NULL},    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_new, create}, {Py_tp_dealloc, destroy}, {Py_tp_methods, methods}, {0}};

PyType_Spec batch_spec = {"damoku._core.Batch", sizeof(struct batch), 0,
                          Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
