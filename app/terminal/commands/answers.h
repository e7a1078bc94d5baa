/* The typed commands that only ask about the game. Each is the `run` of a command. */
#pragma once

#include "terminal/play/play.h"

dmk_status answer_board(struct play *play, struct span argument, struct fault *fault);
dmk_status answer_moves(struct play *play, struct span argument, struct fault *fault);
dmk_status answer_where(struct play *play, struct span argument, struct fault *fault);
dmk_status answer_last(struct play *play, struct span argument, struct fault *fault);
dmk_status answer_history(struct play *play, struct span argument, struct fault *fault);
dmk_status answer_clock(struct play *play, struct span argument, struct fault *fault);
dmk_status answer_score(struct play *play, struct span argument, struct fault *fault);
dmk_status answer_position(struct play *play, struct span argument, struct fault *fault);
dmk_status answer_odds(struct play *play, struct span argument, struct fault *fault);
dmk_status answer_rules(struct play *play, struct span argument, struct fault *fault);

/* Shows the text and frees it. It fails if the buffer did. */
MUST_CHECK dmk_status answer_with(const struct play *play, struct buffer *text,
                                  struct fault *fault);
