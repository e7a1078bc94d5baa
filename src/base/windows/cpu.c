#include "base/cpu.h"

#include <windows.h>

int cpu_core_count(void)
{
    SYSTEM_INFO about;
    GetSystemInfo(&about);
    return max_int((int)about.dwNumberOfProcessors, 1);
}
