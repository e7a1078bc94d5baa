/* compile OUTPUT.c [--only=FOLDER]... [CATALOGUE.po]...
 *
 * Writes the tables of src/languages/compiled.h: with every message, or with those that the files
 * in the folders use. */
#include "po.h"

static const char only_flag[] = "--only=";

static bool is_used_in(const struct entry *entry, const char *folder)
{
    char place[256];
    snprintf(place, sizeof place, " %s/", folder);
    return strstr(entry->places, place) != NULL;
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
    for (int i = 1; i < all->count; i++) {
        const struct entry *entry = &all->entries[i];
        fputc('{', out);
        write_literal(out, entry->id, strlen(entry->id));
        write_halves(out, entry->words, WORDS);
        write_halves(out, entry->words, FORMS);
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
        if (is_used_in(&all->entries[i], "web/src")) {
            fprintf(out, "{%d, %d},\n", i - 1, count_plural_forms(all->entries[i].words));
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
    fprintf(out, "plural_form%d, translations%d, %d}, app_words%d};\n", number, number,
            all->count - 1, number);
}

int main(int argc, char **argv)
{
    FILE *out = argc >= 2 ? fopen(argv[1], "w") : NULL;
    if (out == NULL) {
        fail("usage:", "compile OUTPUT.c [--only=FOLDER]... [CATALOGUE.po]...");
    }
    int first = 2;
    while (first < argc && starts_with(argv[first], only_flag)) {
        first++;
    }
    const int count = argc - first;
    fputs("#include \"languages/compiled.h\"\n", out);
    for (int i = 0; i < count; i++) {
        static struct catalogue all;
        read_catalogue(&all, argv[first + i]);
        keep_only(&all, argv + 2, first - 2);
        write_translations(out, i, &all);
        write_app_words(out, i, &all);
        write_language(out, i, &all);
    }
    fputs("const struct compiled_language *const compiled_languages[] = {", out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "&language%d, ", i);
    }
    fprintf(out, "NULL};\nconst int compiled_language_count = %d;\n", count);
    const bool whole = !ferror(out);
    return fclose(out) == 0 && whole ? 0 : 1;
}
