/* decode ENCODING HEX
 *
 * Prints the text that the bytes stand for, and a bar for each one that is left over. The bytes
 * arrive three at a time, so that characters are cut in every way. */
#include <stdio.h>
#include <stdlib.h>

#include "formats/text/encoding.h"

int main(int argc, char **argv)
{
    struct converter converter = {0};
    if (argc != 3 || !converter_open(&converter, span_of(argv[1]))) {
        return 2;
    }
    char bytes[1024];
    struct span waiting = {bytes, 0};
    struct buffer out = {0};
    const size_t count = min_size(strlen(argv[2]) / 2, sizeof bytes);
    for (size_t i = 0; i < count; i++) {
        const char digits[] = {argv[2][2 * i], argv[2][2 * i + 1], '\0'};
        bytes[i] = (char)strtol(digits, NULL, 16);
        waiting.length++;
        if (i % 3 == 2 || i + 1 == count) {
            converter_add(&converter, &waiting, &out);
        }
    }
    printf("%s%.*s", buffer_text(&out), (int)waiting.length, "||||");
    buffer_free(&out);
    converter_close(&converter);
    return 0;
}
