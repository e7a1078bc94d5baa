#include "arena/file/match_digest.h"

#include "base/random.h"

static uint64_t digest_of_facts(const struct match *match, bool gauntlet)
{
    const struct terms *terms = &match->terms;
    const struct adjudication *rules = &terms->adjudication;
    const struct openings *openings = &match->openings;
    const int64_t facts[] = {gauntlet,
                             terms->clock.base_ms,
                             terms->clock.increment_ms,
                             terms->limits.move_time_ms,
                             terms->limits.depth,
                             (int64_t)terms->limits.nodes,
                             rules->win_score,
                             rules->win_moves,
                             rules->draw_score,
                             rules->draw_moves,
                             rules->draw_after,
                             rules->most_moves,
                             openings->awaits_shuffle,
                             openings->plies};
    uint64_t digest = openings->fingerprint;
    for (int i = 0; i < COUNT_OF(facts); i++) {
        digest = random_derive(digest, (uint64_t)facts[i]);
    }
    for (int i = 0; i < match_game(match)->option_count; i++) {
        digest = random_derive(digest, (uint64_t)openings->settings.values[i]);
    }
    return digest_add_text(digest, span_of(match_game(match)->name));
}

uint64_t match_digest_of_terms(const struct match *match)
{
    return digest_of_facts(match, false) | 1;
}

uint64_t match_digest(const struct match *match, int left_out)
{
    uint64_t digest = digest_of_facts(match, match->schedule.gauntlet);
    for (int i = 0; i < match->schedule.player_count; i++) {
        digest = i != left_out ? digest_add_text(digest, span_of(match->players[i])) : digest;
    }
    return digest;
}
