/* The typed commands that use the library. Each is the `run` of a command. */
#pragma once

#include "terminal/play/play.h"

dmk_status library_command_games(struct play *play, struct span argument, struct fault *fault);
dmk_status library_command_resume(struct play *play, struct span argument, struct fault *fault);
dmk_status library_command_explore(struct play *play, struct span argument, struct fault *fault);

/* Lists the latest unfinished games, if there are any. */
void library_offer_unfinished(const struct play *play);
