/* Stand-ins for other programs, as shell scripts, and short ways to question them. */
#pragma once

#include "players/player.h"
#include "support/testing.h"

/* A player with a game in front of it. */
struct mock_game {
    struct player *player;
    struct record record;
    struct question question;
    struct answer answer;
    struct fault fault;
};

/* Runs `script` as a player of this kind, with any ",Option=value" pairs and a log. `game` may have
 * settings after it. Call `mock_game_end` even if this fails. */
dmk_status mock_game_start(struct mock_game *mock, const char *game, const char *kind,
                           const char *script, const char *options);

/* The same for a player's own text. */
dmk_status mock_game_open(struct mock_game *mock, const char *game, const char *player);
void mock_game_end(struct mock_game *mock);

/* Plays `moves`, and asks for the next. */
dmk_status mock_game_ask(struct mock_game *mock, const char *moves);

/* The same, but it checks the answer and plays it. */
void assert_answers(struct mock_game *mock, const char *moves, const char *expected);

/* The log holds these lines, which start with "> " if they were sent and "< " if they came. */
void assert_logged(const char *lines);
