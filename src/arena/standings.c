#include "arena/standings.h"

enum { NOT_PLAYING = -1, LOSS, DRAW, WIN };

static int half_points(const struct game_result *result, int player)
{
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        if (result->players[colour] == player) {
            const dmk_colour winner = result->outcome.winner;
            return winner == DMK_NOBODY ? DRAW : winner == colour ? WIN : LOSS;
        }
    }
    return NOT_PLAYING;
}

static bool completes_pair(const struct game_result *last, const struct game_result *result)
{
    return result->number % 2 == 0 && last->number == result->number - 1 &&
           half_points(last, result->players[DMK_WHITE]) != NOT_PLAYING &&
           half_points(last, result->players[DMK_BLACK]) != NOT_PLAYING;
}

void standings_add(struct standings *standings, const struct game_result *result)
{
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        const int player = result->players[colour];
        const int points = half_points(result, player);
        struct standing *standing = &standings->players[player];
        standings->player_count = max_int(standings->player_count, player + 1);
        standing->name = result->names[colour];
        standing->tally.wins += points == WIN;
        standing->tally.draws += points == DRAW;
        standing->tally.losses += points == LOSS;
        if (completes_pair(&standings->last, result)) {
            standing->tally.pairs[points + half_points(&standings->last, player)]++;
        }
        standing->forfeits += result->forfeiter == colour;
        standing->opponent_forfeits += result->forfeiter == opposite(colour);
        standing->used.moves += result->time_used[colour].moves;
        standing->used.time_ms += result->time_used[colour].time_ms;
    }
    standings->games++;
    standings->last = *result;
}
