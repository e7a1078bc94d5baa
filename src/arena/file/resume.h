/* Takes a match up from the games in its file, though players may have come, gone or changed.
 *
 * A game is known by its two players, its round and who began it. That gives it a number in today's
 * schedule, or else it is set aside. No game is ever dropped. If any game's place has changed, the
 * file is written anew before play goes on, so that its games always state one match, as merging
 * needs. A refusal leaves the file as it was. */
#pragma once

#include "arena/file/match_file.h"
#include "arena/match.h"

/* In rising order. Zeroed, there are none. */
struct game_numbers {
    int64_t *numbers;
    size_t count;
    size_t capacity;
};

bool game_numbers_hold(const struct game_numbers *held, int64_t number);

/* Adds the games that count to the standings and to `held`, and takes them from `games_left`. */
MUST_CHECK dmk_status resume_match(struct match *match, struct match_file *file,
                                   struct game_numbers *held, struct fault *fault);
