#include "watch.h"

/* Python limits its recursion by counting calls, and one of ours needs far more stack than most. */
enum { MOST_NESTED_SEARCHES = 6 };

static _Thread_local int nested_searches;

/* While other threads run, waiting for the GIL takes 5 ms. So it is asked for every 100 ms. */
enum { TICKS_BETWEEN_SIGNALS = 5 };

bool watch_begin(struct watch *watch)
{
    if (nested_searches == MOST_NESTED_SEARCHES) {
        PyErr_SetString(PyExc_RecursionError, "too many searches are running within each other");
        return false;
    }
    nested_searches++;
    *watch = (struct watch){.thread = PyEval_SaveThread()};
    return true;
}

bool watch_end(struct watch *watch)
{
    PyEval_RestoreThread(watch->thread);
    nested_searches--;
    return !watch->has_failed;
}

void watch_take_gil(struct watch *watch)
{
    PyEval_RestoreThread(watch->thread);
}

void watch_release_gil(struct watch *watch)
{
    watch->has_failed = PyErr_Occurred() != NULL;
    watch->thread = PyEval_SaveThread();
}

bool watch_tick(struct watch *watch)
{
    if (!watch->has_failed && ++watch->calls % TICKS_BETWEEN_SIGNALS == 0) {
        watch_take_gil(watch);
        PyErr_CheckSignals();
        watch_release_gil(watch);
    }
    return !watch->has_failed;
}

bool mark_busy(bool *is_busy, const char *what)
{
    if (*is_busy) {
        PyErr_Format(PyExc_RuntimeError, "this %s is busy: it does one thing at a time", what);
        return false;
    }
    *is_busy = true;
    return true;
}
