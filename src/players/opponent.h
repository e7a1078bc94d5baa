/* What the computer does as a person's opponent, apart from choosing moves. */
#pragma once

#include "players/player.h"
#include "record/live.h"

enum { DEFAULT_LEVEL = 3 };

/* The N of a player "level:N", with any options, or else 0. */
int opponent_level(const char *player);

/* The same, but 0 if it has options, which could name a file. */
int opponent_plain_level(const char *player);

/* Gives the seat to "level:N". */
void opponent_take_seat(struct seat *seat, int level);

/* What to ask the player of a seat. Without a clock it gets `move_time_ms`, unless its level counts
 * nodes. */
struct question opponent_question(const struct live_game *live, int seat, int move_time_ms,
                                  int64_t now_ms);

/* Whether its clock can spare a pause, for the person's eye to follow. */
bool opponent_can_linger(const struct question *question);
