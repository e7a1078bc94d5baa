/* compile OUTPUT.c [--apart=FOLDER] [--only=FOLDER]... [CATALOGUE.po]...
 *
 * Writes the tables of src/languages/compiled.h: with every message, or with those that the files
 * in the folders use. With --apart the tables start empty, and the messages go into a file for each
 * language, as src/wasm/languages.c reads them. */
#include "po.h"

static const char apart_flag[] = "--apart=";
static const char only_flag[] = "--only=";

static bool is_used_in(const struct entry *entry, const char *folder)
{
    char place[256];
    snprintf(place, sizeof place, " %s/", folder);
    return strstr(entry->places, place) != NULL;
}

static bool is_app_word(const struct entry *entry)
{
    return is_used_in(entry, "web/src") || is_used_in(entry, "bindings/js");
}

static void keep_only(struct catalogue *catalogue, char *const *flags, int flag_count)
{
    int kept = 1;
    for (int i = 1; i < catalogue->count; i++) {
        bool is_wanted = flag_count == 0;
        for (int flag = 0; flag < flag_count; flag++) {
            is_wanted |= is_used_in(&catalogue->entries[i], flags[flag] + strlen(only_flag));
        }
        catalogue->entries[kept] = catalogue->entries[i];
        kept += is_wanted;
    }
    catalogue->count = kept;
}

static struct text header_value(const struct catalogue *catalogue, const char *key)
{
    const char *found = strstr(catalogue->entries[0].words.start, key);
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
static void write_halves(FILE *out, struct text plurals, enum half half,
                         void (*write)(FILE *out, const char *start, size_t length))
{
    for (const char *plural = plurals.start; plural <= plurals.start + plurals.length;) {
        const char *forms = find_forms(plural);
        const char *end = forms + strlen(forms);
        write(out, "", plural > plurals.start);
        if (half == WORDS) {
            write(out, plural, (size_t)(forms - plural));
        } else {
            write(out, forms, (size_t)(end - forms));
        }
        plural = end + 1;
    }
}

static void write_translations(FILE *out, int number, const struct catalogue *all)
{
    fprintf(out, "static const struct translation translations%d[] = {\n", number);
    for (int i = 1; i < all->count; i++) {
        const struct entry *entry = &all->entries[i];
        fputc('{', out);
        write_literal(out, entry->id, strlen(entry->id));
        for (enum half half = WORDS; half <= FORMS; half++) {
            fputc('"', out);
            write_halves(out, entry->words, half, write_bytes);
            fputs("\", ", out);
        }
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

static void write_app_words(FILE *out, int number, const struct catalogue *all)
{
    fprintf(out, "static const struct app_word app_words%d[] = {\n", number);
    for (int i = 1; i < all->count; i++) {
        if (is_app_word(&all->entries[i])) {
            fprintf(out, "{%d, %d},\n", i - 1, count_plural_forms(all->entries[i].words));
        }
    }
    fputs("{0}};\n", out);
}

static void write_raw(FILE *out, const char *start, size_t length)
{
    fwrite(start, 1, length, out);
}

/* Moves the messages into FOLDER/CODE.words. */
static void set_apart(struct catalogue *all, const char *folder)
{
    const struct text code = header_value(all, "X-Code: ");
    char path[4096];
    snprintf(path, sizeof path, "%s/%.*s.words", folder, (int)code.length, code.start);
    FILE *out = fopen(path, "wb");
    for (int i = 1; out != NULL && i < all->count; i++) {
        const struct entry *entry = &all->entries[i];
        fprintf(out, "%c%c%s%c", count_plural_forms(entry->words), (int)is_app_word(entry),
                entry->id, 0);
        for (enum half half = WORDS; half <= FORMS; half++) {
            write_halves(out, entry->words, half, write_raw);
            fputc('\0', out);
        }
    }
    if (out == NULL || ferror(out) || fclose(out) != 0) {
        fail("cannot write", path);
    }
    all->count = 1;
}

static void write_language(FILE *out, int number, const struct catalogue *all, bool is_apart)
{
    /* gettext's rule for plurals is an expression in C. */
    const struct text rule = header_value(all, " plural=");
    fprintf(out, "static int plural_form%d(int64_t n) { (void)n; return %.*s; }\n", number,
            (int)rule.length, rule.start);

    fprintf(out, "static %s struct compiled_language language%d = {{", is_apart ? "" : "const",
            number);
    static const char *const keys[] = {"X-Code: ", "X-Name: ", "X-Piece-Letters: "};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        const struct text value = header_value(all, keys[i]);
        write_literal(out, value.start, value.length);
    }
    fprintf(out, "plural_form%d, translations%d, %d}, app_words%d};\n", number, number,
            all->count - 1, number);
}

int main(int argc, char **argv)
{
    FILE *out = argc >= 2 ? fopen(argv[1], "w") : NULL;
    if (out == NULL) {
        fail("usage:", "compile OUTPUT.c [--apart=FOLDER] [--only=FOLDER]... [CATALOGUE.po]...");
    }
    const bool is_apart = argc > 2 && starts_with(argv[2], apart_flag);
    const int first_only = 2 + is_apart;
    int first = first_only;
    while (first < argc && starts_with(argv[first], only_flag)) {
        first++;
    }
    const int count = argc - first;
    fputs("#include \"languages/compiled.h\"\n", out);
    for (int i = 0; i < count; i++) {
        static struct catalogue all;
        read_catalogue(&all, argv[first + i]);
        keep_only(&all, argv + first_only, first - first_only);
        if (is_apart) {
            set_apart(&all, argv[2] + strlen(apart_flag));
        }
        write_translations(out, i, &all);
        write_app_words(out, i, &all);
        write_language(out, i, &all, is_apart);
    }
    fputs("const struct compiled_language *const compiled_languages[] = {", out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "&language%d, ", i);
    }
    fprintf(out, "NULL};\nconst int compiled_language_count = %d;\n", count);
    const bool whole = !ferror(out);
    return fclose(out) == 0 && whole ? 0 : 1;
}
