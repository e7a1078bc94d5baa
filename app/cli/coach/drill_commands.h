/* The commands under "damoku drill". */
#pragma once

#include "command/command.h"

extern const struct command drill_import_command;
extern const struct command drill_progress_command;
