/* From the command line to a command. */
#pragma once

#include "command/command.h"

/* Finds the command under `program` that the arguments name, runs it, and returns the exit status.
 */
int dispatch(const struct command *program, int argc, const char **argv);
