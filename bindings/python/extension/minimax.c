/* The textbook search, with an evaluation in Python or with the game's own. */
#include <math.h>

#include "watch.h"

struct search {
    struct watch watch;
    const struct state *state;
    PyObject *evaluate;
};

/* Beyond anything that the search tells apart. */
enum { HUGE_SCORE = 1000000 };

/* To round 0.4 would make nonsense of an evaluation that counts in pawns. */
static int score_read(PyObject *object)
{
    const double score = PyFloat_AsDouble(object);
    if (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_TypeError)) {
        return 0;
    }
    if (PyErr_Occurred() || score != floor(score)) {
        PyErr_Clear();
        PyErr_Format(
            PyExc_TypeError,
            "an evaluation must return a whole number, with about 100 for a pawn, not %.80R",
            object);
        return 0;
    }
    return (int)fmax(fmin(score, HUGE_SCORE), -HUGE_SCORE);
}

static int call_evaluation(const dmk_board *board, void *context)
{
    struct search *search = context;
    if (search->watch.has_failed) {
        return 0;
    }
    PyObject *copy = board_copy(search->state, board, true);
    PyObject *value =
        copy != NULL ? PyObject_CallFunctionObjArgs(search->evaluate, copy, NULL) : NULL;
    const int score = value != NULL ? score_read(value) : 0;
    Py_XDECREF(copy);
    Py_XDECREF(value);
    search->watch.has_failed = PyErr_Occurred() != NULL;
    return score;
}

static bool tick(const dmk_result *Py_UNUSED(so_far), void *context)
{
    struct search *search = context;
    if (search->evaluate == Py_None) {
        return watch_tick(&search->watch);
    }
    search->watch.has_failed = search->watch.has_failed || PyErr_CheckSignals() != 0;
    return !search->watch.has_failed;
}

static PyObject *run(struct search *search, const dmk_game *game, const dmk_minimax *options)
{
    dmk_error error;
    dmk_result result = {.size = sizeof result};
    if (!watch_begin(&search->watch)) {
        return NULL;
    }
    /* An evaluation in Python would want the GIL back at every leaf. */
    if (options->evaluate != NULL) {
        watch_take_gil(&search->watch);
    }
    const dmk_status status = dmk_game_minimax(game, options, &result, &error);
    if (options->evaluate != NULL) {
        watch_release_gil(&search->watch);
    }
    if (!watch_end(&search->watch)) {
        return NULL;
    }
    return status == DMK_OK ? Py_BuildValue("siiiK", result.best, result.score, result.mate,
                                            result.depth, (unsigned long long)result.nodes)
                            : raise_error(search->state, &error);
}

static PyObject *minimax(PyObject *module, PyObject *arguments)
{
    struct search search = {.state = PyModule_GetState(module)};
    dmk_minimax options = {.size = sizeof options, .context = &search, .progress = tick};
    PyObject *given = NULL;
    int prunes = 0;
    if (!PyArg_ParseTuple(arguments, "OO&Op", &given, number_read, &options.depth, &search.evaluate,
                          &prunes)) {
        return NULL;
    }
    options.alpha_beta = prunes;
    options.evaluate = search.evaluate != Py_None ? call_evaluation : NULL;
    dmk_game *game = game_snapshot(search.state, given);
    PyObject *result = game != NULL ? run(&search, game, &options) : NULL;
    dmk_game_free(game);
    return result;
}

PyMethodDef minimax_functions[] = {{"minimax", minimax, METH_VARARGS, NULL}, {0}};
