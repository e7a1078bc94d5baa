#include "arena/adjudication.h"

#include <stdlib.h>

#include "record/record.h"
#include "search/score.h"

/* Lengthens or breaks a run of plies, and says whether it has lasted for `moves` of each player. */
static bool run_lasts(int *plies, bool goes_on, int moves)
{
    *plies = goes_on ? *plies + 1 : 0;
    return moves > 0 && *plies >= 2 * moves;
}

bool adjudicator_note(struct adjudicator *adjudicator, const struct adjudication *rules, int seat,
                      int score, int plies, int *loser)
{
    const bool scored = score != SCORE_NONE;
    for (int leader = 0; leader < 2; leader++) {
        const int lead = leader == seat ? score : -score;
        if (run_lasts(&adjudicator->winning_plies[leader], scored && lead >= rules->win_score,
                      rules->win_moves)) {
            *loser = 1 - leader;
            return true;
        }
    }
    *loser = NO_SEAT;
    const bool is_level =
        scored && abs(score) <= rules->draw_score && plies > 2 * rules->draw_after;
    const int most_plies = rules->most_moves > 0 ? 2 * rules->most_moves : MAX_GAME_PLIES;
    return run_lasts(&adjudicator->level_plies, is_level, rules->draw_moves) || plies >= most_plies;
}
