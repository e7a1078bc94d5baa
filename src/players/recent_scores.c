#include "players/recent_scores.h"

#include "coach/chances.h"

enum { LOST_CHANCES = 2, WORSE_CHANCES = 330, LEVEL_CHANCES = 560, MOVES_BEFORE_A_DRAW = 20 };

/* The scores of the positions that lead to the cursor. */
static struct recent_scores still_standing(const struct recent_scores *recent,
                                           const struct record *record)
{
    struct recent_scores standing = {0};
    for (int i = 0; i < recent->count; i++) {
        const struct recent_score entry = recent->scores[i];
        if (entry.ply <= record->ply && entry.key == record->keys[entry.ply]) {
            standing.scores[standing.count++] = entry;
        }
    }
    return standing;
}

void recent_scores_add(struct recent_scores *recent, const struct record *record, int score)
{
    const struct recent_scores before = still_standing(recent, record);
    recent->count = min_int(before.count + 1, MAX_RECENT_SCORES);
    recent->scores[0] =
        (struct recent_score){.ply = record->ply,
                              .key = record->keys[record->ply],
                              .chances = chances_of_score(record_game(record), score)};
    for (int i = 1; i < recent->count; i++) {
        recent->scores[i] = before.scores[i - 1];
    }
}

/* Whether none of its last `moves` scores rose above `ceiling`. Too short a memory never does. */
static bool has_stayed_below(const struct recent_scores *recent, const struct record *record,
                             int moves, int ceiling)
{
    const struct recent_scores standing = still_standing(recent, record);
    int low = 0;
    while (low < standing.count && standing.scores[low].chances <= ceiling) {
        low++;
    }
    return low >= moves;
}

bool recent_scores_are_hopeless(const struct recent_scores *recent, const struct record *record)
{
    return has_stayed_below(recent, record, MAX_RECENT_SCORES, LOST_CHANCES);
}

bool recent_scores_favour_draw(const struct recent_scores *recent, const struct record *record)
{
    return has_stayed_below(recent, record, 1, WORSE_CHANCES) ||
           (record_move_number(record, record->ply) > MOVES_BEFORE_A_DRAW &&
            has_stayed_below(recent, record, MAX_RECENT_SCORES, LEVEL_CHANCES));
}
