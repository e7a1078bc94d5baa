#include <stdlib.h>

#include "api/handles.h"

struct dmk_moves {
    struct buffer texts; /* each ended by NUL */
    int count;
    size_t starts[];
};

_Static_assert((int)DMK_CANONICAL == (int)NOTATION_CANONICAL &&
                   (int)DMK_STANDARD == (int)NOTATION_STANDARD &&
                   (int)DMK_LONG == (int)NOTATION_LONG,
               "the public notations are the private ones");

static dmk_status write_moves(dmk_moves *list, const struct position *position,
                              const struct move *moves, enum move_relation relation,
                              enum notation notation, struct fault *fault)
{
    struct position current = *position;
    for (int i = 0; i < list->count; i++) {
        if (relation == MOVES_ARE_A_LINE && i > 0) {
            TRY(position_advance(&current, moves[i - 1], fault));
        } else if (relation == MOVES_HAVE_POSITIONS) {
            current = position[i];
        }
        list->starts[i] = list->texts.length;
        buffer_add(&list->texts, position_move_text(&current, moves[i], notation).text);
        buffer_add_char(&list->texts, '\0');
    }
    return list->texts.failed ? fault_no_memory(fault) : DMK_OK;
}

dmk_status api_moves_new(const struct position *position, const struct move *moves, size_t count,
                         enum move_relation relation, dmk_notation notation, dmk_moves **list,
                         struct fault *fault)
{
    if (notation != DMK_CANONICAL && notation != DMK_STANDARD && notation != DMK_LONG) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "there is no notation {0}", as_number(notation));
    }
    dmk_moves *made = calloc(1, sizeof *made + count * sizeof made->starts[0]);
    if (made == NULL) {
        return fault_no_memory(fault);
    }
    made->count = (int)count;
    const dmk_status status =
        write_moves(made, position, moves, relation, (enum notation)notation, fault);
    if (status != DMK_OK) {
        dmk_moves_free(made);
        return status;
    }
    *list = made;
    return DMK_OK;
}

int dmk_moves_count(const dmk_moves *moves)
{
    return moves->count;
}

const char *dmk_moves_at(const dmk_moves *moves, int index)
{
    return index >= 0 && index < moves->count ? moves->texts.bytes + moves->starts[index] : NULL;
}

void dmk_moves_free(dmk_moves *moves)
{
    if (moves != NULL) {
        buffer_free(&moves->texts);
        free(moves);
    }
}
