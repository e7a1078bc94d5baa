#include "formats/reading.h"

#include "formats/limits.h"
#include "games/catalogue.h"

const struct game *game_named(const char *name)
{
    int index = 0;
    while (index + 1 < catalogue_count() && strcmp(catalogue_game(index)->name, name) != 0) {
        index++;
    }
    return catalogue_game(index);
}

struct settings reading_settings(const struct reading *reading, const struct game *game)
{
    const struct settings *chosen = &reading->options->settings;
    return chosen->game == game ? *chosen : settings_preset(game, 0);
}

dmk_status reading_start(struct reading *reading, const struct position *start, struct fault *fault)
{
    struct record *record = reading->record;
    const struct tags kept = record->tags;
    record->tags = (struct tags){0};
    const dmk_status status = record_start(record, start, fault);
    record->tags = kept;
    reading->start_is_set = false;
    reading->warning = NULL;
    return status;
}

void reading_warn(struct reading *reading, const char *phrase)
{
    if (reading->warning == NULL) {
        reading->warning = phrase;
        reading->warning_place = reading->place;
    }
}

dmk_status reading_play(struct reading *reading, struct span move, const char *letters,
                        struct fault *fault)
{
    struct move read = NO_MOVE;
    const struct position *position = record_position(reading->record);
    const dmk_status status = position_read_move(position, move, letters, &read, fault);
    if (UNLIKELY(status != DMK_OK)) {
        if (status != DMK_FORBIDDEN_MOVE) {
            return status;
        }
        if (!position_move_ends_game(position, read)) {
            reading_warn(reading, PHRASE("the rules forbid this move, but it is kept as played"));
        }
    }
    return record_append(reading->record, read, fault);
}

dmk_status reading_set_up(struct reading *reading, const struct position *position,
                          struct fault *fault)
{
    struct record *record = reading->record;
    if (record->tree.count == 1 && !reading->start_is_set) {
        reading->start_is_set = true;
        record->positions[0] = *position;
        record->keys[0] = position_key(position);
        return DMK_OK;
    }
    struct position passed = *record_position(record);
    if (position_advance(&passed, NULL_MOVE, NULL) == DMK_OK &&
        position_key(&passed) == position_key(position)) {
        return record_append(record, NULL_MOVE, fault);
    }
    return record_append_setup(record, position, fault);
}

dmk_status reading_check_branch(const struct reading *reading, int depth, struct fault *fault)
{
    TRY(limit_nesting(depth + 1, fault));
    const struct node *nodes = reading->record->tree.nodes;
    int count = 0;
    for (int node = record_next_node(reading->record); node != NO_NODE; count++) {
        node = nodes[node].next_sibling;
    }
    if (count > MAX_VARIATIONS) {
        return FAIL(fault, DMK_TOO_LARGE, "a move may have at most {0} variations",
                    as_number(MAX_VARIATIONS));
    }
    return DMK_OK;
}

dmk_status reading_keep_tag(struct reading *reading, struct span name, struct fault *fault)
{
    struct buffer *value = &reading->scratch;
    if (value->failed) {
        return fault_no_memory(fault);
    }
    TRY(tags_set(&reading->record->tags, name, span_of_buffer(value), fault));
    buffer_clear(value);
    return DMK_OK;
}

dmk_status reading_keep_comment(struct reading *reading, enum comment_place place,
                                struct fault *fault)
{
    struct record *record = reading->record;
    struct buffer *text = &reading->scratch;
    if (text->failed) {
        return fault_no_memory(fault);
    }
    TRY(tree_add_comment(&record->tree, record_node(record), place, span_trim(span_of_buffer(text)),
                         fault));
    buffer_clear(text);
    return DMK_OK;
}
