#include "terminal/play.h"

#include "base/random.h"
#include "base/timer.h"
#include "protocols/outside_players.h"
#include "terminal/autosave.h"
#include "terminal/computer.h"
#include "terminal/counsel.h"
#include "terminal/drilling.h"
#include "terminal/events.h"
#include "terminal/narration.h"

int play_person_seat(const struct play *play)
{
    const int computer = live_computer_seat(&play->live);
    return computer == NO_SEAT ? live_turn(&play->live).seat : 1 - computer;
}

dmk_status play_check_open(const struct play *play, struct fault *fault)
{
    if (play->drilling != NULL && !drilling_awaits_answer(play->drilling)) {
        return FAIL(fault, DMK_GAME_OVER, "this puzzle is over: type next, menu or quit");
    }
    if (live_is_over(&play->live)) {
        return FAIL(fault, DMK_GAME_OVER,
                    "the game is over: type review, rematch, undo, menu or quit");
    }
    return DMK_OK;
}

dmk_status play_check_turn(const struct play *play, struct fault *fault)
{
    TRY(play_check_open(play, fault));
    if (live_computer_is_to_act(&play->live)) {
        return FAIL(fault, DMK_REFUSED, "it is the computer's turn");
    }
    return DMK_OK;
}

dmk_status play_ready_for_move(struct play *play, struct fault *fault)
{
    return play->drilling != NULL ? drilling_resume(play, fault) : play_check_turn(play, fault);
}

dmk_status play_move(struct play *play, struct move move, struct fault *fault)
{
    if (play->drilling != NULL) {
        return drilling_answer(play, move, fault);
    }
    bool is_held = false;
    TRY(counsel_doubt(play, move, &is_held, fault));
    const struct change change = {.kind = CHANGE_MOVE, .move = move};
    return is_held ? DMK_OK : play_change(play, change, fault);
}

static void forget_position(struct play *play)
{
    thinker_cancel(&play->opponent);
    thinker_cancel(&play->adviser);
    play->entered.count = 0;
    play->hint = NO_MOVE;
    play->marks = (struct marks){0};
    play->counsel.hints_given = 0;
    play->counsel.doubted = NO_MOVE;
    play->shows_chances = false;
}

/* To step through a game, or to sit down at it, adds nothing to it. */
static bool adds_to_game(const struct live_game *live, enum change_kind kind)
{
    const bool may_end = kind == CHANGE_END || kind == CHANGE_FLAG || kind == CHANGE_SEEK_DRAW;
    return kind == CHANGE_MOVE || (may_end && live_is_over(live));
}

static dmk_status update_tags(struct play *play, struct fault *fault)
{
    if (play->is_borrowed) {
        return DMK_OK;
    }
    struct tags *tags = &play->live.record.tags;
    if (play->sitting.id == 0 && tags_get(tags, "Event") == NULL) {
        TRY(tags_set(tags, span_of("Event"), span_of("Casual game"), fault));
    }
    TRY(store_date_if_undated(tags, fault));
    return live_update_tags(&play->live, fault);
}

dmk_status play_change(struct play *play, struct change change, struct fault *fault)
{
    struct live_game *live = &play->live;
    TRY(change_make(live, &change, timer_now_ms(), fault));
    if (!change_is_only_talk(change, live)) {
        forget_position(play);
    }
    play->is_borrowed &= !adds_to_game(live, change.kind);
    TRY(update_tags(play, fault));
    /* The first board does not wait for the library. */
    const struct message warning =
        change.kind != CHANGE_START ? autosave(play) : (struct message){0};
    narrate_change(play, change);
    play_say(play, TONE_WARNING, warning);
    return DMK_OK;
}

static uint64_t round_seed(const struct play *play)
{
    return random_derive(play->plan.settings.seed, play->round);
}

static void wake(void *context)
{
    (void)context;
    events_wake();
}

/* The record and the seats are ready, and neither thinker is busy. */
static dmk_status begin(struct play *play, struct fault *fault)
{
    const struct game *game = play_game(play);
    const int computer = live_computer_seat(&play->live);
    const struct thinker_alarm alarm = {.ring = wake};
    const dmk_colour near =
        computer == NO_SEAT ? game->first : play_seat_colour(play, 1 - computer);
    play->flipped = game_has_armies(game) && near == DMK_BLACK;
    play->leaving = STAYING;
    play->is_under_way = true;
    play->is_unsaved = false;
    play->opponent.outside = outside_players;
    if (computer != NO_SEAT) {
        thinker_new_game(&play->opponent, play->live.seats[computer].player, round_seed(play),
                         alarm);
    }
    thinker_new_game(&play->adviser, "damoku", round_seed(play), alarm);
    play->round++;
    if (play->listener.begin != NULL) {
        play->listener.begin(play->listener.context);
    }
    return play_change(play, (struct change){.kind = CHANGE_START}, fault);
}

void play_leave(struct play *play)
{
    if (play->drilling != NULL) {
        drilling_leave(play);
    } else if (play->is_under_way) {
        autosave_on_leaving(play);
    }
    play->is_under_way = false;
    forget_position(play);
    engine_destroy(play->coach);
    play->coach = NULL;
    thinker_free(&play->opponent);
    thinker_free(&play->adviser);
}

dmk_status play_start(struct play *play, const struct plan *plan, const struct origin *origin,
                      struct fault *fault)
{
    struct seating seating = {.plan = *plan};
    const dmk_status status = origin_seat(origin, play->keeper, &seating, fault);
    if (status != DMK_OK) {
        live_free(&seating.live);
        return status;
    }
    play_free(play);
    play->plan = seating.plan;
    play->live = seating.live;
    play->sitting = seating.sitting;
    play->is_borrowed = seating.is_borrowed;
    /* A move on tiles uncovers what its words cannot tell. */
    play->repeats_board = play_game(play)->surface == SURFACE_TILES;
    if (play->sitting.id != 0 && play->live.record.ply > 0) {
        live_resume(&play->live, timer_now_ms());
    }
    TRY(begin(play, fault));
    play_say(play, TONE_NOTE, origin->remark);
    return DMK_OK;
}

dmk_status play_again(struct play *play, bool change_sides, int level, struct fault *fault)
{
    struct settings settings = play->plan.settings;
    settings.seed = round_seed(play);
    play_leave(play);
    TRY(live_start_again(&play->live, &play->live, &settings, change_sides, fault));
    if (level != 0) {
        play->plan.level = level;
        play->plan.engine = NULL;
        opponent_take_seat(&play->live.seats[live_computer_seat(&play->live)], level);
    }
    play->sitting = (struct sitting){.settings = play->plan.settings};
    play->is_borrowed = false;
    return begin(play, fault);
}

void play_free(struct play *play)
{
    play_leave(play);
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
    if (play->drilling != NULL) {
        return drilling_tick(play, fault);
    }
    if (time_to_flag_ms(play) == 0) {
        TRY(play_change(play, (struct change){.kind = CHANGE_FLAG}, fault));
    }
    return computer_tick(play, fault);
}

int play_timeout_ms(const struct play *play)
{
    if (play->drilling != NULL) {
        return drilling_timeout_ms(play);
    }
    return events_sooner(time_to_flag_ms(play), computer_timeout_ms(play));
}

bool play_is_busy(const struct play *play)
{
    return play->opponent.busy || play->adviser.busy;
}
