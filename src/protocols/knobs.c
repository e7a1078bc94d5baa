#include "protocols/knobs.h"

enum { USUAL_OVERHEAD_MS = 10, MOST_OVERHEAD_MS = 10000 };

const struct knob_range knob_ranges[KNOB_COUNT] = {
    [KNOB_HASH] = {"Hash", "hash", 1, MAX_HASH_MB, DEFAULT_HASH_MB},
    [KNOB_THREADS] = {"Threads", "threads", 1, MAX_THREADS, 1},
    [KNOB_LEVEL] = {"Level", "level", 1, LEVEL_COUNT, FULL_STRENGTH},
    [KNOB_OVERHEAD] = {"Move Overhead", "move-overhead", 0, MOST_OVERHEAD_MS, USUAL_OVERHEAD_MS},
    [KNOB_LINES] = {"MultiPV", "lines", 1, MAX_LINES, 1},
};

struct knobs knobs_preset(void)
{
    struct knobs knobs = {0};
    for (enum knob knob = 0; knob < KNOB_COUNT; knob++) {
        knobs.values[knob] = knob_ranges[knob].preset;
    }
    return knobs;
}

dmk_status knobs_turn(struct knobs *knobs, struct engine *engine, enum knob knob, int value,
                      struct fault *fault)
{
    if (knob == KNOB_HASH && (value != knobs->values[knob] || !knobs->has_table)) {
        TRY(engine_set_hash(engine, value, fault));
        knobs->has_table = true;
    } else if (knob == KNOB_THREADS) {
        TRY(engine_set_threads(engine, value, fault));
    }
    knobs->values[knob] = value;
    return DMK_OK;
}

dmk_status knobs_read(struct knobs *knobs, struct engine *engine, enum knob knob, struct span text,
                      struct fault *fault)
{
    const struct knob_range *range = &knob_ranges[knob];
    int value = 0;
    if (!span_to_int(text, range->least, range->most, &value)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} must be a number from {1} to {2}, not \"{3}\"",
                    as_text(range->uci_name), as_number(range->least), as_number(range->most),
                    as_span(text));
    }
    return knobs_turn(knobs, engine, knob, value, fault);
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
