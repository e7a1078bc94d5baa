#include "base/cpu.h"

#include <unistd.h>

int cpu_core_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}
