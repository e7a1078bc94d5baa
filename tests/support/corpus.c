#include "support/corpus.h"

#include <stdlib.h>

#include "support/testing.h"

enum { SKIPPED = 77 };

void corpus_require(void)
{
    const char *folder = getenv("DAMOKU_CORPUS");
    if (folder == NULL || folder[0] == '\0') {
        puts("skipped: DAMOKU_CORPUS is not set");
        exit(SKIPPED);
    }
}

struct corpus_path corpus_path(const char *relative)
{
    struct corpus_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", getenv("DAMOKU_CORPUS"), relative);
    return path;
}

uint64_t corpus_node_budget(uint64_t full)
{
    return DAMOKU_SANITIZED ? full / 200 : full;
}

struct corpus_table corpus_open(const char *relative, char separator)
{
    const struct corpus_path path = corpus_path(relative);
    FILE *file = fopen(path.text, "r");
    if (file == NULL) {
        fail_because("cannot open %s", path.text);
    }
    return (struct corpus_table){.file = file, .separator = separator};
}

bool corpus_next(struct corpus_table *table)
{
    if (getline(&table->line, &table->capacity, table->file) < 0) {
        free(table->line);
        fclose(table->file);
        return false;
    }
    table->line_number++;
    table->line[strcspn(table->line, "\r\n")] = '\0';
    table->field_count = 0;
    for (char *field = table->line; field != NULL && table->field_count < MAX_FIELDS;) {
        table->fields[table->field_count++] = field;
        field = strchr(field, table->separator);
        if (field != NULL) {
            *field++ = '\0';
        }
    }
    return true;
}
