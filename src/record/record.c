#include "record/record.h"

#include <stdlib.h>

#include "base/array.h"

const struct ending ending_resignation = {"resignation", PHRASE("resignation")};
const struct ending ending_timeout = {"timeout", PHRASE("time ran out")};
const struct ending ending_timeout_draw = {
    "timeout-draw", PHRASE("time ran out, but the other side could not have won")};
const struct ending ending_agreement = {"agreement", PHRASE("by agreement")};
const struct ending ending_forfeit = {"forfeit", PHRASE("forfeit")};
const struct ending ending_adjudication = {"adjudication", PHRASE("adjudication")};
const struct ending ending_recorded = {"recorded", PHRASE("the record gives no reason")};

/* Makes room for a line that ends at `ply`. */
static dmk_status reserve_line(struct record *record, int ply, struct fault *fault)
{
    const size_t needed = (size_t)ply + 1;
    if (UNLIKELY(ply > MAX_GAME_PLIES)) {
        return FAIL(fault, DMK_TOO_LARGE, "a game may have at most {0} plies",
                    as_number(MAX_GAME_PLIES));
    }
    if (LIKELY(needed <= record->capacity)) {
        return DMK_OK;
    }
    size_t capacities[] = {record->capacity, record->capacity, record->capacity};
    struct position *positions =
        array_reserve(record->positions, &capacities[0], needed, sizeof *positions);
    record->positions = positions != NULL ? positions : record->positions;
    uint64_t *keys = array_reserve(record->keys, &capacities[1], needed, sizeof *keys);
    record->keys = keys != NULL ? keys : record->keys;
    int *nodes = array_reserve(record->nodes, &capacities[2], needed, sizeof *nodes);
    record->nodes = nodes != NULL ? nodes : record->nodes;
    if (positions == NULL || keys == NULL || nodes == NULL) {
        return fault_no_memory(fault);
    }
    record->capacity = capacities[0];
    return DMK_OK;
}

dmk_status record_start(struct record *record, const struct position *start, struct fault *fault)
{
    TRY(reserve_line(record, 0, fault));
    TRY(tree_reset(&record->tree, fault));
    tags_clear(&record->tags);
    record->rules = position_game(start)->rules;
    record->declared = outcome_open();
    record->ply = 0;
    record->positions[0] = *start;
    record->has_dealt = false;
    record->keys[0] = position_key(start);
    record->nodes[0] = ROOT_NODE;
    return DMK_OK;
}

void record_free(struct record *record)
{
    tags_free(&record->tags);
    tree_free(&record->tree);
    free(record->positions);
    free(record->keys);
    free(record->nodes);
    *record = (struct record){0};
}

static dmk_status fill_twin(struct record *twin, const struct record *record, struct fault *fault)
{
    TRY(reserve_line(twin, record->ply, fault));
    const size_t count = (size_t)record->ply + 1;
    memcpy(twin->positions, record->positions, count * sizeof *twin->positions);
    memcpy(twin->keys, record->keys, count * sizeof *twin->keys);
    memcpy(twin->nodes, record->nodes, count * sizeof *twin->nodes);
    twin->rules = record->rules;
    twin->ply = record->ply;
    twin->declared = record->declared;
    twin->has_dealt = record->has_dealt;
    twin->undealt = record->undealt;
    for (size_t i = 0; i < record->tags.count; i++) {
        TRY(tags_set(&twin->tags, span_of(tags_name(&record->tags, i)),
                     span_of(tags_value(&record->tags, i)), fault));
    }
    return tree_copy(&twin->tree, &record->tree, fault);
}

dmk_status record_copy(struct record *copy, const struct record *record, struct fault *fault)
{
    struct record twin = {0};
    const dmk_status status = fill_twin(&twin, record, fault);
    if (status != DMK_OK) {
        record_free(&twin);
        return status;
    }
    record_free(copy);
    *copy = twin;
    return DMK_OK;
}

