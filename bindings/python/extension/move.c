/* Move: as good as its canonical text, which it makes only when asked. */
#include "module.h"

/* The memory of Moves that are gone, for the next ones: a walk of a tree makes one for each leaf.
 * The GIL guards it. */
static PyObject *spares[1024];
static size_t spare_count;

static inline struct move *allocate(PyTypeObject *type)
{
    PyObject *self = spare_count > 0 ? spares[--spare_count] : PyObject_Malloc(sizeof(struct move));
    return (struct move *)(self != NULL ? PyObject_Init(self, type) : PyErr_NoMemory());
}

PyObject *move_new(PyObject *game, const dmk_move *value)
{
    struct move *self = allocate(state_of(game)->move_type);
    if (self == NULL) {
        return NULL;
    }
    self->value = *value;
    self->name = NULL;
    if (!value->has_name) {
        char name[MOVE_BYTES];
        dmk_game_move_text(game_of(game), value, DMK_CANONICAL, name, sizeof name);
        self->name = text_new(name);
        if (self->name == NULL) {
            Py_CLEAR(self);
        }
    }
    return (PyObject *)self;
}

/* Borrowed. */
static PyObject *move_name(PyObject *move)
{
    struct move *self = (struct move *)move;
    if (self->name == NULL) {
        char name[MOVE_BYTES];
        dmk_move_name(&self->value, name, sizeof name);
        self->name = text_new(name);
    }
    return self->name;
}

const char *move_text(PyObject *game, PyObject *object)
{
    PyObject *text = move_value(game, object) != NULL ? move_name(object) : object;
    return text != NULL ? text_read(text, "a move that is not a Move") : NULL;
}

bool move_read(PyObject *game, PyObject *object, dmk_move *value)
{
    dmk_error error;
    const char *text = move_text(game, object);
    return text != NULL && (dmk_game_read_move(game_of(game), text, value, &error) == DMK_OK ||
                            raise_error(state_of(game), &error) != NULL);
}

PyObject *move_of_text(PyTypeObject *type, const char *text)
{
    PyObject *name = text_new(text);
    struct move *self = name != NULL ? allocate(type) : NULL;
    if (self == NULL) {
        Py_XDECREF(name);
        return NULL;
    }
    self->value = (dmk_move){0};
    self->name = name;
    return (PyObject *)self;
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    static const char *const names[] = {"", NULL};
    const char *text = NULL;
    return PyArg_ParseTupleAndKeywords(arguments, keywords, "s:Move", (char **)names, &text)
               ? move_of_text(type, text)
               : NULL;
}

static void destroy(PyObject *self)
{
    Py_XDECREF(((struct move *)self)->name);
    if (spare_count == sizeof spares / sizeof spares[0]) {
        object_free(self);
        return;
    }
    spares[spare_count++] = self;
    Py_DECREF((PyObject *)Py_TYPE(self));
}

static PyObject *to_text(PyObject *self)
{
    return Py_XNewRef(move_name(self));
}

static PyObject *represent(PyObject *self)
{
    return PyUnicode_FromFormat("Move('%S')", self);
}

static Py_hash_t hash(PyObject *self)
{
    PyObject *name = move_name(self);
    return name != NULL ? PyObject_Hash(name) : -1;
}

static PyObject *compare(PyObject *self, PyObject *other, int operation)
{
    const bool is_move = Py_TYPE(other) == Py_TYPE(self);
    if (!is_move && !PyUnicode_Check(other)) {
        return Py_NewRef(Py_NotImplemented);
    }
    PyObject *name = move_name(self);
    PyObject *others = is_move ? move_name(other) : other;
    return name != NULL && others != NULL ? PyObject_RichCompare(name, others, operation) : NULL;
}

static PyObject *format(PyObject *self, PyObject *specification)
{
    PyObject *name = move_name(self);
    return name != NULL ? PyObject_CallMethod(name, "__format__", "(O)", specification) : NULL;
}

static PyObject *reduce(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    return Py_BuildValue("O(N)", Py_TYPE(self), to_text(self));
}

static PyMethodDef methods[] = {
    {"__format__", format, METH_O, "__format__($self, specification, /)\n--\n\n"},
    {"__reduce__", reduce, METH_NOARGS, "__reduce__($self, /)\n--\n\n"},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc,
     (void *)"Move(text, /)\n--\n\n"
             "A move. str(move) is its canonical text, such as 'g1f3', '28x19' or 'h8'.\n\n"
             "It compares and hashes as that text does, and can be played wherever that is legal.\n"
             "A game plays its own legal_moves() fastest."},
    {Py_tp_new, create},
    {Py_tp_dealloc, destroy},
    {Py_tp_str, to_text},
    {Py_tp_repr, represent},
    {Py_tp_hash, hash},
    {Py_tp_richcompare, compare},
    {Py_tp_methods, methods},
    {0},
};

PyType_Spec move_spec = {"damoku.Move", sizeof(struct move), 0,
                         Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
