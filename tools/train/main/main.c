#include "command/dispatch.h"
#include "train/commands.h"

static const struct command program = {
    .name = "damoku-train",
    .summary = "Train Damoku's networks on its own games",
    .subcommands = (const struct command *const[]){&selfplay_command, &fit_command, &curves_command,
                                                   &puzzles_command, NULL},
};

int main(int argc, const char **argv)
{
    return dispatch(&program, argc, argv);
}
