/* The computer's part in a game: its moves, its answers to offers, and hints in a puzzle for one.
 */
#pragma once

#include "terminal/play.h"

/* Takes the answers that are ready, and sets the computer thinking if it is its turn. */
MUST_CHECK dmk_status computer_tick(struct play *play, struct fault *fault);
int computer_timeout_ms(const struct play *play);

/* The hint comes with a later tick. */
MUST_CHECK dmk_status computer_seek_hint(struct play *play, struct fault *fault);
