#include "terminal/origin.h"

#include "players/opponent.h"

static dmk_status seat_computer(const struct plan *plan, struct live_game *live,
                                struct fault *fault)
{
    /* A finished game is there to be looked through, from the side that began it. */
    const int person = plan->side == SIDE_FIRST && live_is_over(live)
                           ? turn_colour_seat(live_turn(live), record_game(&live->record)->first)
                           : live_seat_for_side(live, plan->side, plan->settings.seed);
    struct seat *computer = &live->seats[1 - person];
    *computer = (struct seat){0};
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

/* People keep the names that the record gives them. The others get English ones, as they are
 * stored: see `players_shown_name`. */
static void name_person(struct live_game *live, int seat, struct message unnamed)
{
    const bool is_white = turn_seat_colour(live_turn(live), seat) == DMK_WHITE;
    const char *tagged = tags_get(&live->record.tags, is_white ? "White" : "Black");
    struct buffer name = buffer_over(live->seats[seat].name, sizeof live->seats[seat].name);
    if (tagged != NULL && tagged[0] != '\0' && strcmp(tagged, "?") != 0) {
        buffer_add(&name, tagged);
    } else {
        message_write(&unnamed, NULL, &name);
    }
}

/* An unfinished game whose moves note the clocks goes on under its own time control. */
static struct time_control choose_clock(const struct plan *plan, const struct record *record)
{
    const char *tagged = tags_get(&record->tags, "TimeControl");
    struct time_control own;
    const bool has_own = tagged != NULL && record_outcome(record).ending == NULL &&
                         record->tree.nodes[record_node(record)].clock_ms != NO_CLOCK &&
                         time_control_read(&own, span_of(tagged), MS_PER_SECOND, NULL) == DMK_OK;
    return has_own ? own : plan->clock;
}

static dmk_status seat_by_plan(struct seating *seating, struct fault *fault)
{
    struct plan *plan = &seating->plan;
    struct live_game *live = &seating->live;
    const struct game *game = record_game(&live->record);
    if (plan->settings.game != game) {
        plan->settings = settings_preset(game, plan->settings.seed);
    }
    seating->sitting = (struct sitting){.settings = plan->settings};
    live_adopt(live, choose_clock(plan, &live->record));

    const bool are_friends = plan->two_players && game->seats == 2;
    for (int seat = 0; seat < game->seats; seat++) {
        const bool begins = turn_seat_colour(live_turn(live), seat) == game->first;
        name_person(live, seat,
                    are_friends ? MESSAGE("Player {0}", as_number(begins ? 1 : 2))
                                : MESSAGE("Player"));
    }
    return are_friends || game->seats == 1 ? DMK_OK : seat_computer(plan, live, fault);
}

/* So that a rematch, or a file that is loaded next, is played in the same way. */
static void plan_as_resumed(struct seating *seating)
{
    struct plan *plan = &seating->plan;
    const struct seat *seats = seating->live.seats;
    const char *opponent = seats[seats[0].player[0] == '\0'].player;
    seating->sitting.settings.seed = plan->settings.seed;
    plan->settings = seating->sitting.settings;
    plan->clock = seating->live.clock.control;
    plan->two_players = plan->settings.game->seats == 2 && opponent[0] == '\0';
    if (opponent_level(opponent) != 0) {
        plan->level = opponent_level(opponent);
        plan->engine = NULL;
    }
}

static dmk_status seat_stored(int64_t id, struct keeper *keeper, struct seating *seating,
                              struct fault *fault)
{
    TRY(keeper_open(keeper, fault));
    const dmk_status status =
        sitting_resume(keeper->store, id, &seating->sitting, &seating->live, fault);
    if (status == DMK_OK) {
        plan_as_resumed(seating);
    }
    if (status != DMK_REFUSED) {
        return status;
    }
    /* An imported game has no seats, and is played on as a copy. */
    TRY(store_load(keeper->store, id, &seating->live.record, fault));
    seating->is_borrowed = true;
    return seat_by_plan(seating, fault);
}

dmk_status origin_seat(const struct origin *origin, struct keeper *keeper, struct seating *seating,
                       struct fault *fault)
{
    if (origin->id != 0) {
        return seat_stored(origin->id, keeper, seating, fault);
    }
    if (origin->record != NULL) {
        TRY(record_copy(&seating->live.record, origin->record, fault));
    } else {
        struct position start;
        TRY(position_start(&start, &seating->plan.settings, fault));
        TRY(record_start(&seating->live.record, &start, fault));
    }
    seating->is_borrowed = origin->is_borrowed;
    return seat_by_plan(seating, fault);
}
