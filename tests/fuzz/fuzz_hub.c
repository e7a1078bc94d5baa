/* Hub, as the engine and the client each read it. */
#include "engine_harness.h"
#include "engines/hub/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = {(const char *)data, size};
    harness_converse(&hub_engine, "", bytes, "\nquit\n");
    hub_read_info(bytes);
    return 0;
}
