#include "arena/venue.h"

#include <stdio.h>

#include "base/random.h"
#include "base/timer.h"
#include "base/utf8.h"
#include "formats/writer.h"

/* With more players than this, only the two of a game are kept running. */
enum { MOST_PLAYERS_KEPT = 8 };

/* Players */

void venue_open(struct venue *venue, const struct match *match)
{
    venue->match = match;
    for (int i = 0; i < match->schedule.player_count; i++) {
        venue->entrants[i].text = match->players[i];
    }
}

void venue_close(struct venue *venue)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        entrant_close(&venue->entrants[i]);
    }
    live_free(&venue->bout.live);
}

static struct player_name own_name(const struct entrant *entrant)
{
    struct player_name name;
    struct buffer out = buffer_over(name.text, sizeof name.text);
    const char *text = entrant->player != NULL ? player_name(entrant->player) : entrant->text;
    utf8_add_printable(&out, text, strlen(text));
    return name;
}

static void close_idle_players(struct venue *venue, int first, int second)
{
    const int count = venue->match->schedule.player_count;
    for (int i = 0; count > MOST_PLAYERS_KEPT && i < count; i++) {
        const struct player *player = venue->entrants[i].player;
        if (i != first && i != second && player != NULL && !player_is_server(player)) {
            entrant_close(&venue->entrants[i]);
        }
    }
}

dmk_status venue_check_in(struct venue *venue, struct match *match, struct fault *fault)
{
    for (int i = 0; i < match->schedule.player_count; i++) {
        struct entrant *entrant = &venue->entrants[i];
        const dmk_status status = entrant_open(entrant, match_game(match), fault);
        TRY(status == DMK_REFUSED ? DMK_OK : status);
        if (status == DMK_OK && player_is_server(entrant->player)) {
            match->jobs = 1;
        }
        match->names[i] = own_name(entrant);
        close_idle_players(venue, i, i);
    }
    return DMK_OK;
}

/* Namesakes, such as two builds of one engine, are told apart by their places in the call. */
static struct player_name public_name(const struct venue *venue, int player)
{
    const struct match *match = venue->match;
    struct player_name name = own_name(&venue->entrants[player]);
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

struct game_result venue_result(const struct venue *venue, int64_t number)
{
    const struct bout *bout = &venue->bout;
    struct game_result result = {.match = venue->match->mark,
                                 .number = number,
                                 .outcome = live_outcome(&bout->live),
                                 .forfeiter = DMK_NOBODY};
    for (int seat = 0; seat < 2; seat++) {
        const dmk_colour colour = turn_seat_colour(live_turn(&bout->live), seat);
        result.players[colour] = (int)(bout->entrants[seat] - venue->entrants);
        result.names[colour] = public_name(venue, result.players[colour]);
        result.efforts[colour] = bout->efforts[seat];
        if (seat == bout->forfeiter) {
            result.forfeiter = colour;
            result.offence = bout->offence;
        }
    }
    return result;
}

dmk_status venue_write_game(struct venue *venue, const struct game_result *result,
                            struct buffer *out, struct fault *fault)
{
    const struct match *match = venue->match;
    struct record *record = &venue->bout.live.record;
    /* Without a date, a game that time has no part in is the same bytes whenever it is played. */
    if (time_control_is_set(match->terms.clock) || match->terms.limits.move_time_ms > 0) {
        TRY(tags_date_if_undated(&record->tags, timer_calendar_ms(), fault));
    }
    TRY(live_update_tags(&venue->bout.live, fault));
    TRY(game_result_write(result, record, fault));
    return writer_add_game(out, record, format_of_game(match_game(match)), NULL, fault);
}

dmk_status venue_play(struct venue *venue, struct fixture fixture, struct fault *fault)
{
    const struct match *match = venue->match;
    struct bout *bout = &venue->bout;
    const int first_seat =
        turn_colour_seat(position_turn(&bout->live.record.positions[0]), match_game(match)->first);
    close_idle_players(venue, fixture.first, fixture.second);
    bout->entrants[first_seat] = &venue->entrants[fixture.first];
    bout->entrants[1 - first_seat] = &venue->entrants[fixture.second];
    bout->seed = random_derive(~match->mark.seed, (uint64_t)fixture.number);
    bout->signals = match->signals;
    return referee_play(bout, &match->terms, fault);
}
