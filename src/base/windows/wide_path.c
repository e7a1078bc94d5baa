#include "base/windows/wide_path.h"

#include <string.h>
#include <windows.h>

#include "base/utf8.h"

struct wide_path wide_path_of(const char *path)
{
    const UINT page = utf8_is_valid(path, strlen(path)) ? CP_UTF8 : CP_ACP;
    struct wide_path wide;
    if (MultiByteToWideChar(page, 0, path, -1, wide.units, COUNT_OF(wide.units)) == 0) {
        wide.units[0] = 0;
    }
    return wide;
}
