/* Moves as texts, and lists of them. */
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

dmk_status api_check_notation(dmk_notation notation, struct fault *fault)
{
    return (unsigned)notation <= DMK_WORDS
               ? DMK_OK
               : FAIL(fault, DMK_BAD_ARGUMENT, "there is no notation {0}", as_number(notation));
}

struct words api_move_words(const struct position *position, struct move move,
                            dmk_notation notation, const struct language *language)
{
    if (notation == DMK_WORDS) {
        const struct message description = position_describe_move(position, move);
        return message_words(&description, language);
    }
    const struct move_text text = position_move_text(position, move, (enum notation)notation);
    struct words words;
    struct buffer out = buffer_over(words.text, sizeof words.text);
    if (notation == DMK_CANONICAL || language == NULL) {
        buffer_add(&out, text.text);
    } else {
        language_write_moves(language, text.text, &out);
    }
    return words;
}

static dmk_status write_moves(dmk_moves *list, const struct moves_to_list *moves,
                              struct fault *fault)
{
    struct position current = *moves->position;
    for (int i = 0; i < list->count; i++) {
        if (moves->relation == MOVES_ARE_A_LINE && i > 0) {
            TRY(position_advance(&current, moves->moves[i - 1], fault));
        } else if (moves->relation == MOVES_HAVE_POSITIONS) {
            current = moves->position[i];
        }
        list->starts[i] = list->texts.length;
        buffer_add(
            &list->texts,
            api_move_words(&current, moves->moves[i], moves->notation, moves->language).text);
        buffer_add_char(&list->texts, '\0');
    }
    return list->texts.failed ? fault_no_memory(fault) : DMK_OK;
}

dmk_status api_moves_new(struct moves_to_list moves, dmk_moves **list, struct fault *fault)
{
    TRY(api_check_notation(moves.notation, fault));
    dmk_moves *made = calloc(1, sizeof *made + moves.count * sizeof made->starts[0]);
    if (made == NULL) {
        return fault_no_memory(fault);
    }
    made->count = (int)moves.count;
    const dmk_status status = write_moves(made, &moves, fault);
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

dmk_status dmk_game_legal_moves(const dmk_game *game, dmk_notation notation, dmk_moves **moves,
                                dmk_error *error)
{
    const struct position *position = record_position(&game->record);
    const struct language *language = game->board.language;
    struct move_list legal = {0};
    struct fault fault;
    dmk_status status = api_is_over(game) ? DMK_OK : position_moves(position, &legal, &fault);
    if (status == DMK_OK) {
        status = api_moves_new((struct moves_to_list){position, legal.moves, legal.count,
                                                      MOVES_ARE_ALTERNATIVES, notation, language},
                               moves, &fault);
    }
    move_list_free(&legal);
    return api_report(status, &fault, language, error);
}

dmk_status dmk_game_played_moves(const dmk_game *game, dmk_notation notation, dmk_moves **moves,
                                 dmk_error *error)
{
    struct move_list played = {0};
    for (int ply = 0; ply < game->record.ply; ply++) {
        move_list_add(&played, record_move(&game->record, ply));
    }
    const struct moves_to_list line = {game->record.positions, played.moves, played.count,
                                       MOVES_HAVE_POSITIONS,   notation,     game->board.language};
    struct fault fault;
    const dmk_status status =
        played.failed ? fault_no_memory(&fault) : api_moves_new(line, moves, &fault);
    move_list_free(&played);
    return api_report(status, &fault, line.language, error);
}
