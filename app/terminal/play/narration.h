/* The game in words. Scripts know the end by "White wins", "Black wins" or "Draw", so only the
 * result may hold those. */
#pragma once

#include "terminal/play/play.h"

/* "White: knight from g1 to f3 (Nf3)", or that there is no move yet. */
struct message narrate_last_move(const struct play *play);

/* "White to move", or the result. */
struct message narrate_turn(const struct play *play);

/* An offer of a draw, or a right to claim one; or else empty. */
struct message narrate_draw(const struct play *play);

/* That a move would bring the draw that was asked for, or that the colours were swapped; or else
 * empty. */
struct message narrate_notice(const struct play *play);

struct clock_face {
    char text[32];
};

struct clock_face narrate_clock(const struct play *play, int seat);

/* Below this, a face that counts down shows tenths. */
enum { TENTHS_BELOW_MS = 10 * MS_PER_SECOND };

/* Adds a game's title and rules as paragraphs. */
void narrate_rules(const struct game *game, const struct language *language, struct buffer *out);

/* A phrase: "Draughts" for any of its variants. */
const char *narrate_family(const struct game *game);
