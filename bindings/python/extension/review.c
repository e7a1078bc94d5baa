/* What damoku.review wraps. It runs on a thread of its own, and the caller's thread watches it. */
#include <stdatomic.h>

#include "module.h"

struct reviewer {
    PyObject ob_base;
    atomic_bool is_cancelled;
    atomic_int done;
    atomic_int total;
};

static bool note_progress(int done, int total, void *context)
{
    struct reviewer *self = context;
    atomic_store(&self->total, total);
    atomic_store(&self->done, done);
    return true;
}

static bool is_cancelled(void *context)
{
    return atomic_load(&((struct reviewer *)context)->is_cancelled);
}

static PyObject *verdict_new(const struct state *state, const dmk_review *review, int ply)
{
    dmk_error error;
    dmk_verdict verdict = {.size = sizeof verdict};
    dmk_moves *line = NULL;
    if (dmk_review_verdict(review, ply, &verdict, &line, &error) != DMK_OK) {
        return raise_error(state, &error);
    }
    return Py_BuildValue("ssdzzN", verdict.label, verdict.best, verdict.white_chances, verdict.kind,
                         verdict.reason[0] != '\0' ? verdict.reason : NULL, texts_take(line));
}

static PyObject *findings_new(const struct state *state, const dmk_review *review)
{
    PyObject *verdicts = PyList_New(0);
    for (int ply = 1; verdicts != NULL && ply <= dmk_review_plies(review); ply++) {
        list_take(&verdicts, verdict_new(state, review, ply));
    }
    dmk_error error;
    char *text = NULL;
    dmk_game *annotated = NULL;
    if (verdicts == NULL || dmk_review_write(review, &text, &error) != DMK_OK ||
        dmk_review_game(review, &annotated, &error) != DMK_OK) {
        dmk_text_free(text);
        Py_XDECREF(verdicts);
        return verdicts != NULL ? raise_error(state, &error) : NULL;
    }
    return Py_BuildValue("ddiNNN", dmk_review_accuracy(review, DMK_WHITE),
                         dmk_review_accuracy(review, DMK_BLACK), dmk_review_turning_point(review),
                         verdicts, text_take(text), game_new(state, annotated));
}

static PyObject *run(PyObject *self, PyObject *arguments)
{
    const struct state *state = PyType_GetModuleState(Py_TYPE(self));
    dmk_review_options options = {.size = sizeof options,
                                  .progress = note_progress,
                                  .context = self,
                                  .is_cancelled = is_cancelled};
    PyObject *given = NULL;
    long long nodes = 0;
    dmk_game *game = PyArg_ParseTuple(arguments, "OLi", &given, &nodes, &options.threads)
                         ? game_snapshot(state, given)
                         : NULL;
    if (game == NULL) {
        return NULL;
    }
    options.nodes = (uint64_t)nodes;
    dmk_error error;
    dmk_review *review = NULL;
    PyThreadState *thread = PyEval_SaveThread();
    const dmk_status status = dmk_review_new(game, &options, &review, &error);
    PyEval_RestoreThread(thread);
    PyObject *findings =
        status == DMK_OK ? findings_new(state, review) : raise_error(state, &error);
    dmk_review_free(review);
    dmk_game_free(game);
    return findings;
}

static PyObject *cancel(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    atomic_store(&((struct reviewer *)self)->is_cancelled, true);
    return Py_NewRef(Py_None);
}

static PyObject *progress(PyObject *object, PyObject *Py_UNUSED(nothing))
{
    struct reviewer *self = (struct reviewer *)object;
    const int done = atomic_load(&self->done);
    return Py_BuildValue("ii", done, atomic_load(&self->total));
}

static PyMethodDef methods[] = {
    {"run", run, METH_VARARGS, NULL},
    {"cancel", cancel, METH_NOARGS, NULL},
    {"progress", progress, METH_NOARGS, NULL},
    {0},
};

static PyType_Slot slots[] = {{Py_tp_dealloc, object_free}, {Py_tp_methods, methods}, {0}};

PyType_Spec reviewer_spec = {"damoku._core.Reviewer", sizeof(struct reviewer), 0,
                             Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
