/* The commands under "damoku drill". */
#pragma once

#include "cli/command.h"

extern const struct command drill_import_command;
extern const struct command drill_progress_command;
