#include "base/disk_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int disk_file_open(struct disk_file *file, const char *path)
{
    /* Without O_NONBLOCK, a named pipe would stall us before it could be refused. */
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return errno;
    }
    struct stat about;
    const bool is_regular = fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode);
    *file = (struct disk_file){descriptor, is_regular ? about.st_size : 0};
    return 0;
}

void disk_file_close(struct disk_file *file)
{
    close(file->descriptor);
}

bool disk_file_read(const struct disk_file *file, int64_t offset, void *bytes, size_t size)
{
    return pread(file->descriptor, bytes, size, offset) == (ssize_t)size;
}

void *disk_file_map(const struct disk_file *file)
{
    void *bytes = mmap(NULL, (size_t)file->size, PROT_READ, MAP_PRIVATE, file->descriptor, 0);
    return bytes != MAP_FAILED ? bytes : NULL;
}

void disk_file_unmap(void *bytes, size_t size)
{
    munmap(bytes, size);
}
