/* What the flags of "damoku match" make of a match. */
#pragma once

#include "arena/match.h"
#include "command/call.h"

/* The match comes with its players and their number, and is otherwise zeroed. */
MUST_CHECK dmk_status match_read_flags(struct match *match, const struct call *call,
                                       struct fault *fault);
