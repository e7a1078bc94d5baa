/* What a match keeps of each game. It is written into the game's tags, so that a file of games is
 * all that resuming and merging need. */
#pragma once

#include "arena/entry.h"
#include "arena/referee.h"

struct match_mark {
    uint64_t id;    /* a digest of the terms, the players' texts and their order */
    uint64_t terms; /* a digest of the terms alone; 0 in a file of release 1.0 */
    uint64_t seed;
    int64_t games; /* in the whole match */
};

/* Why a game that stays in the file does not count. */
enum set_aside {
    NOT_SET_ASIDE,
    SET_ASIDE_UNPAIRED, /* until its players are paired again */
    SET_ASIDE_REPLAYED  /* for good */
};

/* Its arrays go by the colours that the players held at the end. */
struct game_result {
    struct match_mark match;
    int64_t number;
    int players[2]; /* from 0 */
    struct player_name names[2];
    struct outcome outcome;
    dmk_colour forfeiter; /* or DMK_NOBODY */
    struct message offence;

    /* These place it in a match with other players. A file of release 1.0 lacks them. */
    struct player_mark marks[2];
    int64_t round;    /* from 0 */
    dmk_colour first; /* of the player who began */
    enum set_aside set_aside;

    struct time_used time_used[2]; /* not kept in the tags */
};

/* Adds the tags and a last comment to the finished game, whose cursor is at its end. */
MUST_CHECK dmk_status game_result_write(const struct game_result *result, struct record *record,
                                        struct fault *fault);

/* Writes only the tags that say whose game it is, and where it stands in which match. */
MUST_CHECK dmk_status game_result_write_place(const struct game_result *result, struct tags *tags,
                                              struct fault *fault);

/* False unless the record is a whole game of some match. */
bool game_result_read(struct game_result *result, const struct record *record);

static inline bool match_marks_agree(struct match_mark a, struct match_mark b)
{
    return a.id == b.id && a.seed == b.seed;
}
