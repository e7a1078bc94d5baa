/* For commands that take the games of a file one by one, and so need no pipeline. */
#pragma once

#include "cli/call.h"
#include "formats/reader.h"

/* Reads a game that was cut from the file at `path` as `check` would, and tells any warning. */
MUST_CHECK dmk_status call_read_game(const struct call *call, const char *path,
                                     const struct game_text *text, struct read_options options,
                                     struct record *record, struct fault *fault);
