/* The weights that the build has put into the program. WebAssembly has wasm/weights.c instead. */
#include "base/embedded.h"
#include "nn/weights.h"

extern const struct embedded_file embedded_weights[];

dmk_status weights_find_file(const char *name, struct span *bytes, struct fault *fault)
{
    (void)fault;
    const struct embedded_file *file = embedded_find(embedded_weights, name);
    *bytes = file != NULL ? (struct span){file->bytes, file->size} : (struct span){0};
    return DMK_OK;
}
