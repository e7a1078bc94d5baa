#include "arena/ranking.h"

#include <stdlib.h>

static struct ranked_player measure(const struct standings *standings, int player)
{
    const struct standing *standing = &standings->players[player];
    struct ranked_player ranked = {
        .player = player, .standing = standing, .half_points = tally_half_points(&standing->tally)};
    for (int other = 0; other < standings->player_count; other++) {
        const struct tally *theirs = &standings->players[other].tally;
        const int gained = standings_meeting(standings, player, other)->half_points;
        ranked.head_to_head += tally_score(theirs) == tally_score(&standing->tally) ? gained : 0;
        ranked.sonneborn_berger += gained * tally_half_points(theirs);
    }
    return ranked;
}

/* Negative if `a` ranks before `b`. */
static int compare_merits(const struct ranked_player *a, const struct ranked_player *b)
{
    const double lead = tally_score(&a->standing->tally) - tally_score(&b->standing->tally);
    if (lead != 0) {
        return lead > 0 ? -1 : 1;
    }
    const int64_t edge = a->head_to_head != b->head_to_head
                             ? a->head_to_head - b->head_to_head
                             : a->sonneborn_berger - b->sonneborn_berger;
    return (edge < 0) - (edge > 0);
}

static int compare_rows(const void *left, const void *right)
{
    const struct ranked_player *a = left;
    const struct ranked_player *b = right;
    int order = compare_merits(a, b);
    order = order != 0 ? order : strcmp(a->standing->name.text, b->standing->name.text);
    return order != 0 ? order : a->player - b->player;
}

void ranking_make(struct ranking *ranking, const struct standings *standings)
{
    struct ranked_player *rows = ranking->players;
    ranking->standings = standings;
    ranking->count = 0;
    for (int player = 0; player < standings->player_count; player++) {
        if (tally_games(&standings->players[player].tally) > 0) {
            rows[ranking->count++] = measure(standings, player);
        }
    }
    qsort(rows, (size_t)ranking->count, sizeof *rows, compare_rows);
    for (int i = 0; i < ranking->count; i++) {
        const bool is_tied = i > 0 && compare_merits(&rows[i - 1], &rows[i]) == 0;
        rows[i].rank = is_tied ? rows[i - 1].rank : i + 1;
    }
}
