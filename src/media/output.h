/* Files that appear whole or not at all. Faults name the path. */
#pragma once

#include "base/fault.h"

enum if_exists { IF_EXISTS_REFUSE, IF_EXISTS_REPLACE };

struct output;

/* "-" is standard output. A file that exists gives DMK_REFUSED, here or at `output_commit`, unless
 * it is to be replaced. A device or a pipe is simply written to. */
MUST_CHECK dmk_status output_open(struct output **output, const char *path,
                                  enum if_exists if_exists, struct fault *fault);
MUST_CHECK dmk_status output_write(struct output *output, const void *bytes, size_t length,
                                   struct fault *fault);

/* Where the bytes go until the commit, for a signal handler to remove; "" for a device. */
const char *output_temporary_path(const struct output *output);

/* Each frees the output. The first puts the file in place; the second, like a failure of the
 * first, leaves things as they were. */
MUST_CHECK dmk_status output_commit(struct output *output, struct fault *fault);
void output_abandon(struct output *output);

/* All of the above at once. */
MUST_CHECK dmk_status output_save(const char *path, const void *bytes, size_t length,
                                  enum if_exists if_exists, struct fault *fault);
