#include "terminal/play.h"

#include "base/random.h"
#include "base/timer.h"
#include "terminal/computer.h"
#include "terminal/events.h"
#include "terminal/narration.h"

int play_computer_seat(const struct play *play)
{
    for (int seat = 0; seat < COUNT_OF(play->live.seats); seat++) {
        if (play->live.seats[seat].player[0] != '\0') {
            return seat;
        }
    }
    return NO_SEAT;
}

int play_person_seat(const struct play *play)
{
    const int computer = play_computer_seat(play);
    return computer == NO_SEAT ? live_turn(&play->live).seat : 1 - computer;
}

bool play_has_armies(const struct game *game)
{
    return game->pieces[0].value > 0;
}

dmk_status play_check_open(const struct play *play, struct fault *fault)
{
    if (live_is_over(&play->live)) {
        return FAIL(fault, DMK_GAME_OVER, "the game is over: type rematch, undo, menu or quit");
    }
    return DMK_OK;
}

dmk_status play_check_turn(const struct play *play, struct fault *fault)
{
    TRY(play_check_open(play, fault));
    if (computer_is_to_act(play)) {
        return FAIL(fault, DMK_REFUSED, "it is the computer's turn");
    }
    return DMK_OK;
}

static dmk_status apply(struct live_game *live, struct change change, int64_t now_ms,
                        struct fault *fault)
{
    switch (change.kind) {
    case CHANGE_MOVE:
        return live_play(live, change.move, now_ms, fault);
    case CHANGE_UNDO:
        return live_undo(live, change.seat, now_ms, fault);
    case CHANGE_REDO:
        return live_redo(live, change.seat, now_ms, fault);
    case CHANGE_END:
        return live_end(live, change.seat, change.ending, now_ms, fault);
    case CHANGE_SEEK_DRAW:
        return live_seek_draw(live, change.seat, now_ms, fault);
    case CHANGE_DECLINE_DRAW:
        live_decline_draw(live);
        break;
    case CHANGE_START:
    case CHANGE_NAME:
    case CHANGE_FLAG:
        break;
    }
    return DMK_OK;
}

static void forget_position(struct play *play)
{
    thinker_cancel(&play->opponent);
    thinker_cancel(&play->adviser);
    play->entered.count = 0;
    play->hint = NO_MOVE;
    play->shows_chances = false;
}

dmk_status play_change(struct play *play, struct change change, struct fault *fault)
{
    struct live_game *live = &play->live;
    const int64_t now_ms = timer_now_ms();
    if (live_check_flag(live, now_ms)) {
        change = (struct change){.kind = CHANGE_FLAG};
    }
    TRY(apply(live, change, now_ms, fault));

    const bool only_talk = change.kind == CHANGE_NAME || change.kind == CHANGE_SEEK_DRAW ||
                           change.kind == CHANGE_DECLINE_DRAW;
    if (!only_talk || live_is_over(live)) {
        forget_position(play);
    }
    narrate_change(play, change);
    return live_update_tags(live, fault);
}

static int choose_person_seat(const struct plan *plan, struct turn turn)
{
    struct random coin = {plan->settings.seed};
    switch (plan->side) {
    case SIDE_WHITE:
        return turn_colour_seat(turn, DMK_WHITE);
    case SIDE_BLACK:
        return turn_colour_seat(turn, DMK_BLACK);
    case SIDE_RANDOM:
        return random_below(&coin, 2);
    default:
        return turn.seat;
    }
}

static dmk_status take_seats(struct play *play, struct fault *fault)
{
    const struct plan *plan = &play->plan;
    struct seat *seats = play->live.seats;
    seats[0] = seats[1] = (struct seat){0};
    if (plan->two_players || play_game(play)->seats == 1) {
        return DMK_OK;
    }
    struct seat *computer = &seats[1 - choose_person_seat(plan, live_turn(&play->live))];
    struct buffer text = buffer_over(computer->player, sizeof computer->player);
    if (plan->engine != NULL) {
        buffer_add(&text, plan->engine);
    } else {
        buffer_printf(&text, "level:%d", plan->level);
    }
    if (text.failed || text.length == 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the engine must be named in 1 to {0} bytes",
                    as_number(sizeof computer->player - 1));
    }
    return DMK_OK;
}

static uint64_t round_seed(const struct play *play)
{
    return random_derive(play->plan.settings.seed, play->round);
}

/* The record and the seats are ready, and neither thinker is busy. */
static dmk_status begin(struct play *play, struct fault *fault)
{
    const struct game *game = play_game(play);
    const int computer = play_computer_seat(play);
    const dmk_colour near =
        computer == NO_SEAT ? game->first : play_seat_colour(play, 1 - computer);
    play->flipped = play_has_armies(game) && near == DMK_BLACK;
    play->leaving = STAYING;
    live_adopt(&play->live, play->plan.clock);
    if (computer != NO_SEAT) {
        thinker_new_game(&play->opponent, play->live.seats[computer].player, round_seed(play));
    }
    thinker_new_game(&play->adviser, "damoku", round_seed(play));
    play->round++;
    return play_change(play, (struct change){.kind = CHANGE_START}, fault);
}

static void dismiss_thinkers(struct play *play)
{
    thinker_free(&play->opponent);
    thinker_free(&play->adviser);
}

dmk_status play_start(struct play *play, const struct plan *plan, const struct record *record,
                      struct fault *fault)
{
    if (record != NULL) {
        TRY(record_copy(&play->live.record, record, fault));
    } else {
        struct position start;
        TRY(position_start(&start, &plan->settings, fault));
        TRY(record_start(&play->live.record, &start, fault));
    }
    dismiss_thinkers(play);
    play->plan = *plan;
    /* A move on tiles uncovers what its words cannot tell. */
    play->repeats_board = play_game(play)->surface == SURFACE_TILES;
    TRY(take_seats(play, fault));
    return begin(play, fault);
}

dmk_status play_again(struct play *play, bool change_sides, struct fault *fault)
{
    struct live_game *live = &play->live;
    struct position start = live->record.positions[0];
    /* Two players owe each other the same start, but a puzzle must be a new one. */
    if (play_game(play)->seats == 1) {
        struct settings settings = play->plan.settings;
        settings.seed = round_seed(play);
        TRY(position_start(&start, &settings, fault));
    }
    TRY(record_start(&live->record, &start, fault));
    dismiss_thinkers(play);
    if (change_sides && play_game(play)->seats == 2) {
        const struct seat first = live->seats[0];
        live->seats[0] = live->seats[1];
        live->seats[1] = first;
    }
    return begin(play, fault);
}

void play_free(struct play *play)
{
    dismiss_thinkers(play);
    live_free(&play->live);
}

static int time_to_flag_ms(const struct play *play)
{
    const struct game_clock *clock = &play->live.clock;
    if (!time_control_is_set(clock->control) || clock->running == NO_SEAT) {
        return FOR_EVER;
    }
    return (int)min_int64(game_clock_reading(clock, clock->running, timer_now_ms()), INT32_MAX);
}

dmk_status play_tick(struct play *play, struct fault *fault)
{
    if (time_to_flag_ms(play) == 0) {
        TRY(play_change(play, (struct change){.kind = CHANGE_FLAG}, fault));
    }
    return computer_tick(play, fault);
}

int play_timeout_ms(const struct play *play)
{
    return events_sooner(time_to_flag_ms(play), computer_timeout_ms(play));
}

bool play_is_busy(const struct play *play)
{
    return play->opponent.busy || play->adviser.busy;
}
