/* Short ways to look at what a match printed and wrote. */
#pragma once

#include "support/program.h"
#include "support/testing.h"

/* A whole number from the last line of a successful run with --json. */
int64_t standing_of(struct run run, const char *field);

/* The text lasts until the next call. */
const char *text_of_file(struct scratch_path path);

int count_parts(const char *text, const char *part);
