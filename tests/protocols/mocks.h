/* Stand-ins for other programs, as shell scripts, and short ways to question them. */
#pragma once

#include "players/player.h"
#include "support/testing.h"

/* A player with a game in front of it. */
struct sitting {
    struct player *player;
    struct record record;
    struct question question;
    struct answer answer;
    struct fault fault;
};

/* Runs `script` as a player of this kind, with any ",Option=value" pairs and a log. `game` may have
 * settings after it. Call `sitting_end` even if this fails. */
dmk_status sitting_start(struct sitting *sitting, const char *game, const char *kind,
                         const char *script, const char *options);

/* The same for a player's own text. */
dmk_status sitting_open(struct sitting *sitting, const char *game, const char *player);
void sitting_end(struct sitting *sitting);

/* Plays `moves`, and asks for the next. */
dmk_status sitting_ask(struct sitting *sitting, const char *moves);

/* The same, but it checks the answer and plays it. */
void assert_answers(struct sitting *sitting, const char *moves, const char *expected);

/* The log holds these lines, which start with "> " if they were sent and "< " if they came. */
void assert_logged(const char *lines);
