/* Ending a Game by a claim or by a declaration. */
#include "module.h"

static PyObject *claim_draw(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    dmk_error error;
    return none_or_error(state_of(self), dmk_game_claim_draw(game_of(self), &error), &error);
}

static PyObject *declare(PyObject *self, PyObject *arguments, PyObject *keywords)
{
    static const char *const names[] = {"ending", "winner", NULL};
    const char *ending = NULL;
    PyObject *given = Py_None;
    dmk_colour winner = DMK_NOBODY;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "s|O:declare", (char **)names, &ending,
                                     &given) ||
        (given != Py_None && !colour_read(state_of(self), given, &winner))) {
        return NULL;
    }
    dmk_error error;
    return none_or_error(state_of(self), dmk_game_declare(game_of(self), winner, ending, &error),
                         &error);
}

static PyObject *can_win(PyObject *self, PyObject *object)
{
    dmk_colour colour = DMK_NOBODY;
    return colour_read(state_of(self), object, &colour)
               ? PyBool_FromLong(dmk_game_can_win(game_of(self), colour))
               : NULL;
}

PyMethodDef ending_methods[] = {
    {"claim_draw", claim_draw, METH_NOARGS,
     "claim_draw($self, /)\n--\n\nEnds the game by the draw that is claimable."},
    {"declare", WITH_KEYWORDS(declare),
     "declare($self, /, ending, winner=None)\n--\n\n"
     "Ends the game by 'resignation', 'timeout', 'forfeit', 'agreement' or 'adjudication'."},
    {"can_win", can_win, METH_O,
     "can_win($self, colour, /)\n--\n\n"
     "Whether that colour could still win. If not, its opponent draws by running out of time."},
    {0},
};
