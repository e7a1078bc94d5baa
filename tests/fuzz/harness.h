/* What every target defines, and what those of the file formats check. */
#pragma once

#include "formats/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Reads every game. Each must then survive being written in every format that holds it. */
void harness_read(struct source source, const struct read_options *options);

/* The same for the fuzzer's bytes after a prefix, which steers them to one parser. */
void harness_read_after(struct span prefix, const uint8_t *data, size_t size);
