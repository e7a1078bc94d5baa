/* The coach beside the board: hints, threats and the warning before a blunder. Each answer comes
 * later, and is dropped if the position has changed by then. */
#pragma once

#include "terminal/play/play.h"

/* Plays a legal move, unless it is a blunder to be warned of that has not been played twice. */
MUST_CHECK dmk_status play_advice_move(struct play *play, struct move move, struct fault *fault);

/* Gives the stage of this hint that was asked for. */
void play_advice_show_hint(struct play *play, const struct hint *hint);

/* Each is the `run` of a command. */
dmk_status play_advice_hint(struct play *play, struct span argument, struct fault *fault);
dmk_status play_advice_threat(struct play *play, struct span argument, struct fault *fault);
dmk_status play_advice_warn(struct play *play, struct span argument, struct fault *fault);
dmk_status play_advice_why(struct play *play, struct span argument, struct fault *fault);
