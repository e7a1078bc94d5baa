/* EPD, lists of positions and lists of openings. A first line of each kind settles the format. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    harness_read_after(span_of("3/3/3 b\n"), data, size);
    harness_read_after(span_of("0,0\n"), data, size);
    return 0;
}
