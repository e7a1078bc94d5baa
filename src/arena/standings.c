#include "arena/standings.h"

#include <stdlib.h>

enum { LOSS, DRAW, WIN };

dmk_status standings_start(struct standings *standings, int player_count, struct fault *fault)
{
    const size_t count = (size_t)player_count;
    *standings = (struct standings){.player_count = player_count,
                                    .players = calloc(count, sizeof *standings->players),
                                    .meetings = calloc(count * count, sizeof *standings->meetings)};
    return standings->players != NULL && standings->meetings != NULL ? DMK_OK
                                                                     : fault_no_memory(fault);
}

void standings_free(struct standings *standings)
{
    free(standings->players);
    free(standings->meetings);
}

static void add_side(struct standings *standings, const struct game_result *result,
                     dmk_colour colour)
{
    const dmk_colour winner = result->outcome.winner;
    const int points = winner == DMK_NOBODY ? DRAW : winner == colour ? WIN : LOSS;
    struct standing *standing = &standings->players[result->players[colour]];
    standing->name = result->names[colour];
    standing->tally.wins += points == WIN;
    standing->tally.draws += points == DRAW;
    standing->tally.losses += points == LOSS;
    standing->used.moves += result->time_used[colour].moves;
    standing->used.time_ms += result->time_used[colour].time_ms;

    standing->opponent_forfeits += result->forfeiter == opposite(colour);
    if (result->forfeiter == colour) {
        standing->last_offence = result->offence;
        if (standing->forfeits++ == 0) {
            standing->first_offence = result->offence;
        }
    }

    struct meeting *meeting =
        standings_meeting(standings, result->players[colour], result->players[opposite(colour)]);
    if ((meeting->last_number + 1) / 2 == (result->number + 1) / 2) {
        standing->tally.pairs[points + meeting->last_half_points]++;
    }
    *meeting =
        (struct meeting){meeting->games + 1, meeting->half_points + points, result->number, points};
}

void standings_add(struct standings *standings, const struct game_result *result)
{
    add_side(standings, result, DMK_WHITE);
    add_side(standings, result, DMK_BLACK);
    standings->games++;
}
