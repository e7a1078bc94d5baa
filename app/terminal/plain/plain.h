/* The plain mode: a move or a command a line, and answers in words. */
#pragma once

#include "terminal/terminal.h"

MUST_CHECK dmk_status plain_run(const struct launch *launch, struct fault *fault);
