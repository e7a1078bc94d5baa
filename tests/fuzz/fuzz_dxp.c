/* DXP, as the engine and the client each read it. */
#include "engine_harness.h"
#include "engines/dxp/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = {(const char *)data, size};
    harness_converse(&dxp_engine, "", bytes, "");
    struct span name;
    int code = 0;
    if (dxp_read_accept(bytes, &name, &code, NULL) == DMK_OK && name.length > DXP_NAME_WIDTH) {
        __builtin_trap();
    }
    return 0;
}
