/* Ending a game early, once both players agree how it stands. Moves are those of each player. */
#pragma once

#include "record/clock.h"

/* Zeroed, every game is played out. */
struct adjudication {
    int win_score;  /* both see one of them this far ahead, */
    int win_moves;  /* for this many moves in a row */
    int draw_score; /* both see neither further ahead than this, */
    int draw_moves; /* for this many in a row, */
    int draw_after; /* once this many have been played */
    int most_moves; /* then the game is drawn */
};

/* Zero it for each game. */
struct adjudicator {
    int winning_plies[2]; /* in a row, by the seat that is ahead */
    int level_plies;
};

/* Notes the score, or SCORE_NONE, with which `seat` made the game's move number `plies`. Returns
 * whether the game ends, and then sets `loser` to a seat, or to NO_SEAT for a draw. */
bool adjudicator_note(struct adjudicator *adjudicator, const struct adjudication *rules, int seat,
                      int score, int plies, int *loser);
