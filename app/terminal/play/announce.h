/* Tells the person what has just happened in a game. */
#pragma once

#include "terminal/play/play.h"

void announce_start(struct play *play);
void announce_event(struct play *play, enum game_event event);
