/* The Gomocup protocol, as the engine and the client each read it. */
#include "engine_harness.h"
#include "engines/gomocup/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = {(const char *)data, size};
    harness_converse(&gomocup_engine, "START 9\n", bytes, "\nEND\n");
    gomocup_read_progress(bytes);
    gomocup_about_value(bytes, "name");
    return 0;
}
