#include "core/options.h"

struct settings settings_preset(const struct game *game, uint64_t seed)
{
    struct settings settings = {.game = game, .seed = seed};
    for (int i = 0; i < game->option_count; i++) {
        settings.values[i] = game->options[i].preset;
    }
    return settings;
}

/* In any case, with or without hyphens, and with or without a number at the end: "taraguchi" and
 * "taraguchi10" both spell "Taraguchi-10". */
static bool spells(struct span text, const char *name)
{
    for (size_t i = 0; i < text.length; i++) {
        if (*name == '-') {
            name++;
        }
        if (text.start[i] == '-') {
            continue;
        }
        if (*name == '\0' || to_lower(*name) != to_lower(text.start[i])) {
            return false;
        }
        name++;
    }
    const bool cuts_number = text.length == 0 || is_digit(text.start[text.length - 1]);
    return name[cuts_number ? 0 : strspn(name, "-0123456789")] == 0;
}

static dmk_status read_named_value(const struct option *option, struct span text, int *value,
                                   struct fault *fault)
{
    char listed[256];
    struct buffer codes = buffer_over(listed, sizeof listed);
    for (int i = 0; i <= option->most; i++) {
        if (spells(text, option->values[i].code) || spells(text, option->values[i].label)) {
            *value = i;
            return DMK_OK;
        }
        buffer_printf(&codes, "%s%s", i > 0 ? ", " : "", option->values[i].code);
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "{0} must be one of {1}, not \"{2}\"",
                as_text(option->name), as_text(listed), as_span(text));
}

static dmk_status read_value(const struct option *option, struct span text, int *value,
                             struct fault *fault)
{
    if (option->values != NULL) {
        return read_named_value(option, text, value, fault);
    }
    if (span_to_int(text, option->least, option->most, value)) {
        return DMK_OK;
    }
    if (option->least == option->most) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} must be {1} in this game, not \"{2}\"",
                    as_text(option->name), as_number(option->least), as_span(text));
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "{0} must be a number from {1} to {2}, not \"{3}\"",
                as_text(option->name), as_number(option->least), as_number(option->most),
                as_span(text));
}

dmk_status settings_set(struct settings *settings, struct span name, struct span value,
                        struct fault *fault)
{
    const struct game *game = settings->game;
    for (int i = 0; i < game->option_count; i++) {
        if (span_is(name, game->options[i].name)) {
            return read_value(&game->options[i], value, &settings->values[i], fault);
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "{0} has no option \"{1}\"", as_text(game->name),
                as_span(name));
}

dmk_status settings_read(struct settings *settings, struct span text, struct fault *fault)
{
    for (struct span pair = span_take_word(&text); pair.length > 0; pair = span_take_word(&text)) {
        const struct span name = span_take_until(&pair, '=');
        if (!span_is(name, "seed")) {
            TRY(settings_set(settings, name, pair, fault));
        } else if (!span_take_number(&pair, UINT64_MAX, &settings->seed) || pair.length > 0) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "the seed must be a whole number");
        }
    }
    return DMK_OK;
}

void settings_write(const struct settings *settings, struct buffer *out)
{
    const char *separator = "";
    for (int i = 0; i < settings->game->option_count; i++) {
        const struct option *option = &settings->game->options[i];
        const int value = settings->values[i];
        if (value == option->preset) {
            continue;
        }
        buffer_printf(out, "%s%s=", separator, option->name);
        if (option->values != NULL) {
            buffer_add(out, option->values[value].code);
        } else {
            buffer_add_number(out, value);
        }
        separator = " ";
    }
}
