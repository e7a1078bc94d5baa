#include "players/outlook.h"

#include "coach/chances.h"

enum { LOST_CHANCES = 2, WORSE_CHANCES = 330, LEVEL_CHANCES = 560, MOVES_BEFORE_A_DRAW = 20 };

/* The opinions of the positions that lead to the cursor. */
static struct outlook still_standing(const struct outlook *outlook, const struct record *record)
{
    struct outlook standing = {0};
    for (int i = 0; i < outlook->count; i++) {
        const struct opinion opinion = outlook->opinions[i];
        if (opinion.ply <= record->ply && opinion.key == record->keys[opinion.ply]) {
            standing.opinions[standing.count++] = opinion;
        }
    }
    return standing;
}

void outlook_note(struct outlook *outlook, const struct record *record, int score)
{
    const struct outlook before = still_standing(outlook, record);
    outlook->count = min_int(before.count + 1, REMEMBERED_OPINIONS);
    outlook->opinions[0] =
        (struct opinion){.ply = record->ply,
                         .key = record->keys[record->ply],
                         .chances = chances_of_score(record_game(record), score)};
    for (int i = 1; i < outlook->count; i++) {
        outlook->opinions[i] = before.opinions[i - 1];
    }
}

/* Whether none of its last `moves` opinions rose above `ceiling`. Too short a memory never does. */
static bool has_stayed_below(const struct outlook *outlook, const struct record *record, int moves,
                             int ceiling)
{
    const struct outlook standing = still_standing(outlook, record);
    int low = 0;
    while (low < standing.count && standing.opinions[low].chances <= ceiling) {
        low++;
    }
    return low >= moves;
}

bool outlook_is_hopeless(const struct outlook *outlook, const struct record *record)
{
    return has_stayed_below(outlook, record, REMEMBERED_OPINIONS, LOST_CHANCES);
}

bool outlook_welcomes_draw(const struct outlook *outlook, const struct record *record)
{
    return has_stayed_below(outlook, record, 1, WORSE_CHANCES) ||
           (record_move_number(record, record->ply) > MOVES_BEFORE_A_DRAW &&
            has_stayed_below(outlook, record, REMEMBERED_OPINIONS, LEVEL_CHANCES));
}
