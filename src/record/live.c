#include "record/live.h"

#include "base/random.h"

static int seat_at(const struct live_game *live, int ply)
{
    return position_turn(&live->record.positions[ply]).seat;
}

static bool is_timed(const struct live_game *live)
{
    return time_control_is_set(live->clock.control);
}

dmk_status live_start(struct live_game *live, const struct position *start,
                      struct time_control control, struct fault *fault)
{
    TRY(record_start(&live->record, start, fault));
    live_adopt(live, control);
    return DMK_OK;
}

dmk_status live_start_again(struct live_game *live, const struct live_game *before,
                            const struct settings *settings, bool change_sides, struct fault *fault)
{
    const bool is_puzzle = record_game(&before->record)->seats == 1;
    const int first = change_sides && !is_puzzle ? 1 : 0;
    const struct seat seats[] = {before->seats[first], before->seats[1 - first]};
    struct position start = before->record.positions[0];
    if (is_puzzle) {
        TRY(position_start(&start, settings, fault));
    }
    TRY(live_start(live, &start, before->clock.control, fault));
    live->seats[0] = seats[0];
    live->seats[1] = seats[1];
    return DMK_OK;
}

void live_adopt(struct live_game *live, struct time_control control)
{
    const struct record *record = &live->record;
    live->clock = game_clock_new(control);
    live->draw_offer = NO_SEAT;
    for (int ply = 0; ply < record->ply && is_timed(live); ply++) {
        const int64_t left_ms = record->tree.nodes[record->nodes[ply + 1]].clock_ms;
        if (left_ms != NO_CLOCK) {
            live->clock.left_ms[seat_at(live, ply)] = left_ms;
        }
    }
}

void live_free(struct live_game *live)
{
    record_free(&live->record);
}

int live_seat_for_side(const struct live_game *live, enum side side, uint64_t seed)
{
    struct random coin = {seed};
    switch (side) {
    case SIDE_WHITE:
        return turn_colour_seat(live_turn(live), DMK_WHITE);
    case SIDE_BLACK:
        return turn_colour_seat(live_turn(live), DMK_BLACK);
    case SIDE_RANDOM:
        return random_below(&coin, 2);
    default:
        return live_turn(live).seat;
    }
}

int live_computer_seat(const struct live_game *live)
{
    for (int seat = 0; seat < COUNT_OF(live->seats); seat++) {
        if (live->seats[seat].player[0] != '\0') {
            return seat;
        }
    }
    return NO_SEAT;
}

bool live_computer_is_to_act(const struct live_game *live)
{
    return live_turn(live).seat == live_computer_seat(live) && !live_is_over(live);
}

void live_pause(struct live_game *live, int64_t now_ms)
{
    game_clock_run(&live->clock, NO_SEAT, now_ms);
}

void live_resume(struct live_game *live, int64_t now_ms)
{
    game_clock_run(&live->clock, live_is_over(live) ? NO_SEAT : live_turn(live).seat, now_ms);
}

static void finish(struct live_game *live, struct outcome outcome, int64_t now_ms)
{
    struct record *record = &live->record;
    /* A main line ends at its result, so moves that were taken back cannot follow it. */
    record_end_at_cursor(record);
    record->declared = outcome;
    live->draw_offer = NO_SEAT;
    live_pause(live, now_ms);
}

static dmk_colour winner_against(const struct live_game *live, int seat)
{
    if (seat == NO_SEAT || record_game(&live->record)->seats == 1) {
        return DMK_NOBODY;
    }
    return opposite(turn_seat_colour(live_turn(live), seat));
}

bool live_check_flag(struct live_game *live, int64_t now_ms)
{
    const int seat = live->clock.running;
    if (!is_timed(live) || seat == NO_SEAT || game_clock_reading(&live->clock, seat, now_ms) > 0) {
        return false;
    }
    finish(live, record_timeout(&live->record, winner_against(live, seat)), now_ms);
    return true;
}

dmk_status live_play(struct live_game *live, struct move move, int64_t now_ms, struct fault *fault)
{
    struct record *record = &live->record;
    live_check_flag(live, now_ms);
    TRY(record_check_in_play(&live->record, fault));
    const int mover = live_turn(live).seat;
    TRY(record_play(record, move, fault));
    record_take_as_main_line(record);

    live_resume(live, now_ms);
    if (is_timed(live)) {
        live->clock.left_ms[mover] += live->clock.control.increment_ms;
        record->tree.nodes[record_node(record)].clock_ms = live->clock.left_ms[mover];
    }
    if (live->draw_offer != mover || live_is_over(live)) {
        live_decline_draw(live);
    }
    return DMK_OK;
}

dmk_status live_play_text(struct live_game *live, struct span text, const char *letters,
                          int64_t now_ms, struct fault *fault)
{
    struct move move;
    TRY(record_check_in_play(&live->record, fault));
    TRY(position_read_move(record_position(&live->record), text, letters, &move, fault));
    return live_play(live, move, now_ms, fault);
}

