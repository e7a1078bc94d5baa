#include "engines/engine_options.h"

enum { USUAL_OVERHEAD_MS = 10, MOST_OVERHEAD_MS = 10000 };

const struct engine_option_range engine_option_ranges[ENGINE_OPTION_COUNT] = {
    [ENGINE_OPTION_HASH] = {"Hash", "hash", 1, MAX_HASH_MB, DEFAULT_HASH_MB},
    [ENGINE_OPTION_THREADS] = {"Threads", "threads", 1, MAX_THREADS, 1},
    [ENGINE_OPTION_LEVEL] = {"Level", "level", 1, LEVEL_COUNT, FULL_STRENGTH},
    [ENGINE_OPTION_OVERHEAD] = {"Move Overhead", "move-overhead", 0, MOST_OVERHEAD_MS,
                                USUAL_OVERHEAD_MS},
    [ENGINE_OPTION_LINES] = {"MultiPV", "lines", 1, MAX_LINES, 1},
};

struct engine_options engine_options_default(void)
{
    struct engine_options engine_options = {0};
    for (enum engine_option option = 0; option < ENGINE_OPTION_COUNT; option++) {
        engine_options.values[option] = engine_option_ranges[option].preset;
    }
    return engine_options;
}

dmk_status engine_options_set(struct engine_options *engine_options, struct engine *engine,
                              enum engine_option option, int value, struct fault *fault)
{
    if (option == ENGINE_OPTION_HASH &&
        (value != engine_options->values[option] || !engine_options->has_table)) {
        TRY(engine_set_hash(engine, value, fault));
        engine_options->has_table = true;
    } else if (option == ENGINE_OPTION_THREADS) {
        TRY(engine_set_threads(engine, value, fault));
    }
    engine_options->values[option] = value;
    return DMK_OK;
}

dmk_status engine_options_read(struct engine_options *engine_options, struct engine *engine,
                               enum engine_option option, struct span text, struct fault *fault)
{
    const struct engine_option_range *range = &engine_option_ranges[option];
    int value = 0;
    if (!span_to_int(text, range->least, range->most, &value)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} must be a number from {1} to {2}, not \"{3}\"",
                    as_text(range->uci_name), as_number(range->least), as_number(range->most),
                    as_span(text));
    }
    return engine_options_set(engine_options, engine, option, value, fault);
}

/* Takes the next character that counts in a name, or gives -1. */
static int take_letter(struct span *name)
{
    while (name->length > 0) {
        const char next = name->start[0];
        *name = span_after(*name, 1);
        if (!is_space(next) && next != '-' && next != '_') {
            return (unsigned char)to_lower(next);
        }
    }
    return -1;
}

bool names_option(struct span text, const char *name)
{
    struct span wanted = span_of(name);
    for (int letter; (letter = take_letter(&text)) == take_letter(&wanted);) {
        if (letter < 0) {
            return true;
        }
    }
    return false;
}

dmk_status option_path_read(struct option_path *path, struct span text, struct fault *fault)
{
    struct buffer copy = buffer_over(path->text, sizeof path->text);
    buffer_add_bytes(&copy, text.start, span_is(text, "<empty>") ? 0 : text.length);
    if (copy.failed || strlen(path->text) != copy.length) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" cannot be a path", as_span(text));
    }
    return DMK_OK;
}
