#include "engine_harness.h"

#include <stdlib.h>

/* Options that open files, or take much memory, are left to the tests. */
static bool names_a_resource(struct span bytes)
{
    static const char *const words[] = {"weights", "bookfile", "syzygy", "hash", "thread"};
    struct buffer letters = {0};
    for (size_t i = 0; i < bytes.length; i++) {
        if (is_letter(bytes.start[i])) {
            buffer_add_char(&letters, to_lower(bytes.start[i]));
        }
    }
    bool found = false;
    for (int i = 0; i < COUNT_OF(words); i++) {
        found |= strstr(buffer_text(&letters), words[i]) != NULL;
    }
    buffer_free(&letters);
    return found;
}

void harness_converse(const struct engine_protocol *protocol, const char *opening,
                      struct span bytes, const char *farewell)
{
    if (names_a_resource(bytes)) {
        return;
    }
    FILE *input = tmpfile();
    FILE *output = tmpfile();
    if (input == NULL || output == NULL) {
        abort();
    }
    fputs(opening, input);
    fwrite(bytes.start, 1, bytes.length, input);
    fputs(farewell, input);
    rewind(input);

    struct engine_loop_setup setup = {.protocol = protocol,
                                      .engine_options = engine_options_default()};
    setup.engine_options.values[ENGINE_OPTION_HASH] = 1;
    setup.engine_options.values[ENGINE_OPTION_LEVEL] = 1;
    if (engine_loop_run(&setup, fileno(input), output, NULL) != DMK_OK) {
        abort();
    }
    fclose(input);
    fclose(output);
}
