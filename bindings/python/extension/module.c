#include "module.h"

/* The type is never released, and it keeps the module and its state alive. */
static PyTypeObject *add_type(PyObject *module, PyType_Spec *spec)
{
    PyTypeObject *type = (PyTypeObject *)PyType_FromModuleAndSpec(module, spec, NULL);
    return type != NULL && PyModule_AddType(module, type) == 0 ? type : NULL;
}

static bool add_member(PyTypeObject *type, const char *name, PyObject *member)
{
    const bool added =
        member != NULL && PyObject_SetAttrString((PyObject *)type, name, member) == 0;
    Py_XDECREF(member);
    return added;
}

/* Boards and games have too many members for one file, and share some. */
static bool add_members(PyTypeObject *type, PyMethodDef *const *tables)
{
    bool added = type != NULL;
    for (PyGetSetDef *each = position_properties; added && each->name != NULL; each++) {
        added = add_member(type, each->name, PyDescr_NewGetSet(type, each));
    }
    for (; *tables != NULL; tables++) {
        for (PyMethodDef *each = *tables; added && each->ml_name != NULL; each++) {
            added = add_member(type, each->ml_name, PyDescr_NewMethod(type, each));
        }
    }
    return added;
}

static bool add_types(PyObject *module, struct state *state)
{
    PyMethodDef *const of_boards[] = {position_methods, cell_methods, NULL};
    PyMethodDef *const of_games[] = {position_methods, play_methods,   step_methods, ending_methods,
                                     tree_methods,     action_methods, NULL};
    state->board_type = add_type(module, &board_spec);
    if (!add_members(state->board_type, of_boards)) {
        return false;
    }
    state->game_type = add_type(module, &game_spec);
    if (!add_members(state->game_type, of_games)) {
        return false;
    }
    state->move_type = add_type(module, &move_spec);
    state->node_type = state->move_type != NULL ? add_type(module, &node_spec) : NULL;
    return state->node_type != NULL && add_type(module, &engine_spec) != NULL &&
           add_type(module, &reviewer_spec) != NULL && add_type(module, &reader_spec) != NULL &&
           add_type(module, &batch_spec) != NULL;
}

static bool add_functions(PyObject *module)
{
    return PyModule_AddFunctions(module, catalogue_functions) == 0 &&
           PyModule_AddFunctions(module, file_functions) == 0 &&
           PyModule_AddFunctions(module, diagram_functions) == 0 &&
           PyModule_AddFunctions(module, minimax_functions) == 0;
}

static bool fill_state(struct state *state)
{
    PyObject *errors = PyImport_ImportModule("damoku._errors");
    if (errors == NULL) {
        return false;
    }
    state->make_error = PyObject_GetAttrString(errors, "make_error");
    Py_DECREF(errors);
    state->colours[DMK_WHITE] = PyUnicode_InternFromString("white");
    state->colours[DMK_BLACK] = PyUnicode_InternFromString("black");
    state->colours[DMK_NOBODY] = Py_None;
    return !PyErr_Occurred();
}

static int fill_module(PyObject *module)
{
    struct state *state = PyModule_GetState(module);
    const bool filled = fill_state(state) && add_types(module, state) && add_functions(module) &&
                        PyModule_AddStringConstant(module, "version", dmk_version()) == 0;
    return filled ? 0 : -1;
}

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "damoku._core",
    .m_doc = "The part of damoku that is written in C.",
    .m_size = sizeof(struct state),
    .m_slots = (PyModuleDef_Slot[]){{Py_mod_exec, fill_module}, {0}},
};

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void)
{
    return PyModuleDef_Init(&definition);
}
