/* A node's comments, glyphs and clock. */
#include "api/node.h"

/* Short enough for the readers' limit on a game, even if every byte is written as three. */
enum { LONGEST_COMMENT = 1000000 };

_Static_assert((int)DMK_BEFORE == (int)COMMENT_BEFORE && (int)DMK_AFTER == (int)COMMENT_AFTER &&
                   (int)DMK_MOST_GLYPHS == (int)MAX_NAGS,
               "the public notes are the private ones");

const char *dmk_node_comment(const dmk_game *game, int node, dmk_place place)
{
    const struct tree *tree = &game->record.tree;
    const bool exists = tree_has(tree, node) && (unsigned)place <= DMK_AFTER;
    return exists ? tree_comment(tree, node, (enum comment_place)place) : "";
}

static dmk_status set_comment(dmk_game *game, int node, dmk_place place, const char *text,
                              struct fault *fault)
{
    if ((unsigned)place > DMK_AFTER) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a comment comes before or after its move");
    }
    TRY(place == DMK_BEFORE ? api_check_move_node(game, node, fault)
                            : api_check_node(game, node, fault));
    if (strlen(text) > LONGEST_COMMENT) {
        return FAIL(fault, DMK_TOO_LARGE, "the comments of this game are too long");
    }
    return tree_set_comment(&game->record.tree, node, (enum comment_place)place, text, fault);
}

dmk_status dmk_node_set_comment(dmk_game *game, int node, dmk_place place, const char *text,
                                dmk_error *error)
{
    struct fault fault;
    const dmk_status status = set_comment(game, node, place, text, &fault);
    return api_report(status, &fault, game->board.language, error);
}

int dmk_node_glyphs(const dmk_game *game, int node, int *glyphs, int capacity)
{
    const struct node *found = api_node(game, node);
    for (int i = 0; i < min_int(found->nag_count, capacity); i++) {
        glyphs[i] = found->nags[i];
    }
    return found->nag_count;
}

static dmk_status set_glyphs(dmk_game *game, int node, const int *glyphs, int count,
                             struct fault *fault)
{
    TRY(api_check_move_node(game, node, fault));
    struct tree *tree = &game->record.tree;
    const struct node before = tree->nodes[node];
    tree->nodes[node].nag_count = 0;
    dmk_status status = DMK_OK;
    for (int i = 0; status == DMK_OK && i < count; i++) {
        status = tree_add_nag(tree, node, glyphs[i], fault);
    }
    if (status != DMK_OK) {
        tree->nodes[node] = before;
    }
    return status;
}

dmk_status dmk_node_set_glyphs(dmk_game *game, int node, const int *glyphs, int count,
                               dmk_error *error)
{
    struct fault fault;
    const dmk_status status = set_glyphs(game, node, glyphs, count, &fault);
    return api_report(status, &fault, game->board.language, error);
}

int64_t dmk_node_clock(const dmk_game *game, int node)
{
    return api_node(game, node)->clock_ms;
}

static dmk_status set_clock(dmk_game *game, int node, int64_t milliseconds, struct fault *fault)
{
    TRY(api_check_move_node(game, node, fault));
    if (milliseconds < NO_CLOCK || milliseconds > MAX_NODE_CLOCK_MS) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a clock shows from 0 to {0} milliseconds",
                    as_number(MAX_NODE_CLOCK_MS));
    }
    game->record.tree.nodes[node].clock_ms = milliseconds;
    return DMK_OK;
}

dmk_status dmk_node_set_clock(dmk_game *game, int node, int64_t milliseconds, dmk_error *error)
{
    struct fault fault;
    const dmk_status status = set_clock(game, node, milliseconds, &fault);
    return api_report(status, &fault, game->board.language, error);
}
