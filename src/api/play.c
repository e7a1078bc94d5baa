/* Listing, playing and undoing moves. A caller's own search does so millions of times. */
#include "api/sealed_move.h"

/* Enough for the largest gomoku board. A longer list moves to the heap. */
enum { MOVES_ON_STACK = 512 };

int dmk_game_list(const dmk_game *game, dmk_move *moves, int capacity)
{
    if (api_is_over(game)) {
        return 0;
    }
    struct move storage[MOVES_ON_STACK];
    struct move_list legal = {.moves = storage, .capacity = MOVES_ON_STACK, .borrowed = true};
    const bool is_whole = position_moves(record_position(&game->record), &legal, NULL) == DMK_OK;
    const int count = is_whole ? (int)legal.count : -1;
    const struct stamp stamp = stamp_of_ply(game, game->record.ply);
    const struct move *found = legal.moves;
    for (int i = 0; i < min_int(count, capacity); i++) {
        hand_out_move(&stamp, found[i], &moves[i]);
    }
    move_list_free(&legal);
    return count;
}

static ALWAYS_INLINE dmk_status check_in_play(dmk_game *game, struct fault *fault)
{
    if (LIKELY(api_is_known_open(game))) {
        return DMK_OK;
    }
    TRY(record_check_in_play(&game->record, fault));
    const int ply = game->record.ply;
    game->open_from = ply == game->open_to ? game->open_from : ply;
    game->open_to = ply + 1;
    return DMK_OK;
}

/* The main line is about to change. */
static ALWAYS_INLINE void withdraw_result(dmk_game *game)
{
    if (UNLIKELY(game->may_state_result)) {
        record_withdraw_result(&game->record);
        game->may_state_result = false;
    }
}

/* A new last child ends the main line only if its parent did, so `is_at_end` stays as it is. */
static ALWAYS_INLINE dmk_status append(dmk_game *game, struct move move, struct fault *fault)
{
    TRY(record_append(&game->record, move, fault));
    game->open_to = min_int(game->open_to, game->record.ply);
    if (game->is_at_end) {
        withdraw_result(game);
    }
    return DMK_OK;
}

static dmk_status read_move(const dmk_game *game, const char *text, struct move *move,
                            struct fault *fault)
{
    const struct position *position = record_position(&game->record);
    const struct language *language = game->board.language;
    return language != NULL ? position_read_typed(position, span_of(text), language, move, fault)
                            : position_read_move(position, span_of(text), NULL, move, fault);
}

static dmk_status read_value(const dmk_game *game, const char *text, dmk_move *value,
                             struct fault *fault)
{
    struct move move;
    TRY(api_is_known_open(game) ? DMK_OK : record_check_in_play(&game->record, fault));
    TRY(read_move(game, text, &move, fault));
    const struct stamp stamp = stamp_of_ply(game, game->record.ply);
    hand_out_move(&stamp, move, value);
    return DMK_OK;
}

dmk_status dmk_game_read_move(const dmk_game *game, const char *text, dmk_move *move,
                              dmk_error *error)
{
    struct fault fault;
    return api_report(read_value(game, text, move, &fault), &fault, game->board.language, error);
}

static dmk_status play(dmk_game *game, const char *text, struct fault *fault)
{
    struct move move;
    TRY(check_in_play(game, fault));
    TRY(read_move(game, text, &move, fault));
    return append(game, move, fault);
}

dmk_status dmk_game_play(dmk_game *game, const char *move, dmk_error *error)
{
    struct fault fault;
    return api_report(play(game, move, &fault), &fault, game->board.language, error);
}

NEVER_INLINE dmk_status api_refuse_foreign_move(struct fault *fault)
{
    return FAIL(fault, DMK_ILLEGAL_MOVE, "that move belongs to another position");
}

static ALWAYS_INLINE dmk_status make(dmk_game *game, const dmk_move *value, struct fault *fault)
{
    TRY(check_in_play(game, fault));
    const struct stamp stamp = stamp_of_ply(game, game->record.ply);
    const struct move move = unseal_move(&stamp, value);
    /* A set-up points into the tree that it came from, which may be another game's. */
    if (UNLIKELY(!move_exists(move) || move_is_setup(move))) {
        return api_refuse_foreign_move(fault);
    }
    return append(game, move, fault);
}

dmk_status dmk_game_make(dmk_game *game, const dmk_move *move, dmk_error *error)
{
    struct fault fault;
    return api_report(make(game, move, &fault), &fault, game->board.language, error);
}

dmk_status dmk_game_follow(dmk_game *game, const dmk_move *move, dmk_error *error)
{
    const struct stamp stamp = stamp_of_ply(game, game->record.ply);
    const int child =
        tree_find(&game->record.tree, record_node(&game->record), unseal_move(&stamp, move));
    return child != NO_NODE ? dmk_game_go_to(game, child, error) : dmk_game_make(game, move, error);
}

static ALWAYS_INLINE dmk_status undo(dmk_game *game, bool spares_variations, struct fault *fault)
{
    struct record *record = &game->record;
    if (game->is_at_end && record->declared.ending != NULL &&
        record_board_outcome(record).ending == NULL) {
        withdraw_result(game);
        return DMK_OK;
    }
    if (record->ply == 0) {
        return FAIL(fault, DMK_REFUSED, "there is no move to take back");
    }
    if (record_next_node(record) != NO_NODE) {
        return FAIL(fault, DMK_REFUSED, "other moves follow this one: go back, or remove it");
    }
    if (spares_variations && game->is_at_end &&
        record->tree.nodes[record_node(record)].next_sibling != NO_NODE) {
        return FAIL(fault, DMK_REFUSED, "this move has variations: go back, or remove it");
    }
    tree_remove(&record->tree, record_node(record));
    record->ply--;
    if (game->is_at_end) {
        withdraw_result(game);
        /* One of its variations would otherwise go on with the game. */
        while (record_next_node(record) != NO_NODE) {
            tree_remove(&record->tree, record_next_node(record));
        }
    }
    if (record->ply == 0 && record_next_node(record) == NO_NODE) {
        record_take_back(record, 0);
    }
    return DMK_OK;
}

dmk_status dmk_game_undo(dmk_game *game, dmk_error *error)
{
    struct fault fault;
    return api_report(undo(game, false, &fault), &fault, game->board.language, error);
}

dmk_status dmk_game_take_back(dmk_game *game, dmk_error *error)
{
    struct fault fault;
    return api_report(undo(game, true, &fault), &fault, game->board.language, error);
}