dmk_status record_advance(const struct record *record, struct position *position, struct move move,
                          struct fault *fault)
{
    if (UNLIKELY(move_is_setup(move))) {
        const struct settings settings = settings_preset(position_game(position), 0);
        const char *text = tree_setup_text(&record->tree, move);
        return position_read(position, &settings, span_of(text), fault);
    }
    return position_advance(position, move, fault);
}

/* What chance settles stays in the start, so that a saved game holds it. */
static dmk_status deal_start(struct record *record, struct move first, struct fault *fault)
{
    struct position *start = &record->positions[0];
    const struct position before = *start;
    TRY(position_game(start)->rules->deal(start, first, fault));
    if (memcmp(before.setup.state, start->setup.state, sizeof before.setup.state) != 0) {
        record->has_dealt = true;
        record->undealt = before;
    }
    return DMK_OK;
}

/* Puts the position after `move` just past the cursor. */
static ALWAYS_INLINE dmk_status look_ahead(struct record *record, struct move move,
                                           struct fault *fault)
{
    if (UNLIKELY((size_t)record->ply + 1 >= min_size(record->capacity, MAX_GAME_PLIES))) {
        TRY(reserve_line(record, record->ply + 1, fault));
    }
    struct position *current = &record->positions[record->ply];
    const struct rules *rules = record->rules;
    if (UNLIKELY(rules->deal != NULL) && record->ply == 0 && !move_is_null(move)) {
        TRY(deal_start(record, move, fault));
    }
    position_copy(rules, &current[1], current);
    if (UNLIKELY(rules->deal != NULL || move_is_null(move))) {
        return record_advance(record, &current[1], move, fault);
    }
    rules->play(&current[1], move);
    return DMK_OK;
}

static ALWAYS_INLINE void step_ahead(struct record *record, int node)
{
    const int ply = ++record->ply;
    record->keys[ply] = record->rules->key(&record->positions[ply].setup);
    record->nodes[ply] = node;
}

dmk_status record_append(struct record *record, struct move move, struct fault *fault)
{
    int node = NO_NODE;
    TRY(look_ahead(record, move, fault));
    TRY(tree_add(&record->tree, record_node(record), move, &node, fault));
    step_ahead(record, node);
    return DMK_OK;
}

dmk_status record_append_setup(struct record *record, const struct position *position,
                               struct fault *fault)
{
    struct buffer text = {0};
    struct move move = NO_MOVE;
    setup_write(&position->setup, FOR_STORAGE, &text);
    const dmk_status status =
        text.failed ? fault_no_memory(fault)
                    : tree_keep_setup(&record->tree, span_of_buffer(&text), &move, fault);
    buffer_free(&text);
    return status == DMK_OK ? record_append(record, move, fault) : status;
}

dmk_status record_enter(struct record *record, int child, struct fault *fault)
{
    TRY(look_ahead(record, record->tree.nodes[child].move, fault));
    step_ahead(record, child);
    return DMK_OK;
}

dmk_status record_play(struct record *record, struct move move, struct fault *fault)
{
    const int known = tree_find(&record->tree, record_node(record), move);
    return known != NO_NODE ? record_enter(record, known, fault)
                            : record_append(record, move, fault);
}

void record_rewind(struct record *record, int ply)
{
    record->ply = clamp_int(ply, 0, record->ply);
}

void record_take_back(struct record *record, int ply)
{
    record_rewind(record, ply);
    if (record->ply == 0 && record->has_dealt) {
        record->has_dealt = false;
        record->positions[0] = record->undealt;
        record->tree.nodes[ROOT_NODE].first_child = NO_NODE;
    }
}

dmk_status record_go_to(struct record *record, int node, struct fault *fault)
{
    const struct node *nodes = record->tree.nodes;
    const int target = nodes[node].ply;
    TRY(reserve_line(record, target, fault));

    /* Writes the new line backwards until it meets the old one, then replays from there. */
    int ply = target;
    for (; ply > record->ply || record->nodes[ply] != node; ply--) {
        record->nodes[ply] = node;
        node = nodes[node].parent;
    }
    record->ply = ply;
    while (record->ply < target) {
        TRY(record_enter(record, record->nodes[record->ply + 1], fault));
    }
    return DMK_OK;
}

