/* The public test data in the folder that DAMOKU_CORPUS names. Programs that read it are called
 * test_corpus*.c. */
#pragma once

#include <stdio.h>

#include "base/text.h"

/* Call it first in main. Without the data it says so, and exits as a skipped test. */
void corpus_require(void);

struct corpus_path {
    char text[4096];
};

struct corpus_path corpus_path(const char *relative);

/* The most leaves that a perft test should count: `full` or, under a sanitizer, far fewer. */
uint64_t corpus_node_budget(uint64_t full);

enum { MAX_FIELDS = 16 };

/* A text file of the corpus, read a line at a time. */
struct corpus_table {
    FILE *file;
    char separator;
    char *line;
    size_t capacity;
    int line_number;
    int field_count;
    const char *fields[MAX_FIELDS];
};

struct corpus_table corpus_open(const char *relative, char separator);

/* Splits the next line into `fields`. At the end it closes the table and returns false. */
bool corpus_next(struct corpus_table *table);
