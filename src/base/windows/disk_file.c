#include "base/disk_file.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include "base/windows/wide_path.h"

static HANDLE handle_of(const struct disk_file *file)
{
    return (HANDLE)_get_osfhandle(file->descriptor); // NOLINT(performance-no-int-to-ptr)
}

int disk_file_open(struct disk_file *file, const char *path)
{
    const struct wide_path wide = wide_path_of(path);
    const int descriptor = _wopen(wide.units, _O_RDONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) {
        return errno;
    }
    struct _stat64 about;
    const bool is_regular = _fstat64(descriptor, &about) == 0 && S_ISREG(about.st_mode);
    *file = (struct disk_file){descriptor, is_regular ? about.st_size : 0};
    return 0;
}

void disk_file_close(struct disk_file *file)
{
    _close(file->descriptor);
}

bool disk_file_read(const struct disk_file *file, int64_t offset, void *bytes, size_t size)
{
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD count = 0;
    return ReadFile(handle_of(file), bytes, (DWORD)size, &count, &place) && count == size;
}

void *disk_file_map(const struct disk_file *file)
{
    HANDLE mapping = CreateFileMappingW(handle_of(file), NULL, PAGE_READONLY, 0, 0, NULL);
    if (mapping == NULL) {
        return NULL;
    }
    void *bytes = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
    CloseHandle(mapping);
    return bytes;
}

void disk_file_unmap(void *bytes, size_t size)
{
    (void)size;
    UnmapViewOfFile(bytes);
}
