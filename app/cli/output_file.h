/* The file that a command writes with --output. */
#pragma once

#include "command/call.h"
#include "media/output.h"

/* `output_open`, which replaces a file only with --force. An interruption of the program then
 * leaves no half of it behind. */
MUST_CHECK dmk_status output_file_open(struct output **output, const struct call *call,
                                       const char *path, struct fault *fault);
