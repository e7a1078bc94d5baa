#include "arena/file/first_release.h"

#include "arena/file/match_digest.h"

bool first_release_complete(const struct match *match, struct game_result *result)
{
    struct schedule then = match->schedule;
    int late = NO_PLAYER;
    while (match_digest(match, late) != result->match.id) {
        if (++late == then.player_count) {
            return false;
        }
    }
    then.player_count -= late != NO_PLAYER;
    const int64_t games_each = result->match.games / max_int(schedule_pairings(&then), 1);
    then.games_each = (int)min_int64(games_each, MAX_GAMES_EACH);
    then.shard = WHOLE_SHARD;
    if (result->number > schedule_match_games(&then)) {
        return false;
    }

    struct scheduled_game game = schedule_game_at(&then, result->number - 1);
    /* In these files the earlier player of the list begins every game of a single round. */
    if (schedule_is_single_round(&then, game.round) && game.first > game.second) {
        game = (struct scheduled_game){game.number, game.round, game.second, game.first};
    }
    result->match.terms = match->mark.terms;
    result->round = game.round;
    result->first = result->players[DMK_WHITE] == game.first ? DMK_WHITE : DMK_BLACK;
    if (result->players[result->first] != game.first ||
        result->players[opposite(result->first)] != game.second) {
        return false;
    }
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        const int player = result->players[colour];
        result->marks[colour] = match->entries[player + (late != NO_PLAYER && player >= late)].mark;
    }
    return true;
}
