/* One protocol as a program of its own. The build defines its name and its command. */
#include "cli/commands.h"
#include "cli/dispatch.h"

int main(int argc, const char **argv)
{
    struct command program = ENGINE_COMMAND;
    program.name = ENGINE_NAME;
    return dispatch(&program, argc, argv);
}
