/* The typed commands that lead to reviews and drills. Each is the `run` of a verb. */
#pragma once

#include "terminal/play.h"

dmk_status coach_verb_review(struct play *play, struct span argument, struct fault *fault);
dmk_status coach_verb_annotate(struct play *play, struct span argument, struct fault *fault);
dmk_status coach_verb_drill(struct play *play, struct span argument, struct fault *fault);
dmk_status coach_verb_progress(struct play *play, struct span argument, struct fault *fault);
