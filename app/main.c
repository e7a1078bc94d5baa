#include <signal.h>

#include "command/dispatch.h"

int main(int argc, const char **argv)
{
    /* Past a limit on the size of files, the write then fails and is reported like any other. */
    signal(SIGXFSZ, SIG_IGN);
    return dispatch(&root_command, argc, argv);
}
