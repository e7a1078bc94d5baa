/* Runs the built program as a user would, with a data folder of its own. */
#pragma once

#include "base/buffer.h"

#define PROGRAM_PATH (DAMOKU_BINARY_DIR "/damoku")

/* An empty folder that lasts as long as this test program. DAMOKU_HOME points into it. */
const char *scratch_folder(void);

struct scratch_path {
    char text[512];
};

struct scratch_path scratch_path(const char *name);
struct scratch_path scratch_write(const char *name, const char *contents);

/* Appends the whole file, or fails the test. */
void read_file(const char *path, struct buffer *contents);

/* The texts last until the next run. */
struct run {
    int status; /* the exit status, or 128 plus the signal that ended it */
    const char *out;
    const char *err;
};

/* `arguments` begins with the program and ends with NULL. `input` may be NULL. */
struct run run_program(const char *const *arguments, const char *input);

#define DAMOKU_FED(input, ...)                                                                     \
    run_program((const char *const[]){(PROGRAM_PATH), __VA_ARGS__, NULL}, input)
#define DAMOKU(...) DAMOKU_FED(NULL, __VA_ARGS__)

/* Returns its output, or fails the test with its errors. */
const char *output_of(struct run run);

void assert_run_fails(struct run run, int status, const char *part_of_error);

/* The last line of the text, with its newline. */
const char *last_line(const char *text);
