/* A command's manual page. */
#pragma once

#include "manual/topics.h"

struct page_name {
    char text[64]; /* "damoku-library-list" */
};

struct page_name man_page_name(const char *path);

void man_page_write(const struct topic *topic, struct buffer *out);
