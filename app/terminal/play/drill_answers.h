/* Shows what a drill's session answers to each command. */
#pragma once

#include "terminal/play/drilling.h"

/* The session's `on_done`. Its context is the play. */
void drill_answers_on_done(void *context);

MUST_CHECK dmk_status drill_answers_show_puzzle(struct play *play, struct fault *fault);

/* Why the session has no puzzle to give. */
struct message drill_answers_none_left(const struct drill_session *session);
