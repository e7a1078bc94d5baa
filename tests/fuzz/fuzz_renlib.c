/* RenLib files. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    harness_read_after(span_of("\xFFRenLib\xFF"), data, size);
    return 0;
}
