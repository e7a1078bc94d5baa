/* One protocol as a program of its own. The build defines its name and its command. */
#include "command/dispatch.h"
#include "engine_commands/engine_commands.h"
#include "streams/console.h"

int main(int argc, const char **argv)
{
    /* The protocol's name is a command too, since Hub's hosts start an engine as "PROGRAM hub". */
    const struct command *const commands[] = {&ENGINE_COMMAND, &bench_command, NULL};
    struct command program = ENGINE_COMMAND;
    program.name = ENGINE_NAME;
    program.subcommands = commands;
    console_use_utf8();
    return dispatch(&program, argc, argv);
}
