#include "cli/dispatch.h"

int main(int argc, const char **argv)
{
    return dispatch(argc, argv);
}
