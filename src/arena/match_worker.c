#include "arena/match_worker.h"

#include <stdio.h>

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
        worker->entrants[i].text = match->players[i];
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
    for (int i = 0; i < match->schedule.player_count; i++) {
        struct entrant *entrant = &worker->entrants[i];
        const dmk_status status = entrant_open(entrant, match_game(match), fault);
        TRY(status == DMK_REFUSED ? DMK_OK : status);
        if (status == DMK_OK && player_is_server(entrant->player)) {
            match->jobs = 1;
        }
        match->names[i] = own_name(entrant);
        close_idle_players(worker, i, i);
    }
    return DMK_OK;
}

/* Namesakes, such as two builds of one engine, are told apart by their places in the call. */
static struct player_name public_name(const struct match_worker *worker, int player)
{
    const struct match *match = worker->match;
    struct player_name name = own_name(&worker->entrants[player]);
    for (int i = 0; i < match->schedule.player_count; i++) {
        if (i != player && strcmp(match->names[i].text, match->names[player].text) == 0) {
            enum { ROOM_FOR_NUMBER = 8 };
            const size_t most = min_size(strlen(name.text), sizeof name.text - ROOM_FOR_NUMBER);
            snprintf(name.text + utf8_whole_length(name.text, most), ROOM_FOR_NUMBER, " #%d",
                     player + 1);
            break;
        }
    }
    return name;
}

/* One game */

struct game_result match_worker_result(const struct match_worker *worker, int64_t number)
{
    const struct refereed_game *refereed = &worker->refereed;
    struct game_result result = {.match = worker->match->mark,
                                 .number = number,
                                 .outcome = live_outcome(&refereed->live),
                                 .forfeiter = DMK_NOBODY};
    for (int seat = 0; seat < 2; seat++) {
        const dmk_colour colour = turn_seat_colour(live_turn(&refereed->live), seat);
        result.players[colour] = (int)(refereed->entrants[seat] - worker->entrants);
        result.names[colour] = public_name(worker, result.players[colour]);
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
                             struct fault *fault)
{
    const struct match *match = worker->match;
    struct refereed_game *refereed = &worker->refereed;
    const int first_seat = turn_colour_seat(position_turn(&refereed->live.record.positions[0]),
                                            match_game(match)->first);
    close_idle_players(worker, scheduled.first, scheduled.second);
    refereed->entrants[first_seat] = &worker->entrants[scheduled.first];
    refereed->entrants[1 - first_seat] = &worker->entrants[scheduled.second];
    refereed->seed = random_derive(~match->mark.seed, (uint64_t)scheduled.number);
    refereed->settings = &match->openings.settings;
    refereed->signals = match->signals;
    return referee_play(refereed, &match->terms, fault);
}
