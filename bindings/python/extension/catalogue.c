/* The games, the levels and the languages, as tuples for ../damoku/_catalogue.py. */
#include "module.h"

static PyObject *rules_new(const char *game, const dmk_language *language)
{
    PyObject *list = PyList_New(0);
    for (int i = 0; list != NULL && dmk_about_rules(game, i, language) != NULL; i++) {
        list_take(&list, text_new(dmk_about_rules(game, i, language)));
    }
    return list;
}

static PyObject *pieces_new(const struct state *state, const char *game,
                            const dmk_language *language)
{
    PyObject *list = PyList_New(0);
    dmk_piece_info piece = {.size = sizeof piece};
    for (int i = 0; list != NULL && dmk_about_piece(game, i, language, &piece, NULL) == DMK_OK;
         i++) {
        list_take(&list, Py_BuildValue("COssi", piece.letter, state->colours[piece.colour],
                                       piece.code, piece.label, piece.value));
    }
    return list;
}

static PyObject *option_new(const dmk_option_info *option)
{
    PyObject *codes = PyList_New(0);
    for (int i = 0; codes != NULL && i < option->value_count; i++) {
        list_take(&codes, text_new(option->codes[i]));
    }
    return Py_BuildValue("ssiiiN", option->name, option->label, option->least, option->most,
                         option->preset, codes);
}

static PyObject *options_new(const char *game, const dmk_language *language)
{
    PyObject *list = PyList_New(0);
    dmk_option_info option = {.size = sizeof option};
    for (int i = 0; list != NULL && dmk_about_option(game, i, language, &option, NULL) == DMK_OK;
         i++) {
        list_take(&list, option_new(&option));
    }
    return list;
}

static PyObject *games(PyObject *module, PyObject *argument)
{
    const struct state *state = PyModule_GetState(module);
    const dmk_language *language = NULL;
    PyObject *list = language_read(state, argument, &language) ? PyList_New(0) : NULL;
    for (int i = 0; list != NULL && dmk_catalogue(i) != NULL; i++) {
        dmk_game_info info = {.size = sizeof info};
        (void)dmk_about_game(dmk_catalogue(i), language, &info, NULL);
        list_take(&list, Py_BuildValue("(ssssiOs)NNN", info.name, info.family, info.title,
                                       info.summary, info.seats, state->colours[info.first],
                                       info.format, rules_new(info.name, language),
                                       pieces_new(state, info.name, language),
                                       options_new(info.name, language)));
    }
    return list;
}

static PyObject *levels(PyObject *module, PyObject *argument)
{
    const dmk_language *language = NULL;
    PyObject *list =
        language_read(PyModule_GetState(module), argument, &language) ? PyList_New(0) : NULL;
    for (int level = 1; list != NULL && dmk_about_level(level, language) != NULL; level++) {
        list_take(&list, text_new(dmk_about_level(level, language)));
    }
    return list;
}

static PyObject *languages(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(nothing))
{
    PyObject *list = PyList_New(0);
    for (int i = 0; list != NULL && dmk_language_at(i) != NULL; i++) {
        const dmk_language *language = dmk_language_at(i);
        list_take(&list,
                  Py_BuildValue("ss", dmk_language_code(language), dmk_language_name(language)));
    }
    return list;
}

PyMethodDef catalogue_functions[] = {
    {"games", games, METH_O, NULL},
    {"levels", levels, METH_O, NULL},
    {"languages", languages, METH_NOARGS, NULL},
    {0},
};
