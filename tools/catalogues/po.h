/* Reads a .po file, so that the build needs no gettext. `tools/lint translations` checks its form.
 */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TEXT = 1 << 13, MOST_ENTRIES = 1 << 13, LARGEST_FILE = 1 << 22 };

struct text {
    const char *start; /* it may hold NULs, and has one after it */
    size_t length;
};

struct entry {
    const char *places; /* the files that use it, each after a space */
    const char *id;     /* after any context and a \004 */
    struct text words;  /* with NULs between the plurals */
};

/* Sorted by id, so the header, whose id is empty, comes first. */
struct catalogue {
    int count;
    struct entry entries[MOST_ENTRIES];
    size_t used;
    char texts[LARGEST_FILE];
};

struct growing {
    char bytes[LONGEST_TEXT];
    size_t length;
};

/* The entry that is being read. */
struct draft {
    struct growing places;
    struct growing id;
    struct growing plural_id;
    struct growing words;
    bool has_words;
    bool is_fuzzy;
    struct growing *open; /* what a further string continues */
};

static _Noreturn void fail(const char *problem, const char *subject)
{
    fprintf(stderr, "compile: %s %s\n", problem, subject);
    exit(1);
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static void add_byte(struct growing *text, char byte)
{
    if (text->length + 1 == sizeof text->bytes) {
        fail("this is too long:", text->bytes);
    }
    text->bytes[text->length++] = byte;
}

static void add_string(struct growing *text, const char *line)
{
    static const char escapes[] = "nt\"\\";
    static const char meanings[] = "\n\t\"\\";
    const char *next = strchr(line, '"');
    if (text == NULL || next == NULL) {
        fail("cannot read the line", line);
    }
    for (next++; *next != '"'; next++) {
        const char *escape = *next == '\\' && next[1] != '\0' ? strchr(escapes, next[1]) : NULL;
        if (*next == '\0' || (*next == '\\' && escape == NULL)) {
            fail("cannot read the string", line);
        }
        add_byte(text, escape != NULL ? meanings[escape - escapes] : *next);
        next += escape != NULL;
    }
}

static const char *keep(struct catalogue *catalogue, const struct growing *text)
{
    char *copy = catalogue->texts + catalogue->used;
    catalogue->used += text->length + 1;
    if (catalogue->used > sizeof catalogue->texts) {
        fail("the catalogue is too large at", text->bytes);
    }
    return memcpy(copy, text->bytes, text->length + 1);
}

static bool lacks_a_plural(const struct growing *words)
{
    for (size_t at = 0; at <= words->length; at += strlen(words->bytes + at) + 1) {
        if (words->bytes[at] == '\0') {
            return true;
        }
    }
    return false;
}

/* What is fuzzy or untranslated is left out, and stays English. */
static void close_entry(struct catalogue *catalogue, struct draft *draft)
{
    if (!draft->is_fuzzy && !lacks_a_plural(&draft->words)) {
        if (catalogue->count == MOST_ENTRIES) {
            fail("there are too many messages at", draft->id.bytes);
        }
        catalogue->entries[catalogue->count++] =
            (struct entry){keep(catalogue, &draft->places),
                           keep(catalogue, &draft->id),
                           {keep(catalogue, &draft->words), draft->words.length}};
    }
    memset(draft, 0, sizeof *draft);
}

static void read_comment(struct draft *draft, const char *line)
{
    draft->is_fuzzy |= starts_with(line, "#,") && strstr(line, "fuzzy") != NULL;
    if (starts_with(line, "#~")) {
        memset(draft, 0, sizeof *draft); /* the comments so far were of an obsolete entry */
    }
    for (size_t i = strlen("#:"); starts_with(line, "#:") && line[i] != '\0'; i++) {
        add_byte(&draft->places, line[i]);
    }
}

static void read_field(struct draft *draft, const char *line)
{
    if (starts_with(line, "msgid_plural")) {
        draft->open = &draft->plural_id;
    } else if (starts_with(line, "msgctxt") || starts_with(line, "msgid")) {
        if (draft->open == &draft->id) {
            add_byte(&draft->id, '\004');
        }
        draft->open = &draft->id;
    } else if (starts_with(line, "msgstr")) {
        if (draft->has_words) {
            add_byte(&draft->words, '\0');
        }
        draft->has_words = true;
        draft->open = &draft->words;
    }
    add_string(draft->open, line);
}

static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const struct entry *)a)->id, ((const struct entry *)b)->id);
}

static void read_catalogue(struct catalogue *catalogue, const char *path)
{
    static struct draft draft;
    static char line[LONGEST_TEXT];
    FILE *in = fopen(path, "rb");
    if (in == NULL) {
        fail("cannot read", path);
    }
    catalogue->count = 0;
    catalogue->used = 0;
    while (fgets(line, sizeof line, in) != NULL) {
        line[strcspn(line, "\r\n")] = '\0';
        if (draft.has_words && line[0] != '"' && !starts_with(line, "msgstr")) {
            close_entry(catalogue, &draft);
        }
        if (line[0] == '#') {
            read_comment(&draft, line);
        } else if (line[strspn(line, " \t")] != '\0') {
            read_field(&draft, line);
        }
    }
    close_entry(catalogue, &draft);
    qsort(catalogue->entries, (size_t)catalogue->count, sizeof(struct entry), compare_ids);
    if (ferror(in) || catalogue->count == 0 || catalogue->entries[0].id[0] != '\0') {
        fail("cannot read a header in", path);
    }
    fclose(in);
}
