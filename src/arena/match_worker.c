#include "arena/match_worker.h"

#include "base/random.h"
#include "base/timer.h"
#include "base/utf8.h"
#include "formats/writer.h"

/* With more players than this, only the two of a game are kept running. */
enum { MOST_PLAYERS_KEPT = 8 };

/* Players */

void match_worker_open(struct match_worker *worker, const struct match *match)
{
    worker->match = match;
    for (int i = 0; i < match->schedule.player_count; i++) {
        const struct entry *entry = &match->entries[i];
        worker->entrants[i] = (struct entrant){.text = entry->text,
                                               .forfeits_if_missing =
                                                   entry->is_outside && match_is_tournament(match)};
    }
}

void match_worker_close(struct match_worker *worker)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        entrant_close(&worker->entrants[i]);
    }
    live_free(&worker->refereed.live);
}

static struct player_name own_name(const struct entrant *entrant)
{
    struct player_name name;
    struct buffer out = buffer_over(name.text, sizeof name.text);
    const char *text = entrant->player != NULL ? player_name(entrant->player) : entrant->text;
    utf8_add_printable(&out, text, strlen(text));
    return name;
}

static void close_idle_players(struct match_worker *worker, int first, int second)
{
    const int count = worker->match->schedule.player_count;
    for (int i = 0; count > MOST_PLAYERS_KEPT && i < count; i++) {
        const struct player *player = worker->entrants[i].player;
        if (i != first && i != second && player != NULL && !player_is_server(player)) {
            entrant_close(&worker->entrants[i]);
        }
    }
}

dmk_status match_worker_check_players(struct match_worker *worker, struct match *match,
                                      struct fault *fault)
{
    for (int i = 0; i < match->schedule.player_count && !atomic_load(&match->signals->stop); i++) {
        struct entrant *entrant = &worker->entrants[i];
        struct entry *entry = &match->entries[i];
        const dmk_status status = entrant_open(entrant, match_game(match), fault);
        if (status != DMK_OK && !entrant_is_to_blame(entrant, status)) {
            return entry->is_named ? FAIL(fault, status, "{0}: {1}", as_text(entry->name.text),
                                          as_message(&fault->cause))
                                   : status;
        }
        if (status == DMK_OK && player_is_server(entrant->player)) {
            match->jobs = 1;
        }
        if (!entry->is_named) {
            entry->name = own_name(entrant);
        }
        close_idle_players(worker, i, i);
    }
    entries_number_namesakes(match->entries, match->schedule.player_count);
    return DMK_OK;
}

/* One game */

struct game_result match_worker_result(const struct match_worker *worker,
                                       struct scheduled_game scheduled)
{
    const struct refereed_game *refereed = &worker->refereed;
    struct game_result result = {.match = worker->match->mark,
                                 .number = scheduled.number,
                                 .round = scheduled.round,
                                 .outcome = live_outcome(&refereed->live),
                                 .forfeiter = DMK_NOBODY};
    for (int seat = 0; seat < 2; seat++) {
        const dmk_colour colour = turn_seat_colour(live_turn(&refereed->live), seat);
        const int player = (int)(refereed->entrants[seat] - worker->entrants);
        result.players[colour] = player;
        result.names[colour] = worker->match->entries[player].name;
        result.marks[colour] = worker->match->entries[player].mark;
        result.first = player == scheduled.first ? colour : result.first;
        result.time_used[colour] = refereed->time_used[seat];
        if (seat == refereed->forfeiter) {
            result.forfeiter = colour;
            result.offence = refereed->offence;
        }
    }
    return result;
}

dmk_status match_worker_write_game(struct match_worker *worker, const struct game_result *result,
                                   struct buffer *out, struct fault *fault)
{
    const struct match *match = worker->match;
    struct record *record = &worker->refereed.live.record;
    /* Without a date, a game that time has no part in is the same bytes whenever it is played. */
    if (time_control_is_set(match->terms.clock) || match->terms.limits.move_time_ms > 0) {
        TRY(tags_date_if_undated(&record->tags, timer_calendar_ms(), fault));
    }
    TRY(live_update_tags(&worker->refereed.live, fault));
    TRY(game_result_write(result, record, fault));
    return writer_add_game(out, record, format_of_game(match_game(match)), NULL, fault);
}

dmk_status match_worker_play(struct match_worker *worker, struct scheduled_game scheduled,
                             const struct message *const bans[2], struct fault *fault)
{
    const struct match *match = worker->match;
    struct refereed_game *refereed = &worker->refereed;
    const int first_seat = turn_colour_seat(position_turn(&refereed->live.record.positions[0]),
                                            match_game(match)->first);
    close_idle_players(worker, scheduled.first, scheduled.second);
    refereed->entrants[first_seat] = &worker->entrants[scheduled.first];
    refereed->entrants[1 - first_seat] = &worker->entrants[scheduled.second];
    refereed->bans[first_seat] = bans[0];
    refereed->bans[1 - first_seat] = bans[1];
    refereed->seed = random_derive(~match->mark.seed, (uint64_t)scheduled.number);
    refereed->settings = &match->openings.settings;
    refereed->signals = match->signals;
    return referee_play(refereed, &match->terms, fault);
}