dmk_status record_go_to_end(struct record *record, struct fault *fault)
{
    return record_go_to(record, tree_main_line_end(&record->tree), fault);
}

dmk_status record_position_at(const struct record *record, int node, struct position *position,
                              struct fault *fault)
{
    const struct node *nodes = record->tree.nodes;
    int ply = nodes[node].ply;
    struct move_list way_back = {0};
    for (; ply > record->ply || record->nodes[ply] != node; ply--, node = nodes[node].parent) {
        move_list_add(&way_back, nodes[node].move);
    }
    *position = record->positions[ply];
    dmk_status status = way_back.failed ? fault_no_memory(fault) : DMK_OK;
    for (size_t i = way_back.count; status == DMK_OK && i > 0; i--) {
        status = record_advance(record, position, way_back.moves[i - 1], fault);
    }
    move_list_free(&way_back);
    return status;
}

void record_withdraw_result(struct record *record)
{
    record->declared = outcome_open();
    tags_remove(&record->tags, "Result");
    tags_remove(&record->tags, "Termination");
}

void record_take_as_main_line(struct record *record)
{
    for (int ply = 1; ply <= record->ply; ply++) {
        if (record->tree.nodes[record->nodes[ply - 1]].first_child != record->nodes[ply]) {
            tree_promote(&record->tree, record->nodes[ply]);
        }
    }
    record_withdraw_result(record);
}

void record_end_at_cursor(struct record *record)
{
    record_take_as_main_line(record);
    record->tree.nodes[record_node(record)].first_child = NO_NODE;
}

struct outcome record_board_outcome(const struct record *record)
{
    const int occurrences = history_occurrences(record_history(record), record->keys[record->ply]);
    return position_outcome(record_position(record), occurrences);
}

struct outcome record_outcome(const struct record *record)
{
    const struct outcome board = record_board_outcome(record);
    const struct outcome declared = record->declared;
    if (declared.ending == NULL || !tree_ends_main_line(&record->tree, record_node(record))) {
        return board;
    }
    /* Where a file gives no reason, the board may know it. */
    const bool board_explains = declared.ending == &ending_recorded && board.ending != NULL &&
                                board.winner == declared.winner;
    return board_explains ? board : declared;
}

dmk_status record_check_in_play(const struct record *record, struct fault *fault)
{
    const struct outcome outcome = record_outcome(record);
    if (outcome.ending == NULL) {
        return DMK_OK;
    }
    return FAIL(fault, DMK_GAME_OVER, "the game is over: {0}", as_phrase(outcome.ending->reason));
}

void record_declare(struct record *record, dmk_colour winner, const char *code)
{
    const struct ending *const known[] = {
        &ending_resignation,
        &ending_timeout,
        &ending_timeout_draw,
        &ending_agreement,
        &ending_forfeit,
        &ending_adjudication,
        record_board_outcome(record).claim,
    };
    record->declared = outcome_win(winner, &ending_recorded);
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (known[i] != NULL && strcmp(known[i]->code, code) == 0) {
            record->declared.ending = known[i];
        }
    }
}

struct outcome record_timeout(const struct record *record, dmk_colour winner)
{
    const bool lost = winner == DMK_NOBODY || position_can_win(record_position(record), winner);
    return lost ? outcome_win(winner, &ending_timeout) : outcome_draw(&ending_timeout_draw);
}

void record_view(const struct record *record, struct view *view)
{
    view_of_position(view, record_position(record));
    if (record->ply > 0) {
        const int last = record->ply - 1;
        view_mark_move(view, &record->positions[last], record_move(record, last));
    }
}

int record_move_number(const struct record *record, int ply)
{
    const struct game *game = record_game(record);
    if (game->rules->move_number != NULL) {
        return game->rules->move_number(&record->positions[ply]);
    }
    if (game->seats == 1) {
        return ply + 1;
    }
    int number = 1;
    for (int i = 1; i <= ply; i++) {
        number += position_turn(&record->positions[i]).colour == game->first &&
                  position_turn(&record->positions[i - 1]).colour != game->first;
    }
    return number;
}
