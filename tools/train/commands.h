#pragma once

#include "command/command.h"

extern const struct command selfplay_command;
extern const struct command fit_command;
extern const struct command curves_command;
extern const struct command puzzles_command;
