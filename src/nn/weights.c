#include "nn/weights.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_FILE_BYTES = 1 << 28 };

static dmk_status find_built_in(const char *name, struct span *bytes, struct fault *fault)
{
    char file[64];
    snprintf(file, sizeof file, "%s.nn", name);
    return weights_find_file(file, bytes, fault);
}

dmk_status weights_built_in(const struct game *game, struct network *network, struct fault *fault)
{
    struct span file;
    *network = (struct network){0};
    TRY(find_built_in(game->name, &file, fault));
    TRY(file.start == NULL ? find_built_in(game->family, &file, fault) : DMK_OK);
    return file.start != NULL ? network_read(network, file.start, file.length, fault) : DMK_OK;
}

void *weights_allocate(size_t size)
{
    return aligned_alloc(NETWORK_ALIGNMENT, (size / NETWORK_ALIGNMENT + 1) * NETWORK_ALIGNMENT);
}

static dmk_status read_whole(struct weights *weights, FILE *file, struct fault *fault)
{
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0 || size > MAX_FILE_BYTES || fseek(file, 0, SEEK_SET) != 0) {
        return FAIL(fault, DMK_BAD_FILE, "this is not a file of weights");
    }
    weights->bytes = weights_allocate((size_t)size);
    if (weights->bytes == NULL) {
        return fault_no_memory(fault);
    }
    const size_t length = fread(weights->bytes, 1, (size_t)size, file);
    return network_read(&weights->network, weights->bytes, length, fault);
}

dmk_status weights_load(struct weights *weights, const char *path, struct fault *fault)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return FAIL(fault, DMK_SYSTEM, "{0}: {1}", as_text(path), as_system_error(errno));
    }
    struct fault problem;
    const dmk_status status = read_whole(weights, file, &problem);
    fclose(file);
    if (status != DMK_OK) {
        return FAIL(fault, status, "{0}: {1}", as_text(path), as_message(&problem.cause));
    }
    return DMK_OK;
}

void weights_free(struct weights *weights)
{
    free(weights->bytes);
    *weights = (struct weights){0};
}
