/* Data folders for the tests of commands, and ways to harm the libraries in them. */
#pragma once

#include "samples.h"

#define LIBRARY(...) DAMOKU("library", __VA_ARGS__)

/* A library that the first release wrote, with reviews, drills and games in play. */
#define RELEASED_LIBRARY DAMOKU_SOURCE_DIR "/tests/compatibility/1.0/stored/library.sqlite"

enum { PAGE = 4096 };

/* Makes this folder of the scratch folder the one that commands use, and gives its library's path.
 * With `original`, the library is a copy of that file. */
struct scratch_path use_home(const char *name, const char *original);

/* Imports games 1 to `count`. White is "Ana" in the odd ones, which begin with 1. e4, and "Ben" in
 * the even ones, which begin with 1. d4. Each hundredth has a comment that fills several pages. */
void import_numbered_games(int count);

void copy_file(const char *from, const char *to);
void overwrite(const char *path, int64_t offset, int byte, size_t length);
void zero_page(const char *path, int64_t page);

/* The number of a page of a table or index: one that is "leaf", "internal" or "overflow". */
int64_t find_page(const char *path, const char *name, const char *type, int index);

int64_t sql_number(const char *path, const char *sql);
uint64_t file_digest(const char *path);

/* Every table's name and rows, whatever they are. */
uint64_t contents_digest(const char *path);

int count_parts(const char *text, const char *part);
