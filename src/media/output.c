/* A file is written under a hidden name beside its target, synced, and then renamed. */
#include "media/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"

enum { NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777 };

struct output {
    int descriptor;
    enum if_exists if_exists;
    struct buffer name;      /* as the user gave it */
    struct buffer target;    /* with links followed */
    struct buffer temporary; /* empty for a device or a pipe */
};

static dmk_status refuse_existing(const struct output *output, struct fault *fault)
{
    return FAIL(fault, DMK_REFUSED, "{0} already exists", as_text(buffer_text(&output->name)));
}

static dmk_status refuse_write(const struct output *output, int error, struct fault *fault)
{
    const struct argument name = as_text(buffer_text(&output->name));
    if (error == ENOSPC || error == EDQUOT) {
        return FAIL(fault, DMK_SYSTEM, "cannot write {0}: the disk is full", name);
    }
    return FAIL(fault, DMK_SYSTEM, "cannot write {0}: {1}", name, as_system_error(error));
}

/* The length of a path's folder with its final "/", or 0. */
static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash + 1 - path) : 0;
}

static dmk_status open_temporary(struct output *output, const struct stat *old, struct fault *fault)
{
    const char *name = buffer_text(&output->name);
    char *resolved = old != NULL ? realpath(name, NULL) : NULL;
    buffer_add(&output->target, resolved != NULL ? resolved : name);
    free(resolved);
    const char *target = buffer_text(&output->target);
    buffer_add_bytes(&output->temporary, target, folder_length(target));
    buffer_printf(&output->temporary, ".damoku-%016llx", (unsigned long long)random_fresh_seed());
    if (output->target.failed || output->temporary.failed) {
        buffer_clear(&output->temporary);
        return fault_no_memory(fault);
    }
    const mode_t mode = old != NULL ? old->st_mode & PERMISSION_BITS : NEW_FILE_MODE;
    output->descriptor =
        open(output->temporary.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (output->descriptor < 0) {
        const int error = errno;
        buffer_clear(&output->temporary);
        return refuse_write(output, error, fault);
    }
    /* The umask must not narrow a file that is replaced. Some file systems have no modes at all. */
    if (old != NULL) {
        (void)fchmod(output->descriptor, mode);
    }
    return DMK_OK;
}

static dmk_status open_target(struct output *output, const char *path, struct fault *fault)
{
    struct stat old;
    buffer_add(&output->name, strcmp(path, "-") == 0 ? "/dev/stdout" : path);
    if (output->name.failed) {
        return fault_no_memory(fault);
    }
    if (strcmp(path, "-") == 0) {
        output->descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    } else if (stat(path, &old) != 0) {
        return open_temporary(output, NULL, fault);
    } else if (S_ISREG(old.st_mode)) {
        return output->if_exists == IF_EXISTS_REPLACE ? open_temporary(output, &old, fault)
                                                      : refuse_existing(output, fault);
    } else {
        output->descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    }
    return output->descriptor >= 0 ? DMK_OK : refuse_write(output, errno, fault);
}

dmk_status output_open(struct output **output, const char *path, enum if_exists if_exists,
                       struct fault *fault)
{
    struct output *fresh = malloc(sizeof *fresh);
    if (fresh == NULL) {
        return fault_no_memory(fault);
    }
    *fresh = (struct output){.descriptor = -1, .if_exists = if_exists};
    const dmk_status status = open_target(fresh, path, fault);
    if (status != DMK_OK) {
        output_abandon(fresh);
        return status;
    }
    *output = fresh;
    return DMK_OK;
}

dmk_status output_write(struct output *output, const void *bytes, size_t length,
                        struct fault *fault)
{
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(output->descriptor, (const char *)bytes + done, length - done);
        if (count < 0 && errno != EINTR) {
            return refuse_write(output, errno, fault);
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return DMK_OK;
}

const char *output_temporary_path(const struct output *output)
{
    return buffer_text(&output->temporary);
}

/* Unlike a rename, a link fails if someone else has taken the name meanwhile. */
static dmk_status put_in_place(struct output *output, struct fault *fault)
{
    const char *temporary = output->temporary.bytes;
    const char *target = buffer_text(&output->target);
    if (output->if_exists == IF_EXISTS_REFUSE) {
        if (link(temporary, target) == 0) {
            return DMK_OK;
        }
        /* Memory sticks have no links. */
        if (errno == EEXIST || access(target, F_OK) == 0) {
            return refuse_existing(output, fault);
        }
    }
    return rename(temporary, target) == 0 ? DMK_OK : refuse_write(output, errno, fault);
}

/* So that the new name survives a power cut. The file is whole either way. */
static void sync_folder(struct buffer *path)
{
    buffer_truncate(path, folder_length(buffer_text(path)));
    const int folder = open(path->length > 0 ? path->bytes : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

static dmk_status finish(struct output *output, struct fault *fault)
{
    const bool is_file = output->temporary.length > 0;
    if (is_file && fsync(output->descriptor) != 0) {
        return refuse_write(output, errno, fault);
    }
    const int descriptor = output->descriptor;
    output->descriptor = -1;
    if (close(descriptor) != 0) {
        return refuse_write(output, errno, fault);
    }
    if (is_file) {
        TRY(put_in_place(output, fault));
        sync_folder(&output->target);
    }
    return DMK_OK;
}

dmk_status output_commit(struct output *output, struct fault *fault)
{
    const dmk_status status = finish(output, fault);
    output_abandon(output);
    return status;
}

void output_abandon(struct output *output)
{
    if (output == NULL) {
        return;
    }
    if (output->descriptor >= 0) {
        close(output->descriptor);
    }
    if (output->temporary.length > 0) {
        unlink(output->temporary.bytes);
    }
    buffer_free(&output->name);
    buffer_free(&output->target);
    buffer_free(&output->temporary);
    free(output);
}

dmk_status output_save(const char *path, const void *bytes, size_t length, enum if_exists if_exists,
                       struct fault *fault)
{
    struct output *output = NULL;
    TRY(output_open(&output, path, if_exists, fault));
    const dmk_status status = output_write(output, bytes, length, fault);
    if (status != DMK_OK) {
        output_abandon(output);
        return status;
    }
    return output_commit(output, fault);
}
