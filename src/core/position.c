#include "core/position.h"

static const struct rules *rules_of(const struct position *position)
{
    return position_game(position)->rules;
}

dmk_status position_from_setup(struct position *position, const struct setup *setup,
                               struct fault *fault)
{
    const struct rules *rules = setup->game->rules;
    struct setup admitted = *setup;
    TRY(rules->validate(setup, fault));
    TRY(rules->admit != NULL ? rules->admit(&admitted, fault) : DMK_OK);
    position->setup = admitted;
    return DMK_OK;
}

dmk_status position_start(struct position *position, const struct settings *settings,
                          struct fault *fault)
{
    return setup_start(&position->setup, settings, fault);
}

dmk_status position_read(struct position *position, const struct settings *settings,
                         struct span text, struct fault *fault)
{
    struct setup setup;
    TRY(setup_read(&setup, settings, text, fault));
    return position_from_setup(position, &setup, fault);
}

dmk_status position_moves(const struct position *position, struct move_list *list,
                          struct fault *fault)
{
    move_list_clear(list);
    rules_of(position)->list_moves(position, list);
    return list->failed ? fault_no_memory(fault) : DMK_OK;
}

static bool is_ascii(struct span text)
{
    unsigned char seen = 0;
    for (size_t i = 0; i < text.length; i++) {
        seen |= (unsigned char)text.start[i];
    }
    return seen < 0x80;
}

/* Leaves `text` trimmed and with plain punctuation, in `plain` if it had to change. */
static inline dmk_status tidy_move(struct span *text, struct move_text *plain, struct fault *fault)
{
    if (text->length >= sizeof plain->text) {
        return FAIL(fault, DMK_BAD_NOTATION, "that is too long to be a move");
    }
    if (!is_ascii(*text)) {
        struct buffer out = buffer_over(plain->text, sizeof plain->text);
        add_plain_punctuation(&out, *text);
        *text = (struct span){plain->text, out.length};
    }
    *text = span_trim(*text);
    return text->length > 0 ? DMK_OK : FAIL(fault, DMK_BAD_NOTATION, "the move is empty");
}

dmk_status position_read_move(const struct position *position, struct span text,
                              const char *letters, struct move *move, struct fault *fault)
{
    struct move_text plain;
    TRY(tidy_move(&text, &plain, fault));
    return rules_of(position)->read_move(position, text, letters, move, fault);
}

dmk_status position_read_typed(const struct position *position, struct span text,
                               const struct language *language, struct move *move,
                               struct fault *fault)
{
    const struct rules *rules = rules_of(position);
    if (rules->read_typed_move == NULL) {
        return position_read_move(position, text, NULL, move, fault);
    }
    struct move_text plain;
    TRY(tidy_move(&text, &plain, fault));
    return rules->read_typed_move(position, text, language_letters(language), move, fault);
}

dmk_status position_advance(struct position *position, struct move move, struct fault *fault)
{
    const struct rules *rules = rules_of(position);
    if (move_is_null(move)) {
        if (move_is_setup(move) || rules->play_null == NULL || !rules->play_null(position)) {
            return FAIL(fault, DMK_ILLEGAL_MOVE, "a null move is not possible here");
        }
        return DMK_OK;
    }
    if (rules->deal != NULL) {
        TRY(rules->deal(position, move, fault));
    }
    rules->play(position, move);
    return DMK_OK;
}

struct move_text position_move_text(const struct position *position, struct move move,
                                    enum notation notation)
{
    struct move_text written;
    struct buffer out = buffer_over(written.text, sizeof written.text);
    if (move_is_null(move)) {
        buffer_add(&out, "--");
    } else {
        rules_of(position)->write_move(position, move, notation, &out);
    }
    return written;
}

void position_write_line(const struct position *position, const struct move *moves, size_t count,
                         enum notation notation, struct buffer *out)
{
    struct position current = *position;
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            if (position_advance(&current, moves[i - 1], NULL) != DMK_OK) {
                return;
            }
            buffer_add_char(out, ' ');
        }
        buffer_add(out, position_move_text(&current, moves[i], notation).text);
    }
}

struct message position_describe_move(const struct position *position, struct move move)
{
    if (move_is_null(move)) {
        return move_is_setup(move) ? MESSAGE("a new position is set up") : MESSAGE("no move");
    }
    return rules_of(position)->describe_move(position, move);
}

bool position_move_ends_game(const struct position *position, struct move move)
{
    struct position after = *position;
    position_play(&after, move);
    return position_outcome(&after, 1).ending != NULL;
}

bool position_can_win(const struct position *position, dmk_colour colour)
{
    const struct rules *rules = rules_of(position);
    return rules->can_win == NULL || rules->can_win(position, colour);
}

int history_occurrences(struct history history, uint64_t key)
{
    int occurrences = 1;
    for (size_t i = 0; i < history.count; i++) {
        occurrences += history.keys[i] == key;
    }
    return occurrences;
}

int position_material(const struct position *position, dmk_colour colour)
{
    int sum = 0;
    for (int cell = 0; cell < setup_cell_count(&position->setup); cell++) {
        const struct piece_type *piece =
            game_piece(position_game(position), setup_piece(&position->setup, cell));
        sum += piece != NULL && piece->colour == colour ? piece->value : 0;
    }
    return sum;
}
