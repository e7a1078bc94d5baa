#include "train/shard_file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static dmk_status fail_for_system(const struct shard_file *shard, struct fault *fault)
{
    return FAIL(fault, DMK_SYSTEM, "{0}: {1}", as_text(shard->path), as_system_error(errno));
}

static dmk_status write_line(struct shard_file *shard, const char *line, struct fault *fault)
{
    if (fputs(line, shard->file) < 0 || fflush(shard->file) != 0) {
        return fail_for_system(shard, fault);
    }
    return DMK_OK;
}

/* Counts the games, and returns where the last whole line ends, or -1 under another header. */
static off_t measure(struct shard_file *shard, const char *header)
{
    char *line = NULL;
    size_t capacity = 0;
    off_t end = 0;
    for (ssize_t length; end >= 0 && (length = getline(&line, &capacity, shard->file)) > 0;) {
        if (end == 0 && strncmp(line, header, (size_t)length) != 0) {
            end = -1;
        } else if (line[length - 1] == '\n') {
            shard->games += end > 0;
            end += length;
        }
    }
    free(line);
    return end;
}

dmk_status shard_file_open(struct shard_file *shard, const char *path, const char *header,
                           struct fault *fault)
{
    *shard = (struct shard_file){.file = fopen(path, "a+"), .path = path};
    if (shard->file == NULL) {
        return fail_for_system(shard, fault);
    }
    if (flock(fileno(shard->file), LOCK_EX | LOCK_NB) != 0) {
        return FAIL(fault, DMK_REFUSED, "{0} is being written by another process", as_text(path));
    }
    const off_t end = measure(shard, header);
    if (end < 0) {
        return FAIL(fault, DMK_REFUSED, "{0} exists, and is not this shard", as_text(path));
    }
    if (ferror(shard->file) || ftruncate(fileno(shard->file), end) != 0 ||
        fseeko(shard->file, 0, SEEK_END) != 0) {
        return fail_for_system(shard, fault);
    }
    return end == 0 ? write_line(shard, header, fault) : DMK_OK;
}

dmk_status shard_file_add(struct shard_file *shard, const char *line, struct fault *fault)
{
    TRY(write_line(shard, line, fault));
    shard->games++;
    return DMK_OK;
}

void shard_file_close(struct shard_file *shard)
{
    if (shard->file != NULL) {
        fclose(shard->file);
    }
}

bool is_shard_file(const char *path)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    if (file == NULL) {
        return false;
    }
    char start[sizeof SHARD_HEADER_START];
    const bool is_shard =
        fgets(start, sizeof start, file) != NULL && strcmp(start, SHARD_HEADER_START) == 0;
    fclose(file);
    return is_shard;
}
