/* The typed commands that use the library. Each is the `run` of a verb. */
#pragma once

#include "terminal/play.h"

dmk_status library_verb_games(struct play *play, struct span argument, struct fault *fault);
dmk_status library_verb_resume(struct play *play, struct span argument, struct fault *fault);
dmk_status library_verb_explore(struct play *play, struct span argument, struct fault *fault);

/* Lists the latest unfinished games, if there are any. */
void library_offer_unfinished(const struct play *play);
