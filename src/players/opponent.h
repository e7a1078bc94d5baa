/* How the computer conducts itself in a game against a person, in any front end. */
#pragma once

#include "players/thinker.h"
#include "record/change.h"

enum { DEFAULT_LEVEL = 3, OPPONENT_MOVE_TIME_MS = 1000 };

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

/* Accepts or declines the other seat's offer of a draw. The thinker is idle. */
struct change opponent_answer_offer(const struct thinker *thinker, const struct live_game *live,
                                    int seat);

/* Given its answer: claims a draw, resigns or moves. */
struct change opponent_choose(const struct thinker *thinker, const struct live_game *live,
                              int seat);

/* What to ask for a hint. */
struct question opponent_hint_question(void);
