#include "base/memory.h"

#include <malloc.h>
#include <windows.h>

void *memory_allocate_aligned(size_t alignment, size_t size)
{
    return _aligned_malloc(size, alignment);
}

void memory_free_aligned(void *memory)
{
    _aligned_free(memory);
}

/* Here they need a privilege that users do not have. */
void memory_advise_huge_pages(void *memory, size_t size)
{
    (void)memory, (void)size;
}

int64_t memory_installed(void)
{
    MEMORYSTATUSEX about = {.dwLength = sizeof about};
    return GlobalMemoryStatusEx(&about) ? (int64_t)about.ullTotalPhys : 0;
}
