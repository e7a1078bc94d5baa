/* The character encodings of players' files, turned into UTF-8. */
#pragma once

#include "base/fault.h"

/* A byte-order mark and UTF-16 are always recognised, whatever was asked for. */
enum encoding {
    ENCODING_DETECT,
    ENCODING_UTF8,
    ENCODING_WINDOWS_1252, /* and Latin-1 */
    ENCODING_WINDOWS_1251,
    ENCODING_GB2312
};

/* Finds an encoding by any of its usual names, such as "utf-8", "latin1" or "cp1251". */
MUST_CHECK dmk_status encoding_find(struct span name, enum encoding *encoding, struct fault *fault);
