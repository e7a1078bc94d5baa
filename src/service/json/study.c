#include <stdlib.h>

#include "json/board.h"
#include "json/library.h"

static json_t *with_text(json_t *object, const char *key, const char *text)
{
    return text[0] != '\0' ? json_with(object, key, json_string(text)) : object;
}

static json_t *with_notes(json_t *entry, const struct tree *tree, int index)
{
    const struct node *node = &tree->nodes[index];
    entry = with_text(entry, "before", tree_comment(tree, index, COMMENT_BEFORE));
    entry = with_text(entry, "comment", tree_comment(tree, index, COMMENT_AFTER));
    if (node->nag_count > 0) {
        json_t *nags = json_array();
        for (int i = 0; i < node->nag_count; i++) {
            nags = json_with_item(nags, json_integer(node->nags[i]));
        }
        entry = json_with(entry, "nags", nags);
    }
    if (node->clock_ms != NO_CLOCK) {
        entry = json_with(entry, "clock_ms", json_integer(node->clock_ms));
    }
    if (move_is_setup(node->move)) {
        entry = with_text(entry, "setup", tree_setup_text(tree, node->move));
    }
    return entry;
}

/* Takes the cursor to the next node, children before siblings. False when none is left. */
static bool step_on(struct record *record, dmk_status *status)
{
    int next = record_next_node(record);
    while (next == NO_NODE && record->ply > 0) {
        next = record->tree.nodes[record_node(record)].next_sibling;
        record_rewind(record, record->ply - 1);
    }
    *status = next != NO_NODE ? record_enter(record, next, NULL) : DMK_OK;
    return next != NO_NODE && *status == DMK_OK;
}

static json_t *list_nodes(struct record *record, const struct language *language)
{
    const struct tree *tree = &record->tree;
    int *places = calloc(tree->count, sizeof *places); /* of the tree's nodes, in the list */
    if (places == NULL) {
        return NULL;
    }
    json_t *root = with_notes(OBJECT({"parent", json_null()}), tree, ROOT_NODE);
    json_t *nodes = json_with_item(json_array(), root);
    dmk_status status = DMK_OK;
    record_rewind(record, 0);
    while (step_on(record, &status)) {
        const int index = record_node(record);
        const struct node *node = &tree->nodes[index];
        places[index] = (int)json_array_size(nodes);
        json_t *entry = json_with(json_of_move_label(record, record->ply - 1, node->move, language),
                                  "parent", json_integer(places[node->parent]));
        nodes = json_with_item(nodes, with_notes(entry, tree, index));
    }
    free(places);
    return status == DMK_OK ? nodes : json_with_item(nodes, NULL);
}

static json_t *list_tags(const struct tags *tags)
{
    json_t *list = json_array();
    for (size_t i = 0; i < tags->count; i++) {
        list = json_with_item(list, json_pack("[ss]", tags_name(tags, i), tags_value(tags, i)));
    }
    return list;
}

json_t *json_of_study(struct record *record, const struct language *language)
{
    const struct game *game = record_game(record);
    if (record_go_to_end(record, NULL) != DMK_OK) {
        return NULL;
    }
    json_t *study =
        OBJECT_WITH(json_of_start(record, NULL, FOR_STORAGE), {"game", json_string(game->name)},
                    {"tags", list_tags(&record->tags)},
                    {"result", json_of_outcome(game, record_outcome(record), language)});
    return json_with(study, "nodes", list_nodes(record, language));
}
