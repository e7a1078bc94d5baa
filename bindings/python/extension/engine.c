/* What damoku.Engine wraps. */
#include <stdatomic.h>

#include "watch.h"

struct engine {
    PyObject ob_base;
    const struct state *state;
    dmk_engine *own;
    bool is_busy;

    /* Unlike `dmk_engine_stop`, this cannot come too late and end the next search. */
    atomic_bool must_stop;

    /* Of the running search. */
    struct watch watch;
    dmk_game *game;
    dmk_notation notation;
    PyObject *on_progress;
};

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    int threads = 0;
    int megabytes = 0;
    struct engine *self =
        PyArg_ParseTuple(arguments, "O&O&", number_read, &threads, number_read, &megabytes)
            ? (struct engine *)PyType_GenericAlloc(type, 0)
            : NULL;
    if (self == NULL) {
        return NULL;
    }
    dmk_error error;
    self->state = PyType_GetModuleState(type);
    if (dmk_engine_new(threads, megabytes, &self->own, &error) != DMK_OK) {
        raise_error(self->state, &error);
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void destroy(PyObject *self)
{
    dmk_engine_free(((struct engine *)self)->own);
    object_free(self);
}

static PyObject *line_new(const struct engine *self, int index)
{
    dmk_error error;
    dmk_result result = {.size = sizeof result};
    dmk_moves *moves = NULL;
    if (dmk_engine_line(self->own, index, self->notation, &result, &moves, &error) != DMK_OK) {
        return raise_error(self->state, &error);
    }
    return Py_BuildValue("siiiKN", result.best, result.score, result.mate, result.depth,
                         (unsigned long long)result.nodes, texts_take(moves));
}

static PyObject *lines_new(const struct engine *self)
{
    PyObject *lines = PyList_New(0);
    for (int i = 0; lines != NULL && i < dmk_engine_line_count(self->own); i++) {
        list_take(&lines, line_new(self, i));
    }
    return lines;
}

static bool progress(const dmk_result *so_far, void *context)
{
    struct engine *self = context;
    if (so_far == NULL) {
        watch_tick(&self->watch);
    } else if (self->on_progress != Py_None && !self->watch.has_failed) {
        watch_take_gil(&self->watch);
        Py_XDECREF(PyObject_CallFunction(self->on_progress, "(N)", lines_new(self)));
        watch_release_gil(&self->watch);
    }
    return !self->watch.has_failed && !atomic_load(&self->must_stop);
}

/* If this succeeds, the GIL is gone until `end`. */
static bool begin(struct engine *self, PyObject *game, PyObject *on_progress, dmk_notation notation)
{
    if (!mark_busy(&self->is_busy, "engine")) {
        return false;
    }
    atomic_store(&self->must_stop, false);
    self->on_progress = on_progress;
    self->notation = notation;
    self->game = game_snapshot(self->state, game);
    if (self->game != NULL && watch_begin(&self->watch)) {
        return true;
    }
    dmk_game_free(self->game);
    self->is_busy = false;
    return false;
}

static bool end(struct engine *self, dmk_status status, const dmk_error *error)
{
    dmk_game_free(self->game);
    const bool succeeded = watch_end(&self->watch);
    self->is_busy = false;
    return succeeded && zero_or_error(self->state, status, error) == 0;
}

static PyObject *search(PyObject *object, PyObject *arguments)
{
    struct engine *self = (struct engine *)object;
    dmk_search options = {.size = sizeof options, .progress = progress, .context = self};
    PyObject *game = NULL;
    PyObject *on_progress = NULL;
    long long nodes = 0;
    long long milliseconds = 0;
    unsigned long long seed = 0;
    const char *style = NULL;
    dmk_notation notation = DMK_CANONICAL;
    if (!PyArg_ParseTuple(arguments, "OiiLLKisO", &game, &options.level, &options.depth, &nodes,
                          &milliseconds, &seed, &options.lines, &style, &on_progress) ||
        !notation_read(self->state, style, &notation) ||
        !begin(self, game, on_progress, notation)) {
        return NULL;
    }
    options.nodes = (uint64_t)nodes;
    options.milliseconds = milliseconds;
    options.seed = seed;
    dmk_error error;
    dmk_result result = {.size = sizeof result};
    const dmk_status status =
        dmk_engine_search(self->own, self->game, &options, &result, NULL, &error);
    if (!end(self, status, &error)) {
        return NULL;
    }
    /* Making the lines may run Python's collector, and with it anything. */
    self->is_busy = true;
    PyObject *lines = lines_new(self);
    self->is_busy = false;
    return lines;
}

static bool begin_question(struct engine *self, PyObject *arguments, PyObject **game,
                           dmk_question *question)
{
    long long nodes = 0;
    if (!PyArg_ParseTuple(arguments, "OL", game, &nodes)) {
        return false;
    }
    *question = (dmk_question){sizeof *question, (uint64_t)nodes, progress, self};
    return begin(self, *game, Py_None, DMK_CANONICAL);
}

static PyObject *hint(PyObject *object, PyObject *arguments)
{
    struct engine *self = (struct engine *)object;
    PyObject *game = NULL;
    dmk_question question;
    dmk_hint found = {.size = sizeof found};
    dmk_error error;
    if (!begin_question(self, arguments, &game, &question) ||
        !end(self, dmk_engine_hint(self->own, self->game, &question, &found, &error), &error)) {
        return NULL;
    }
    return Py_BuildValue("sssszN", found.best, found.idea, found.piece, found.text, found.kind,
                         cell_names_new(board_of(game), found.cells, found.cell_count));
}

static PyObject *threat(PyObject *object, PyObject *arguments)
{
    struct engine *self = (struct engine *)object;
    PyObject *game = NULL;
    dmk_question question;
    dmk_threat found = {.size = sizeof found};
    dmk_error error;
    if (!begin_question(self, arguments, &game, &question) ||
        !end(self, dmk_engine_threat(self->own, self->game, &question, &found, &error), &error)) {
        return NULL;
    }
    return Py_BuildValue("zsz", found.move[0] != '\0' ? found.move : NULL, found.text, found.kind);
}

static PyObject *forget(PyObject *object, PyObject *Py_UNUSED(nothing))
{
    struct engine *self = (struct engine *)object;
    if (!mark_busy(&self->is_busy, "engine")) {
        return NULL;
    }
    dmk_engine_forget(self->own);
    self->is_busy = false;
    return Py_NewRef(Py_None);
}

static PyObject *stop(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    atomic_store(&((struct engine *)self)->must_stop, true);
    return Py_NewRef(Py_None);
}

static PyMethodDef methods[] = {
    {"search", search, METH_VARARGS, NULL}, {"hint", hint, METH_VARARGS, NULL},
    {"threat", threat, METH_VARARGS, NULL}, {"forget", forget, METH_NOARGS, NULL},
    {"stop", stop, METH_NOARGS, NULL},      {0},
};

static PyType_Slot slots[] = {
    {Py_tp_new, create}, {Py_tp_dealloc, destroy}, {Py_tp_methods, methods}, {0}};

PyType_Spec engine_spec = {"damoku._core.Engine", sizeof(struct engine), 0,
                           Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
