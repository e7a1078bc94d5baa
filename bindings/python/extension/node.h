/* What node.c, notes.c and tree.c share. */
#pragma once

#include "module.h"

struct node {
    PyObject ob_base;
    PyObject *game;
    int id;
    uint32_t serial;
};

static inline dmk_game *game_in(PyObject *node)
{
    return game_of(((struct node *)node)->game);
}

static inline const struct state *state_in(PyObject *node)
{
    return state_of(((struct node *)node)->game);
}

/* These fail if the node has been removed, or is not of that game. */
bool node_read(PyObject *game, PyObject *object, int *id);
bool node_id(PyObject *node, int *id);

PyObject *note_get_comment(PyObject *node, void *closure);
int note_set_comment(PyObject *node, PyObject *value, void *closure);
PyObject *note_get_introduction(PyObject *node, void *closure);
int note_set_introduction(PyObject *node, PyObject *value, void *closure);
PyObject *note_get_glyphs(PyObject *node, void *closure);
int note_set_glyphs(PyObject *node, PyObject *value, void *closure);
PyObject *note_get_clock(PyObject *node, void *closure);
int note_set_clock(PyObject *node, PyObject *value, void *closure);
