/* The first of two readings of a match's file. It makes sure that the games are of this match, and
 * settles whose are to be played again. */
#pragma once

#include "arena/file/match_file.h"
#include "arena/match.h"

struct survey {
    bool has_played[MAX_PLAYERS];
    bool has_changed[MAX_PLAYERS];
    bool is_replayed[MAX_PLAYERS];
};

/* Fills the zeroed survey, and adopts the file's seed if the match does. */
MUST_CHECK dmk_status survey_file(struct survey *survey, struct match *match,
                                  const struct match_file *file, struct fault *fault);

/* The place in the match of the player with this id, or NO_PLAYER. */
int match_find_player(const struct match *match, uint64_t id);
