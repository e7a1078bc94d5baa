/* Walking and reshaping a game's tree. */
#include "api/node.h"

#include "api/sealed_move.h"

_Static_assert((int)DMK_NO_NODE == (int)NO_NODE && (int)DMK_ROOT == (int)ROOT_NODE,
               "the public nodes are the private ones");

const struct node *api_node(const dmk_game *game, int node)
{
    static const struct node nothing = {
        .clock_ms = NO_CLOCK, .parent = NO_NODE, .first_child = NO_NODE, .next_sibling = NO_NODE};
    return tree_has(&game->record.tree, node) ? &game->record.tree.nodes[node] : &nothing;
}

dmk_status api_check_node(const dmk_game *game, int node, struct fault *fault)
{
    return tree_has(&game->record.tree, node)
               ? DMK_OK
               : FAIL(fault, DMK_BAD_ARGUMENT, "the game has no node {0}", as_number(node));
}

dmk_status api_check_move_node(const dmk_game *game, int node, struct fault *fault)
{
    return node != ROOT_NODE ? api_check_node(game, node, fault)
                             : FAIL(fault, DMK_BAD_ARGUMENT, "the root of a game has no move");
}

int dmk_game_node(const dmk_game *game)
{
    return record_node(&game->record);
}

int dmk_game_last_node(const dmk_game *game)
{
    return tree_main_line_end(&game->record.tree);
}

uint32_t dmk_node_serial(const dmk_game *game, int node)
{
    return api_node(game, node)->serial;
}

int dmk_node_ply(const dmk_game *game, int node)
{
    return api_node(game, node)->ply;
}

int dmk_node_parent(const dmk_game *game, int node)
{
    return api_node(game, node)->parent;
}

int dmk_node_first_child(const dmk_game *game, int node)
{
    return api_node(game, node)->first_child;
}

int dmk_node_next_sibling(const dmk_game *game, int node)
{
    return api_node(game, node)->next_sibling;
}

static dmk_status go_to(dmk_game *game, int node, struct fault *fault)
{
    TRY(api_check_node(game, node, fault));
    const dmk_status status = record_go_to(&game->record, node, fault);
    api_game_settle(game);
    return status;
}

dmk_status dmk_game_go_to(dmk_game *game, int node, dmk_error *error)
{
    struct fault fault;
    return api_report(go_to(game, node, &fault), &fault, game->board.language, error);
}

static dmk_status position_before(const dmk_game *game, int node, struct position *position,
                                  struct fault *fault)
{
    TRY(api_check_move_node(game, node, fault));
    return record_position_at(&game->record, api_node(game, node)->parent, position, fault);
}

dmk_status dmk_node_move(const dmk_game *game, int node, dmk_move *move, dmk_error *error)
{
    struct position before;
    struct fault fault;
    TRY(api_report(position_before(game, node, &before, &fault), &fault, game->board.language,
                   error));
    const struct stamp stamp = stamp_of(game, &before, position_key(&before));
    hand_out_move(&stamp, api_node(game, node)->move, move);
    return DMK_OK;
}

size_t dmk_node_text(const dmk_game *game, int node, dmk_notation notation, char *out, size_t size)
{
    struct position before;
    if (api_check_notation(notation, NULL) != DMK_OK ||
        position_before(game, node, &before, NULL) != DMK_OK) {
        return api_copy_text("", out, size);
    }
    const struct move move = api_node(game, node)->move;
    return api_copy_text(api_move_words(&before, move, notation, game->board.language).text, out,
                         size);
}

static void remove_branch(struct record *record, int node)
{
    const int ply = record->tree.nodes[node].ply;
    if (ply <= record->ply && record->nodes[ply] == node) {
        record_rewind(record, ply - 1);
    }
    tree_remove(&record->tree, node);
    if (record->tree.count == 1) {
        record_take_back(record, 0);
    }
}

static void promote_branch(struct record *record, int node)
{
    tree_promote(&record->tree, node);
}

static dmk_status reshape(dmk_game *game, int node, void (*change)(struct record *record, int node),
                          dmk_error *error)
{
    struct fault fault;
    TRY(api_report(api_check_move_node(game, node, &fault), &fault, game->board.language, error));
    const int end = dmk_game_last_node(game);
    change(&game->record, node);
    if (dmk_game_last_node(game) != end) {
        record_withdraw_result(&game->record);
    }
    api_game_settle(game);
    return DMK_OK;
}

dmk_status dmk_node_promote(dmk_game *game, int node, dmk_error *error)
{
    return reshape(game, node, promote_branch, error);
}

dmk_status dmk_node_remove(dmk_game *game, int node, dmk_error *error)
{
    return reshape(game, node, remove_branch, error);
}
