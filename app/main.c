#include "cli/dispatch.h"

int main(int argc, const char **argv)
{
    return dispatch(&root_command, argc, argv);
}
