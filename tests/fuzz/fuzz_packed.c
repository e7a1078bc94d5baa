/* gzip and zstd, by way of a real file. */
#include <stdio.h>
#include <stdlib.h>

#include "harness.h"
#include "media/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = tmpfile();
    if (file == NULL || fwrite(data, 1, size, file) != size || fseek(file, 0, SEEK_SET) != 0) {
        abort();
    }
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    struct input *input = NULL;
    if (input_open(&input, path, NULL) == DMK_OK) {
        harness_read(input_source(input), NULL);
        input_close(input);
    }
    fclose(file);
    return 0;
}
