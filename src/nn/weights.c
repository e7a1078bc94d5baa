#include "nn/weights.h"

#include <stdio.h>

#include "base/disk_file.h"
#include "base/memory.h"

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
    return memory_allocate_aligned(NETWORK_ALIGNMENT,
                                   (size / NETWORK_ALIGNMENT + 1) * NETWORK_ALIGNMENT);
}

static dmk_status fail_as_not_weights(struct fault *fault)
{
    return FAIL(fault, DMK_BAD_FILE, "this is not a file of weights");
}

static dmk_status read_whole(struct weights *weights, const struct disk_file *file,
                             struct fault *fault)
{
    if (file->size > MAX_FILE_BYTES) {
        return fail_as_not_weights(fault);
    }
    const size_t size = (size_t)file->size;
    weights->bytes = weights_allocate(size);
    if (weights->bytes == NULL) {
        return fault_no_memory(fault);
    }
    if (!disk_file_read(file, 0, weights->bytes, size)) {
        return fail_as_not_weights(fault);
    }
    return network_read(&weights->network, weights->bytes, size, fault);
}

dmk_status weights_load(struct weights *weights, const char *path, struct fault *fault)
{
    struct disk_file file;
    const int error = disk_file_open(&file, path);
    if (error != 0) {
        return FAIL(fault, DMK_SYSTEM, "{0}: {1}", as_text(path), as_system_error(error));
    }
    struct fault problem;
    const dmk_status status = read_whole(weights, &file, &problem);
    disk_file_close(&file);
    if (status != DMK_OK) {
        return FAIL(fault, status, "{0}: {1}", as_text(path), as_message(&problem.cause));
    }
    return DMK_OK;
}

void weights_free(struct weights *weights)
{
    memory_free_aligned(weights->bytes);
    *weights = (struct weights){0};
}
