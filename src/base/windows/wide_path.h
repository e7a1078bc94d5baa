/* Windows takes a path that goes beyond its code page as UTF-16 only. */
#pragma once

#include <stddef.h>

struct wide_path {
    wchar_t units[4096]; /* empty, so that it names no file, if it would be too long */
};

/* Takes UTF-8, or else the system's code page, which older GUIs send. */
struct wide_path wide_path_of(const char *path);