/* Without a limit, the clocks count time that was really used, and no undo gives that back. */
static void restart_at_cursor(struct live_game *live, int64_t now_ms)
{
    if (is_timed(live)) {
        live_adopt(live, live->clock.control);
    }
    live->draw_offer = NO_SEAT;
    live_pause(live, now_ms);
    if (live->record.ply > 0) {
        live_resume(live, now_ms);
    }
}

/* Whether an undo has a result to withdraw that the players declared. */
static bool withdraws_result(const struct record *record)
{
    return record->declared.ending != NULL && record_next_node(record) == NO_NODE &&
           record_board_outcome(record).ending == NULL;
}

/* The ply to which an undo goes back, or -1 if the seat has not acted. */
static int undo_target(const struct live_game *live, int seat)
{
    int ply = withdraws_result(&live->record) ? live->record.ply : live->record.ply - 1;
    while (ply >= 0 && seat != NO_SEAT && seat_at(live, ply) != seat) {
        ply--;
    }
    return ply;
}

dmk_status live_check_undo(const struct live_game *live, int seat, struct fault *fault)
{
    if (undo_target(live, seat) < 0 && !withdraws_result(&live->record)) {
        return FAIL(fault, DMK_REFUSED, "there is no move to take back");
    }
    return DMK_OK;
}

dmk_status live_undo(struct live_game *live, int seat, int64_t now_ms, struct fault *fault)
{
    TRY(live_check_undo(live, seat, fault));
    const int ply = undo_target(live, seat);
    live->record.declared = outcome_open();
    record_take_back(&live->record, ply);
    restart_at_cursor(live, now_ms);
    return DMK_OK;
}

dmk_status live_redo(struct live_game *live, int seat, int64_t now_ms, struct fault *fault)
{
    struct record *record = &live->record;
    if (record_next_node(record) == NO_NODE) {
        return FAIL(fault, DMK_REFUSED, "there is no move to play again");
    }
    dmk_status status = DMK_OK;
    do {
        status = record_enter(record, record_next_node(record), fault);
    } while (status == DMK_OK && seat != NO_SEAT && live_turn(live).seat != seat &&
             record_next_node(record) != NO_NODE);
    restart_at_cursor(live, now_ms);
    return status;
}

dmk_status live_end(struct live_game *live, int seat, const struct ending *ending, int64_t now_ms,
                    struct fault *fault)
{
    TRY(record_check_in_play(&live->record, fault));
    finish(live, outcome_win(winner_against(live, seat), ending), now_ms);
    return DMK_OK;
}

dmk_status live_seek_draw(struct live_game *live, int seat, int64_t now_ms, struct fault *fault)
{
    live_check_flag(live, now_ms);
    TRY(record_check_in_play(&live->record, fault));
    if (record_game(&live->record)->seats == 1) {
        return FAIL(fault, DMK_UNSUPPORTED, "this game has no draws");
    }
    const struct ending *claim = live_outcome(live).claim;
    if (claim != NULL) {
        finish(live, outcome_draw(claim), now_ms);
    } else if (live->draw_offer == 1 - seat) {
        finish(live, outcome_draw(&ending_agreement), now_ms);
    } else {
        live->draw_offer = seat;
    }
    return DMK_OK;
}

dmk_status live_find_claiming_move(const struct live_game *live, struct move *move,
                                   struct fault *fault)
{
    const struct record *record = &live->record;
    const struct history history = {record->keys, (size_t)record->ply + 1};
    struct move_list legal = {0};
    const dmk_status status = position_moves(record_position(record), &legal, fault);
    *move = NO_MOVE;
    for (size_t i = 0; status == DMK_OK && !move_exists(*move) && i < legal.count; i++) {
        struct position after = *record_position(record);
        position_play(&after, legal.moves[i]);
        const struct outcome outcome =
            position_outcome(&after, history_occurrences(history, position_key(&after)));
        *move = outcome.ending == NULL && outcome.claim != NULL ? legal.moves[i] : NO_MOVE;
    }
    move_list_free(&legal);
    return status;
}

const char *live_stored_name(const struct live_game *live, int seat)
{
    const struct game *game = record_game(&live->record);
    const struct seat *taken = &live->seats[seat];
    if (taken->name[0] != '\0' || taken->player[0] != '\0') {
        return taken->name[0] != '\0' ? taken->name : "?";
    }
    if (game->seats == 1 || live_computer_seat(live) != NO_SEAT) {
        return "Player";
    }
    const bool begins =
        turn_seat_colour(position_turn(&live->record.positions[0]), seat) == game->first;
    return begins ? "Player 1" : "Player 2";
}

dmk_status live_update_tags(struct live_game *live, struct fault *fault)
{
    struct tags *tags = &live->record.tags;
    for (int seat = 0; seat < record_game(&live->record)->seats; seat++) {
        const bool is_white = turn_seat_colour(live_turn(live), seat) == DMK_WHITE;
        TRY(tags_set(tags, span_of(is_white ? "White" : "Black"),
                     span_of(live_stored_name(live, seat)), fault));
    }
    if (!is_timed(live)) {
        return DMK_OK;
    }
    char control[64];
    struct buffer out = buffer_over(control, sizeof control);
    time_control_write(live->clock.control, &out);
    return tags_set(tags, span_of("TimeControl"), span_of(control), fault);
}
