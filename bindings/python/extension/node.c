/* Node: a place in a Game's tree. */
#include "node.h"

PyObject *node_new(PyObject *game, int id)
{
    if (id == DMK_NO_NODE) {
        return Py_NewRef(Py_None);
    }
    struct node *self = PyObject_New(struct node, state_of(game)->node_type);
    if (self != NULL) {
        self->game = Py_NewRef(game);
        self->id = id;
        self->serial = dmk_node_serial(game_of(game), id);
    }
    return (PyObject *)self;
}

bool node_read(PyObject *game, PyObject *object, int *id)
{
    const struct node *node = (struct node *)object;
    if (Py_TYPE(object) != state_of(game)->node_type) {
        PyErr_Format(PyExc_TypeError, "a Node is needed, not %.80R", object);
        return false;
    }
    if (node->game != game) {
        return raise_bad_argument(state_of(game), "that node belongs to another game") != NULL;
    }
    *id = node->id;
    return dmk_node_serial(game_of(game), node->id) == node->serial ||
           raise_bad_argument(state_of(game), "that node's move was undone or removed") != NULL;
}

bool node_id(PyObject *node, int *id)
{
    return node_read(((struct node *)node)->game, node, id);
}

static void destroy(PyObject *self)
{
    Py_DECREF(((struct node *)self)->game);
    object_free(self);
}

static PyObject *get_game(PyObject *self, void *Py_UNUSED(closure))
{
    return Py_NewRef(((struct node *)self)->game);
}

static PyObject *get_parent(PyObject *self, void *Py_UNUSED(closure))
{
    int id = DMK_NO_NODE;
    return node_id(self, &id)
               ? node_new(((struct node *)self)->game, dmk_node_parent(game_in(self), id))
               : NULL;
}

static PyObject *get_next(PyObject *self, void *Py_UNUSED(closure))
{
    int id = DMK_NO_NODE;
    return node_id(self, &id)
               ? node_new(((struct node *)self)->game, dmk_node_first_child(game_in(self), id))
               : NULL;
}

static PyObject *get_children(PyObject *self, void *Py_UNUSED(closure))
{
    int id = DMK_NO_NODE;
    PyObject *list = node_id(self, &id) ? PyList_New(0) : NULL;
    for (int child = dmk_node_first_child(game_in(self), id); list != NULL && child != DMK_NO_NODE;
         child = dmk_node_next_sibling(game_in(self), child)) {
        list_take(&list, node_new(((struct node *)self)->game, child));
    }
    return list;
}

static PyObject *get_ply(PyObject *self, void *Py_UNUSED(closure))
{
    int id = DMK_NO_NODE;
    return node_id(self, &id) ? PyLong_FromLong(dmk_node_ply(game_in(self), id)) : NULL;
}

static PyObject *get_move(PyObject *self, void *Py_UNUSED(closure))
{
    int id = DMK_NO_NODE;
    if (!node_id(self, &id)) {
        return NULL;
    }
    char text[MOVE_BYTES];
    PyObject *move = dmk_node_text(game_in(self), id, DMK_CANONICAL, text, sizeof text) > 0
                         ? move_of_text(state_in(self)->move_type, text)
                         : Py_NewRef(Py_None);
    if (move != NULL && move != Py_None) {
        /* It only makes the Move faster to play. */
        (void)dmk_node_move(game_in(self), id, &((struct move *)move)->value, NULL);
    }
    return move;
}

static PyObject *notation(PyObject *self, PyObject *arguments, PyObject *keywords)
{
    static const char *const names[] = {"style", NULL};
    const char *style = "standard";
    dmk_notation chosen = DMK_STANDARD;
    int id = DMK_NO_NODE;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "|s:notation", (char **)names, &style) ||
        !notation_read(state_in(self), style, &chosen) || !node_id(self, &id)) {
        return NULL;
    }
    char text[MOVE_BYTES];
    dmk_node_text(game_in(self), id, chosen, text, sizeof text);
    return text_new(text);
}

static PyObject *reshape(PyObject *self, dmk_status (*change)(dmk_game *, int, dmk_error *))
{
    dmk_error error;
    int id = DMK_NO_NODE;
    return node_id(self, &id)
               ? none_or_error(state_in(self), change(game_in(self), id, &error), &error)
               : NULL;
}

static PyObject *promote(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    return reshape(self, dmk_node_promote);
}

static PyObject *remove_node(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    return reshape(self, dmk_node_remove);
}

static PyObject *represent(PyObject *self)
{
    char text[MOVE_BYTES];
    int id = DMK_NO_NODE;
    if (!node_id(self, &id)) {
        PyErr_Clear();
        return text_new("<Node that was removed>");
    }
    dmk_node_text(game_in(self), id, DMK_STANDARD, text, sizeof text);
    return PyUnicode_FromFormat("<Node %s>", id != DMK_ROOT ? text : "at the start");
}

static PyObject *compare(PyObject *self, PyObject *other, int operation)
{
    if (Py_TYPE(other) != Py_TYPE(self) || (operation != Py_EQ && operation != Py_NE)) {
        return Py_NewRef(Py_NotImplemented);
    }
    const struct node *a = (struct node *)self;
    const struct node *b = (struct node *)other;
    const bool is_equal = a->game == b->game && a->id == b->id && a->serial == b->serial;
    return PyBool_FromLong(is_equal == (operation == Py_EQ));
}

static Py_hash_t hash(PyObject *self)
{
    const struct node *node = (struct node *)self;
    return (Py_hash_t)(((uintptr_t)node->game + (uintptr_t)node->id) & PY_SSIZE_T_MAX);
}

static PyMethodDef methods[] = {
    {"notation", WITH_KEYWORDS(notation),
     "notation($self, /, style='standard')\n--\n\nIts move as Game.notation() writes it."},
    {"promote", promote, METH_NOARGS, "promote($self, /)\n--\n\nMakes it its parent's next."},
    {"remove", remove_node, METH_NOARGS,
     "remove($self, /)\n--\n\nRemoves it with all that follows."},
    {0},
};

static PyGetSetDef properties[] = {
    {"game", get_game, NULL, "The Game that it belongs to.", NULL},
    {"parent", get_parent, NULL, "The Node before it, or None at the root.", NULL},
    {"next", get_next, NULL, "The Node that continues its line, or None.", NULL},
    {"children", get_children, NULL, "That Node, and then the variations.", NULL},
    {"ply", get_ply, NULL, "How many moves lead to it.", NULL},
    {"move", get_move, NULL, "The Move that leads to it, or None at the root.", NULL},
    {"comment", note_get_comment, note_set_comment,
     "The comment after its move. The root's is on the whole game.", NULL},
    {"introduction", note_get_introduction, note_set_introduction,
     "The comment before its move, as at the start of a variation.", NULL},
    {"glyphs", note_get_glyphs, note_set_glyphs,
     "A tuple of annotation glyphs, as PGN numbers them: 1 is '!', and 2 is '?'.", NULL},
    {"clock", note_get_clock, note_set_clock,
     "The milliseconds that the mover had left after the move, or None.", NULL},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc,
     (void *)"A move in a game's tree, with its notes. game.go_to(node) shows its position."},
    {Py_tp_dealloc, destroy},
    {Py_tp_repr, represent},
    {Py_tp_richcompare, compare},
    {Py_tp_hash, hash},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};

PyType_Spec node_spec = {
    "damoku.Node", sizeof(struct node), 0,
    Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
