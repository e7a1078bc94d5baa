/* What a match keeps of each game. It is written into the game's tags, so that a file of games is
 * all that resuming and merging need. */
#pragma once

#include "arena/referee.h"

struct match_mark {
    uint64_t id; /* a digest of the players and terms */
    uint64_t seed;
    int64_t games; /* in the whole match */
};

struct player_name {
    char text[96];
};

/* Its arrays go by the colours that the players held at the end. */
struct game_result {
    struct match_mark match;
    int64_t number;
    int players[2]; /* from 0 */
    struct player_name names[2];
    struct outcome outcome;
    dmk_colour forfeiter; /* or DMK_NOBODY */

    /* These are not kept in the tags. */
    struct message offence;
    struct time_used time_used[2];
};

/* Adds the tags and a last comment to the finished game, whose cursor is at its end. */
MUST_CHECK dmk_status game_result_write(const struct game_result *result, struct record *record,
                                        struct fault *fault);

/* False unless the record is a whole game of some match. */
bool game_result_read(struct game_result *result, const struct record *record);

static inline bool match_marks_agree(struct match_mark a, struct match_mark b)
{
    return a.id == b.id && a.seed == b.seed;
}
