/* The coach beside the board: hints, threats and the warning before a blunder. Its searches are
 * brief, so it answers at once, on the caller's thread. */
#pragma once

#include "terminal/play.h"

/* An analyst that lasts as long as the game. */
MUST_CHECK dmk_status counsel_analyst(struct play *play, struct analyst *analyst,
                                      struct fault *fault);

/* Says whether the move is held back, because it is a blunder that has not been played twice. */
MUST_CHECK dmk_status counsel_doubt(struct play *play, struct move move, bool *is_held,
                                    struct fault *fault);

/* Each is the `run` of a verb. */
dmk_status counsel_hint(struct play *play, struct span argument, struct fault *fault);
dmk_status counsel_threat(struct play *play, struct span argument, struct fault *fault);
dmk_status counsel_warn(struct play *play, struct span argument, struct fault *fault);
dmk_status counsel_why(struct play *play, struct span argument, struct fault *fault);
