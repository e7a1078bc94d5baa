/* Game: making one, and how it stands. */
#include "module.h"

PyObject *game_new(const struct state *state, dmk_game *own)
{
    struct game *self = PyObject_New(struct game, state->game_type);
    if (self == NULL) {
        dmk_game_free(own);
        return NULL;
    }
    self->holder.state = state;
    self->holder.board = dmk_game_board(own);
    self->own = own;
    return (PyObject *)self;
}

dmk_game *game_snapshot(const struct state *state, PyObject *object)
{
    dmk_game *copy = NULL;
    if (Py_TYPE(object) != state->game_type) {
        PyErr_Format(PyExc_TypeError, "a Game is needed, not %.80R", object);
    } else if (dmk_game_copy(game_of(object), &copy, NULL) != DMK_OK) {
        PyErr_NoMemory();
    }
    return copy;
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    const struct state *state = PyType_GetModuleState(type);
    const bool has_one = PyTuple_Size(arguments) == 1 && (!keywords || PyDict_Size(keywords) == 0);
    PyObject *only = has_one ? PyTuple_GetItem(arguments, 0) : Py_None;
    dmk_error error;
    dmk_game *own = NULL;
    dmk_status status = DMK_OK;
    if (Py_TYPE(only) == state->board_type) {
        status = dmk_game_from_board(board_of(only), &own, &error);
    } else {
        dmk_start start;
        PyObject *options = start_read(state, arguments, keywords, &start);
        if (options == NULL) {
            return NULL;
        }
        status = dmk_game_start(&start, &own, &error);
        Py_DECREF(options);
    }
    return status == DMK_OK ? game_new(state, own) : raise_error(state, &error);
}

static void destroy(PyObject *self)
{
    dmk_game_free(game_of(self));
    object_free(self);
}

static PyObject *copy(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    dmk_game *own = game_snapshot(state_of(self), self);
    return own != NULL ? game_new(state_of(self), own) : NULL;
}

static PyObject *seat_colour(PyObject *self, PyObject *object)
{
    int seat = 0;
    return number_read(object, &seat)
               ? Py_NewRef(state_of(self)->colours[dmk_game_seat_colour(game_of(self), seat)])
               : NULL;
}

static PyMethodDef methods[] = {
    {"copy", copy, METH_NOARGS,
     "copy($self, /)\n--\n\nA copy with the same tags, variations and present position."},
    {"seat_colour", seat_colour, METH_O,
     "seat_colour($self, seat, /)\n--\n\nThe colour that seat 0 or 1 has now."},
    {0},
};

static PyObject *get_board(PyObject *self, void *Py_UNUSED(closure))
{
    return board_copy(state_of(self), board_of(self), true);
}

static PyObject *get_first_position(PyObject *self, void *Py_UNUSED(closure))
{
    char text[TEXT_BYTES];
    dmk_game_first_position(game_of(self), text, sizeof text);
    return text_new(text);
}

static PyObject *get_ply(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromLong(dmk_game_ply(game_of(self)));
}

static PyObject *get_move_number(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromLong(dmk_game_move_number(game_of(self)));
}

static PyObject *get_seat(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromLong(dmk_game_seat(game_of(self)));
}

static PyObject *get_prompt(PyObject *self, void *Py_UNUSED(closure))
{
    char text[TEXT_BYTES];
    return text_new(dmk_game_prompt(game_of(self), text, sizeof text) > 0 ? text : NULL);
}

static PyObject *get_over(PyObject *self, void *Py_UNUSED(closure))
{
    return Py_NewRef(dmk_game_ending(game_of(self)) != NULL ? Py_True : Py_False);
}

static PyObject *get_winner(PyObject *self, void *Py_UNUSED(closure))
{
    return Py_NewRef(state_of(self)->colours[dmk_game_winner(game_of(self))]);
}

static PyObject *get_ending(PyObject *self, void *Py_UNUSED(closure))
{
    return text_new(dmk_game_ending(game_of(self)));
}

static PyObject *get_ending_text(PyObject *self, void *Py_UNUSED(closure))
{
    char text[TEXT_BYTES];
    return text_new(dmk_game_describe_ending(game_of(self), text, sizeof text) > 0 ? text : NULL);
}

static PyObject *get_claimable(PyObject *self, void *Py_UNUSED(closure))
{
    return text_new(dmk_game_claimable(game_of(self)));
}

static PyObject *get_root(PyObject *self, void *Py_UNUSED(closure))
{
    return node_new(self, DMK_ROOT);
}

static PyObject *get_node(PyObject *self, void *Py_UNUSED(closure))
{
    return node_new(self, dmk_game_node(game_of(self)));
}

static PyObject *get_last_node(PyObject *self, void *Py_UNUSED(closure))
{
    return node_new(self, dmk_game_last_node(game_of(self)));
}

static PyGetSetDef properties[] = {
    {"board", get_board, NULL,
     "The present position as a frozen Board, which later moves leave alone.", NULL},
    {"first_position", get_first_position, NULL,
     "Where the game began, as text. In minesweeper it gives the mines away.", NULL},
    {"ply", get_ply, NULL, "How many moves led to the present position.", NULL},
    {"move_number", get_move_number, NULL, "The number of the next move on a score sheet.", NULL},
    {"seat", get_seat, NULL,
     "Who acts next: seat 0 starts as White and seat 1 as Black. An opening rule may swap them.",
     NULL},
    {"prompt", get_prompt, NULL, "What to do now where the board does not tell, or None.", NULL},
    {"over", get_over, NULL, "Whether the game has ended.", NULL},
    {"winner", get_winner, NULL, "'white' or 'black'; None for a draw, and until the end.", NULL},
    {"ending", get_ending, NULL, "Why the game is over, such as 'checkmate'; or None.", NULL},
    {"ending_text", get_ending_text, NULL, "Such as 'White wins: checkmate'; or None.", NULL},
    {"claimable", get_claimable, NULL,
     "The draw that may be claimed, 'repetition' or 'fifty-moves'; or None.", NULL},
    {"root", get_root, NULL, "The Node of the first position.", NULL},
    {"node", get_node, NULL, "The Node at which the game stands.", NULL},
    {"last_node", get_last_node, NULL, "The Node at the end of the main line.", NULL},
    {0},
};

static Py_hash_t hash(PyObject *Py_UNUSED(self))
{
    PyErr_SetString(PyExc_TypeError,
                    "a game changes, so it has no hash: use game.board or game.key");
    return -1;
}

static PyType_Slot slots[] = {
    {Py_tp_doc,
     (void *)"Game(name, position=None, *, language=None, **options)\n--\n\n"
             "A game that is played by the rules, such as Game('chess') or\n"
             "Game('gomoku', size=19, opening='swap2'). Game(board) starts from a Board.\n\n"
             "Iterating gives the moves so far. Games are equal if they have the same start,\n"
             "main line and result, and the same moves led to where they stand."},
    {Py_tp_new, create},
    {Py_tp_dealloc, destroy},
    {Py_tp_hash, hash},
    {Py_tp_str, position_diagram},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};

PyType_Spec game_spec = {"damoku.Game", sizeof(struct game), 0, Py_TPFLAGS_DEFAULT, slots};
