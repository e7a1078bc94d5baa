/* compile OUTPUT.c [ALL.mo APP.mo]...
 *
 * Writes the tables of src/languages/compiled.h. Each language has two files from msgfmt: all its
 * messages, and those of the browser app. msgfmt has sorted them by id. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 22 };

/* Where an .mo file keeps its count of messages, and the places of its two tables. */
enum field { COUNT = 8, IDS = 12, TRANSLATIONS = 16 };

struct catalogue {
    char bytes[LARGEST_FILE];
};

struct text {
    const char *start; /* it may hold NULs, and has one after it */
    size_t length;
};

static _Noreturn void fail(const char *problem, const char *subject)
{
    fprintf(stderr, "compile: %s %s\n", problem, subject);
    exit(1);
}

static void load(struct catalogue *catalogue, const char *path)
{
    FILE *in = fopen(path, "rb");
    if (in == NULL || fread(catalogue->bytes, 1, LARGEST_FILE, in) == 0 || !feof(in)) {
        fail("cannot read", path);
    }
    fclose(in);
}

static uint32_t number_at(const struct catalogue *catalogue, size_t offset)
{
    uint32_t number = 0;
    memcpy(&number, catalogue->bytes + offset, sizeof number);
    return number;
}

static struct text text_at(const struct catalogue *catalogue, enum field table, uint32_t index)
{
    const size_t entry = number_at(catalogue, table) + 2 * sizeof(uint32_t) * index;
    return (struct text){catalogue->bytes + number_at(catalogue, entry + sizeof(uint32_t)),
                         number_at(catalogue, entry)};
}

/* The header is the translation of the empty id, which sorts first. */
static struct text header_value(const struct catalogue *catalogue, const char *key)
{
    const char *found = strstr(text_at(catalogue, TRANSLATIONS, 0).start, key);
    if (found == NULL) {
        fail("a catalogue's header lacks", key);
    }
    found += strlen(key);
    return (struct text){found, strcspn(found, ";\n")};
}

static void write_bytes(FILE *out, const char *start, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        fprintf(out, "\\%o", (unsigned char)start[i]);
    }
}

static void write_literal(FILE *out, const char *start, size_t length)
{
    fputc('"', out);
    write_bytes(out, start, length);
    fputs("\", ", out);
}

/* Where the first "|name=" starts, or else the end. */
static const char *find_forms(const char *text)
{
    for (const char *bar = strchr(text, '|'); bar != NULL; bar = strchr(bar + 1, '|')) {
        if (bar[1 + strspn(bar + 1, "abcdefghijklmnopqrstuvwxyz")] == '=') {
            return bar;
        }
    }
    return text + strlen(text);
}

enum half { WORDS, FORMS };

/* Writes that half of each plural, with NULs between them. */
static void write_halves(FILE *out, struct text plurals, enum half half)
{
    fputc('"', out);
    for (const char *plural = plurals.start; plural <= plurals.start + plurals.length;) {
        const char *forms = find_forms(plural);
        const char *end = forms + strlen(forms);
        fputs(plural > plurals.start ? "\\0" : "", out);
        if (half == WORDS) {
            write_bytes(out, plural, (size_t)(forms - plural));
        } else {
            write_bytes(out, forms, (size_t)(end - forms));
        }
        plural = end + 1;
    }
    fputs("\", ", out);
}

static void write_translations(FILE *out, int number, const struct catalogue *all)
{
    fprintf(out, "static const struct translation translations%d[] = {\n", number);
    for (uint32_t i = 1; i < number_at(all, COUNT); i++) {
        const char *id = text_at(all, IDS, i).start;
        fputc('{', out);
        write_literal(out, id, strlen(id));
        write_halves(out, text_at(all, TRANSLATIONS, i), WORDS);
        write_halves(out, text_at(all, TRANSLATIONS, i), FORMS);
        fputs("},\n", out);
    }
    fputs("{0}};\n", out);
}

static int count_plural_forms(struct text words)
{
    int count = 1;
    for (size_t i = 0; i < words.length; i++) {
        count += words.start[i] == '\0';
    }
    return count;
}

static void write_app_words(FILE *out, int number, const struct catalogue *all,
                            const struct catalogue *app)
{
    fprintf(out, "static const struct app_word app_words%d[] = {\n", number);
    uint32_t next = 1;
    for (uint32_t i = 1; i < number_at(all, COUNT) && next < number_at(app, COUNT); i++) {
        if (strcmp(text_at(all, IDS, i).start, text_at(app, IDS, next).start) == 0) {
            fprintf(out, "{%u, %d},\n", i - 1, count_plural_forms(text_at(all, TRANSLATIONS, i)));
            next++;
        }
    }
    fputs("{0}};\n", out);
}

static void write_language(FILE *out, int number, const struct catalogue *all)
{
    /* gettext's rule for plurals is an expression in C. */
    const struct text rule = header_value(all, " plural=");
    fprintf(out, "static int plural_form%d(int64_t n) { (void)n; return %.*s; }\n", number,
            (int)rule.length, rule.start);

    fprintf(out, "static const struct compiled_language language%d = {{", number);
    static const char *const keys[] = {"X-Code: ", "X-Name: ", "X-Piece-Letters: "};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        const struct text value = header_value(all, keys[i]);
        write_literal(out, value.start, value.length);
    }
    fprintf(out, "plural_form%d, translations%d, %u}, app_words%d};\n", number, number,
            number_at(all, COUNT) - 1, number);
}

int main(int argc, char **argv)
{
    static struct catalogue all;
    static struct catalogue app;
    FILE *out = argc >= 4 ? fopen(argv[1], "w") : NULL;
    if (out == NULL) {
        fail("usage:", "compile OUTPUT.c ALL.mo APP.mo...");
    }
    const int count = (argc - 2) / 2;
    fputs("#include \"languages/compiled.h\"\n", out);
    for (int i = 0; i < count; i++) {
        load(&all, argv[2 + 2 * i]);
        load(&app, argv[3 + 2 * i]);
        write_translations(out, i, &all);
        write_app_words(out, i, &all, &app);
        write_language(out, i, &all);
    }
    fputs("const struct compiled_language *const compiled_languages[] = {", out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "&language%d, ", i);
    }
    fprintf(out, "};\nconst int compiled_language_count = %d;\n", count);
    const bool whole = !ferror(out);
    return fclose(out) == 0 && whole ? 0 : 1;
}
