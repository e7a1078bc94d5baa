#include "cli/engine/standings_json.h"

#include <inttypes.h>

#include "arena/ranking.h"

static json_t *standing_json(const struct standing *standing)
{
    const struct tally *tally = &standing->tally;
    json_t *pairs = json_array();
    for (int i = 0; i < PAIR_SCORES; i++) {
        pairs = json_with_item(pairs, json_integer(tally->pairs[i]));
    }
    return OBJECT(
        {"name", json_string(standing->name.text)}, {"games", json_integer(tally_games(tally))},
        {"wins", json_integer(tally->wins)}, {"draws", json_integer(tally->draws)},
        {"losses", json_integer(tally->losses)}, {"score", json_real(tally_score(tally))},
        {"elo", json_real(tally_elo(tally))}, {"elo_margin", json_real(tally_elo_margin(tally))},
        {"points", json_real((double)tally_half_points(tally) / 2)},
        {"forfeit_reason", json_of_message(&standing->first_offence, NULL)},
        {"forfeits", json_integer(standing->forfeits)},
        {"opponent_forfeits", json_integer(standing->opponent_forfeits)}, {"pairs", pairs},
        {"move_ms",
         standing->used.moves > 0 ? json_real(standing_move_ms(standing)) : json_null()});
}

static json_t *sprt_json(struct sprt sprt, const struct tally *tally)
{
    static const char *const verdicts[] = {[SPRT_H0] = "H0", [SPRT_H1] = "H1"};
    if (!sprt_is_set(sprt)) {
        return json_null();
    }
    return json_pack("{sfsfss?}", "llr", sprt_llr(sprt, tally), "bound", sprt_bound(), "accepted",
                     verdicts[sprt_judge(sprt, tally)]);
}

static json_t *against_json(const struct standings *standings, int player)
{
    json_t *row = json_array();
    for (int other = 0; other < standings->player_count; other++) {
        const struct meeting *meeting = standings_meeting(standings, player, other);
        row = json_with_item(row, meeting->games > 0 ? json_real(meeting->half_points / 2.0)
                                                     : json_null());
    }
    return row;
}

static json_t *player_json(const struct ranking *ranking, int player)
{
    const struct standings *standings = ranking->standings;
    struct ranked_player ranked = {0};
    for (int i = 0; i < ranking->count; i++) {
        ranked = ranking->players[i].player == player ? ranking->players[i] : ranked;
    }
    return OBJECT_WITH(standing_json(&standings->players[player]),
                       {"rank", ranked.rank > 0 ? json_integer(ranked.rank) : json_null()},
                       {"head_to_head", json_real((double)ranked.head_to_head / 2)},
                       {"sonneborn_berger", json_real((double)ranked.sonneborn_berger / 4)},
                       {"against", against_json(standings, player)});
}

json_t *standings_json(const struct standings *standings, struct sprt sprt, uint64_t seed)
{
    struct ranking ranking;
    ranking_make(&ranking, standings);
    json_t *players = json_array();
    for (int i = 0; i < standings->player_count; i++) {
        players = json_with_item(players, player_json(&ranking, i));
    }
    return OBJECT_WITH(player_json(&ranking, 0),
                       {"sprt", sprt_json(sprt, &standings->players[0].tally)},
                       {"seed", json_sprintf("%" PRIu64, seed)}, {"players", players});
}
