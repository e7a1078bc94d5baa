/* What the person is told about the saving of a game. */
#pragma once

#include "terminal/play/play.h"

/* Warns that games are not being kept, unless that has been said. */
void save_notice_failure(const struct play *play, const struct message *cause);

/* After any event: tells if saving has begun to fail, or the game has another number. */
void save_notice_change(struct play *play);

/* Says where to find a game that is being left. */
void save_notice_farewell(const struct play *play);
