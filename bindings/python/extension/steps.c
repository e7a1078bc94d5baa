/* Entering a move as steps, each the name of a cell or the code of a choice. */
#include "module.h"

/* NULL past the last. */
static const char *choice_code(const dmk_board *board, int index)
{
    dmk_choice_info choice = {.size = sizeof choice};
    return dmk_about_choice(dmk_board_game(board), index, NULL, &choice, NULL) == DMK_OK
               ? choice.code
               : NULL;
}

PyObject *step_names_new(const dmk_board *board, const int *steps, int count)
{
    PyObject *names = PyList_New(0);
    for (int i = 0; names != NULL && i < count; i++) {
        list_take(&names, steps[i] < DMK_FIRST_CHOICE
                              ? cell_name_new(board, steps[i])
                              : text_new(choice_code(board, steps[i] - DMK_FIRST_CHOICE)));
    }
    return names;
}

static bool step_read(PyObject *game, PyObject *object, int *step)
{
    const char *code = NULL;
    for (int i = 0; PyUnicode_Check(object) && (code = choice_code(board_of(game), i)) != NULL;
         i++) {
        if (PyUnicode_CompareWithASCIIString(object, code) == 0) {
            *step = DMK_FIRST_CHOICE + i;
            return true;
        }
    }
    return cell_key_read(game, object, step);
}

static PyObject *next_steps(PyObject *self, PyObject *arguments)
{
    /* One too many is enough to be refused. */
    int steps[DMK_MOST_STEPS + 1];
    int count = 0;
    for (; count < PyTuple_Size(arguments) && count <= DMK_MOST_STEPS; count++) {
        if (!step_read(self, PyTuple_GetItem(arguments, count), &steps[count])) {
            return NULL;
        }
    }
    dmk_error error;
    dmk_next next = {.size = sizeof next};
    if (dmk_game_next_steps(game_of(self), steps, count, &next, &error) != DMK_OK) {
        return raise_error(state_of(self), &error);
    }
    PyObject *move = next.is_complete ? move_new(self, &next.move) : Py_NewRef(Py_None);
    return move != NULL
               ? Py_BuildValue("NN", step_names_new(board_of(self), next.steps, next.count), move)
               : NULL;
}

PyMethodDef step_methods[] = {
    {"next_steps", next_steps, METH_VARARGS,
     "next_steps($self, /, *steps)\n--\n\n"
     "For a board of your own: the steps that may follow these, and the Move if they make one.\n"
     "IllegalMove says why no move starts so."},
    {0},
};
