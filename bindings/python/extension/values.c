/* Errors, texts and arguments, between C and Python. */
#include "module.h"

static PyObject *raise_status(const struct state *state, dmk_status status, PyObject *message,
                              int64_t line)
{
    PyObject *error =
        PyObject_CallFunction(state->make_error, "iNL", (int)status, message, (long long)line);
    if (error != NULL) {
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
        Py_DECREF(error);
    }
    return NULL;
}

PyObject *raise_error(const struct state *state, const dmk_error *error)
{
    return raise_status(state, error->status, text_new(error->message), error->line);
}

PyObject *raise_bad_argument(const struct state *state, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    PyObject *message = PyUnicode_FromFormatV(format, arguments);
    va_end(arguments);
    return raise_status(state, DMK_BAD_ARGUMENT, message, 0);
}

PyObject *none_or_error(const struct state *state, dmk_status status, const dmk_error *error)
{
    return status == DMK_OK ? Py_NewRef(Py_None) : raise_error(state, error);
}

int zero_or_error(const struct state *state, dmk_status status, const dmk_error *error)
{
    return status == DMK_OK || raise_error(state, error) != NULL ? 0 : -1;
}

PyObject *text_new(const char *text)
{
    return text != NULL ? PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace")
                        : Py_NewRef(Py_None);
}

PyObject *text_take(char *text)
{
    PyObject *object = text_new(text);
    dmk_text_free(text);
    return object;
}

void list_take(PyObject **list, PyObject *item)
{
    if (item == NULL || PyList_Append(*list, item) != 0) {
        Py_CLEAR(*list);
    }
    Py_XDECREF(item);
}

PyObject *texts_take(dmk_moves *moves)
{
    PyObject *list = PyList_New(0);
    for (int i = 0; list != NULL && i < dmk_moves_count(moves); i++) {
        list_take(&list, text_new(dmk_moves_at(moves, i)));
    }
    dmk_moves_free(moves);
    return list;
}

const char *text_read(PyObject *object, const char *what)
{
    if (object == NULL) {
        PyErr_Format(PyExc_AttributeError, "%s cannot be deleted", what);
        return NULL;
    }
    if (!PyUnicode_Check(object)) {
        PyErr_Format(PyExc_TypeError, "%s must be a str, not %.80R", what, object);
        return NULL;
    }
    Py_ssize_t length = 0;
    const char *text = PyUnicode_AsUTF8AndSize(object, &length);
    if (text != NULL && strlen(text) != (size_t)length) {
        PyErr_Format(PyExc_ValueError, "%s cannot hold a null character", what);
        return NULL;
    }
    return text;
}

int number_read(PyObject *object, void *number)
{
    const Py_ssize_t value = PyNumber_AsSsize_t(object, NULL);
    *(int *)number = value > INT_MAX ? INT_MAX : value < INT_MIN ? INT_MIN : (int)value;
    return value != -1 || !PyErr_Occurred();
}

bool colour_read(const struct state *state, PyObject *object, dmk_colour *colour)
{
    const char *name = text_read(object, "a colour");
    if (name == NULL) {
        return false;
    }
    *colour = strcmp(name, "white") == 0 ? DMK_WHITE : DMK_BLACK;
    return *colour == DMK_WHITE || strcmp(name, "black") == 0 ||
           raise_bad_argument(state, "a colour is 'white' or 'black', not %.80R", object) != NULL;
}

bool language_read(const struct state *state, PyObject *object, const dmk_language **language)
{
    *language = NULL;
    if (object == Py_None) {
        return true;
    }
    dmk_error error;
    const char *code = text_read(object, "a language");
    return code != NULL && (dmk_language_find(code, language, &error) == DMK_OK ||
                            raise_error(state, &error) != NULL);
}

bool notation_read(const struct state *state, const char *name, dmk_notation *notation)
{
    static const char *const names[] = {"canonical", "standard", "long", "words"};
    for (*notation = DMK_CANONICAL; *notation <= DMK_WORDS; ++*notation) {
        if (strcmp(name, names[*notation]) == 0) {
            return true;
        }
    }
    raise_bad_argument(
        state, "a notation is 'canonical', 'standard', 'long' or 'words', not '%.80s'", name);
    return false;
}

/* Takes in one keyword, and returns the text of the options so far. */
static PyObject *read_keyword(const struct state *state, PyObject *options, PyObject *name,
                              PyObject *value, dmk_start *start)
{
    const bool is_name = PyUnicode_CompareWithASCIIString(name, "name") == 0;
    if (value == Py_None) {
        return Py_NewRef(options);
    }
    if (PyUnicode_CompareWithASCIIString(name, "language") == 0) {
        return language_read(state, value, &start->language) ? Py_NewRef(options) : NULL;
    }
    if (is_name || PyUnicode_CompareWithASCIIString(name, "position") == 0) {
        const char **text = is_name ? &start->game : &start->position;
        if (*text != NULL) {
            return PyErr_Format(PyExc_TypeError, "the %U is given twice", name);
        }
        *text = text_read(value, is_name ? "a game's name" : "a position");
        return *text != NULL ? Py_NewRef(options) : NULL;
    }
    return PyUnicode_FromFormat("%U %U=%S", options, name, value);
}

PyObject *start_read(const struct state *state, PyObject *arguments, PyObject *keywords,
                     dmk_start *start)
{
    *start = (dmk_start){.size = sizeof *start};
    if (!PyArg_ParseTuple(arguments, "|sz", &start->game, &start->position)) {
        return NULL;
    }
    PyObject *options = PyUnicode_FromString("");
    PyObject *name = NULL;
    PyObject *value = NULL;
    for (Py_ssize_t at = 0;
         options != NULL && keywords != NULL && PyDict_Next(keywords, &at, &name, &value);) {
        PyObject *before = options;
        options = read_keyword(state, before, name, value, start);
        Py_DECREF(before);
    }
    if (options != NULL && start->game == NULL) {
        PyErr_SetString(PyExc_TypeError, "the name of a game is missing, such as 'chess'");
    } else if (options != NULL) {
        start->options = text_read(options, "an option");
    }
    if (start->options == NULL) {
        Py_CLEAR(options);
    }
    return options;
}

void object_free(PyObject *object)
{
    PyTypeObject *type = Py_TYPE(object);
    PyObject_Free(object);
    Py_DECREF((PyObject *)type);
}
