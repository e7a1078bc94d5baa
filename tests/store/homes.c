#include "homes.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

struct scratch_path use_home(const char *name, const char *original)
{
    char library[64];
    snprintf(library, sizeof library, "%s/library.sqlite", name);
    const struct scratch_path path = scratch_path(library);
    mkdir(scratch_path(name).text, S_IRWXU);
    setenv("DAMOKU_HOME", scratch_path(name).text, 1);
    if (original != NULL) {
        copy_file(original, path.text);
    }
    return path;
}

void import_numbered_games(int count)
{
    struct buffer games = {0};
    for (int id = 1; id <= count; id++) {
        const bool is_odd = id % 2 == 1;
        buffer_printf(&games, "[White \"%s\"]\n[Round \"%d\"]\n\n1. %s {%0*d} Nf6 1-0\n\n",
                      is_odd ? "Ana" : "Ben", id, is_odd ? "e4" : "d4",
                      id % 100 == 0 ? 3 * PAGE : PAGE / 4, id);
    }
    output_of(DAMOKU_FED(buffer_text(&games), "library", "import", "-"));
    buffer_free(&games);
}

void copy_file(const char *from, const char *to)
{
    struct buffer bytes = {0};
    read_file(from, &bytes);
    FILE *file = fopen(to, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(buffer_text(&bytes), 1, bytes.length, file), bytes.length);
    assert_int_equal(fclose(file), 0);
    buffer_free(&bytes);
}

void overwrite(const char *path, int64_t offset, int byte, size_t length)
{
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    assert_int_equal(fseek(file, offset, SEEK_SET), 0);
    for (size_t i = 0; i < length; i++) {
        fputc(byte, file);
    }
    assert_int_equal(fclose(file), 0);
}

void zero_page(const char *path, int64_t page)
{
    overwrite(path, (page - 1) * PAGE, 0, PAGE);
}

int64_t sql_number(const char *path, const char *sql)
{
    return strtoll(run_sql(path, sql).text, NULL, 10);
}

int64_t find_page(const char *path, const char *name, const char *type, int index)
{
    char sql[256];
    snprintf(sql, sizeof sql,
             "SELECT pageno FROM dbstat WHERE name = '%s' AND pagetype = '%s' LIMIT 1 OFFSET %d",
             name, type, index);
    const int64_t page = sql_number(path, sql);
    assert_true(page > 0);
    return page;
}

static uint64_t digest(struct buffer *bytes)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < bytes->length; i++) {
        sum = sum * 1000003 + (uint8_t)bytes->bytes[i] + 1;
    }
    buffer_free(bytes);
    return sum;
}

uint64_t file_digest(const char *path)
{
    struct buffer bytes = {0};
    read_file(path, &bytes);
    return digest(&bytes);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is SQLite's
static int add_row(void *text, int count, char **values, char **names)
{
    (void)names;
    for (int i = 0; i < count; i++) {
        buffer_printf(text, "%s\n", values[i] != NULL ? values[i] : "NULL");
    }
    return 0;
}

uint64_t contents_digest(const char *path)
{
    const char *tables = "SELECT 'SELECT * FROM ' || name || ';' FROM sqlite_master"
                         " WHERE type = 'table' AND name != 'sqlite_sequence' ORDER BY name";
    sqlite3 *connection = NULL;
    struct buffer script = {0};
    struct buffer rows = {0};
    assert_int_equal(sqlite3_open(path, &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, tables, add_row, &script, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, buffer_text(&script), add_row, &rows, NULL),
                     SQLITE_OK);
    sqlite3_close(connection);
    return digest(&script) ^ digest(&rows);
}

int count_parts(const char *text, const char *part)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == *part && strncmp(text, part, strlen(part)) == 0;
    }
    return count;
}
