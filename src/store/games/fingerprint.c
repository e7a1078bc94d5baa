#include "store/games/fingerprint.h"

#include "base/random.h"
#include "store/games/stored_result.h"

static uint64_t add_number(uint64_t hash, int64_t number)
{
    struct random mixer = {hash ^ (uint64_t)number};
    return random_next(&mixer);
}

uint64_t fingerprint_add_text(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        if (!is_space(*text)) {
            /* PGN cannot hold a closing brace in a comment, and writes a bracket. */
            hash = add_number(hash, *text == '}' ? ')' : (unsigned char)*text);
        }
    }
    return hash;
}

static bool has_reason(const struct record *record)
{
    return record->declared.ending != NULL && record->declared.ending != &ending_recorded;
}

static bool tag_counts(const struct record *record, struct span name, const char *value)
{
    if (tags_name_is_derived(name)) {
        return false;
    }
    const bool is_unknown = value[strspn(value, "?. ")] == '\0';
    return !is_unknown && !(has_reason(record) && span_is(name, "Termination"));
}

/* A sum, since their order does not count. */
static uint64_t hash_tags(const struct record *record)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < record->tags.count; i++) {
        const struct span name = span_of(tags_name(&record->tags, i));
        const char *value = tags_value(&record->tags, i);
        if (tag_counts(record, name, value)) {
            uint64_t hash = name.length;
            for (size_t at = 0; at < name.length; at++) {
                hash = add_number(hash, (unsigned char)to_lower(name.start[at]));
            }
            sum += fingerprint_add_text(hash, value);
        }
    }
    return sum;
}

uint64_t fingerprint_begin(const struct record *record, const char *start)
{
    const struct game *game = record_game(record);
    uint64_t hash = fingerprint_add_text(hash_tags(record), game->name);
    hash = add_number(hash, stored_result_of_outcome(game, record_outcome(record)));
    hash = fingerprint_add_text(hash, has_reason(record) ? record->declared.ending->code : "");
    return fingerprint_add_text(hash, start);
}

uint64_t fingerprint_add_line(uint64_t hash, const struct record *record, int first_ply, int parent)
{
    const struct tree *tree = &record->tree;
    hash = add_number(hash, parent);
    for (int ply = first_ply; ply <= record->ply; ply++) {
        const int index = record->nodes[ply];
        const struct node *node = &tree->nodes[index];
        /* Nothing parts this comment from the last move's, since a file cannot tell them apart. */
        hash = fingerprint_add_text(hash, tree_comment(tree, index, COMMENT_BEFORE));

        /* A move counts by where it leads, so a null move equals the set-up that PDN makes of it.
         */
        hash = add_number(hash, (int64_t)record->keys[ply]);
        hash = add_number(hash, position_turn(&record->positions[ply]).swapped);
        hash = add_number(hash, node->clock_ms);
        for (int i = 0; i < node->nag_count; i++) {
            hash = add_number(hash, -node->nags[i]);
        }
        hash = fingerprint_add_text(hash, tree_comment(tree, index, COMMENT_AFTER));
    }
    return hash;
}
