/* The typed commands that lead to reviews and drills. Each is the `run` of a command. */
#pragma once

#include "terminal/play/play.h"

dmk_status coach_command_review(struct play *play, struct span argument, struct fault *fault);
dmk_status coach_command_annotate(struct play *play, struct span argument, struct fault *fault);
dmk_status coach_command_drill(struct play *play, struct span argument, struct fault *fault);
dmk_status coach_command_progress(struct play *play, struct span argument, struct fault *fault);
