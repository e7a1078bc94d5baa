/* embed OUTPUT.c HEADER TABLE FILE...
 *
 * Writes C that holds the files in a table of `struct embedded_file`, which HEADER declares. String
 * literals compile many times faster than lists of numbers. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_FILE = 4, BYTES_PER_LINE = 32 };

static bool write_contents(FILE *out, int index, const char *path)
{
    FILE *in = fopen(path, "rb");
    if (in == NULL) {
        perror(path);
        return false;
    }
    fprintf(out, "static const _Alignas(64) char file%d[] = \"", index);
    long count = 0;
    for (int byte = getc(in); byte != EOF; byte = getc(in)) {
        fprintf(out, "\\%o%s", (unsigned)byte, ++count % BYTES_PER_LINE == 0 ? "\"\n\"" : "");
    }
    fputs("\";\n", out);
    const bool whole = !ferror(in);
    fclose(in);
    return whole;
}

int main(int argc, char **argv)
{
    FILE *out = argc >= FIRST_FILE ? fopen(argv[1], "w") : NULL;
    if (out == NULL) {
        fputs("usage: embed OUTPUT.c HEADER TABLE FILE...\n", stderr);
        return 2;
    }
    bool whole = true;
    fprintf(out, "#include \"%s\"\n", argv[2]);
    for (int i = FIRST_FILE; i < argc && whole; i++) {
        whole = write_contents(out, i, argv[i]);
    }
    fprintf(out, "const struct embedded_file %s[] = {\n", argv[3]);
    for (int i = FIRST_FILE; i < argc; i++) {
        const char *slash = strrchr(argv[i], '/');
        fprintf(out, "{\"%s\", file%d, sizeof file%d - 1},\n", slash ? slash + 1 : argv[i], i, i);
    }
    fputs("{0}};\n", out);
    whole = whole && !ferror(out);
    return fclose(out) == 0 && whole ? 0 : 1;
}
