/* Moving about in a Game's tree. */
#include "node.h"

static PyObject *go_to(PyObject *game, PyObject *object)
{
    dmk_error error;
    int id = DMK_NO_NODE;
    return node_read(game, object, &id)
               ? none_or_error(state_of(game), dmk_game_go_to(game_of(game), id, &error), &error)
               : NULL;
}

static PyObject *follow(PyObject *game, PyObject *object)
{
    dmk_error error;
    dmk_move value;
    const dmk_move *own = move_value(game, object);
    if (own == NULL || dmk_game_follow(game_of(game), own, NULL) != DMK_OK) {
        if (!move_read(game, object, &value)) {
            return NULL;
        }
        if (dmk_game_follow(game_of(game), &value, &error) != DMK_OK) {
            return raise_error(state_of(game), &error);
        }
    }
    return node_new(game, dmk_game_node(game_of(game)));
}

PyMethodDef tree_methods[] = {
    {"go_to", go_to, METH_O,
     "go_to($self, node, /)\n--\n\nMakes a Node's position the present one."},
    {"follow", follow, METH_O,
     "follow($self, move, /)\n--\n\n"
     "Goes to the child with this move, which it adds if there is none, and returns that Node."},
    {0},
};
