/* Memory with a wider alignment than malloc's. */
#pragma once

#include "base/common.h"

/* Gives NULL if there is no room. The alignment is a power of two, and at least a pointer's size.
 */
void *memory_allocate_aligned(size_t alignment, size_t size);

/* Windows cannot pass such memory to `free`. This accepts NULL. */
void memory_free_aligned(void *memory);

/* Asks for huge pages, where the system gives them for the asking. */
void memory_advise_huge_pages(void *memory, size_t size);

/* The machine's memory in bytes, or 0 or less if that is not known. */
int64_t memory_installed(void);
