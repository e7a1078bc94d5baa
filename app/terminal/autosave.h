/* Keeps the game in play in the library. */
#pragma once

#include "terminal/play.h"

/* Saves the game, if it is one to keep. Gives what the person must be told of that, or nothing. */
struct message autosave(struct play *play);

/* Saves the clocks of a game that is being left, and says where to find it. */
void autosave_on_leaving(struct play *play);
