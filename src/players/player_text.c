#include "players/player_text.h"

#include "base/utf8.h"

static bool fits_option_name(char character)
{
    return is_letter(character) || is_digit(character) || character == ' ' || character == '_' ||
           character == '-';
}

static bool starts_with_option(struct span text)
{
    size_t length = 0;
    while (length < text.length && fits_option_name(text.start[length])) {
        length++;
    }
    return length > 0 && length < text.length && text.start[length] == '=';
}

/* A command may hold commas of its own, so options begin at the first that a "name=" follows and
 * no quotes enclose. */
static struct span take_head(struct span *text)
{
    for (struct span rest = *text; rest.length > 0;) {
        const char character = rest.start[0];
        rest = span_after(rest, 1);
        if (character == '\\' && rest.length > 0 && is_one_of(rest.start[0], "\"'")) {
            rest = span_after(rest, 1);
        } else if ((character == '"' || character == '\'') &&
                   memchr(rest.start, character, rest.length)) {
            span_take_until(&rest, character);
        } else if (character == ',' && starts_with_option(rest)) {
            const struct span head = {text->start, (size_t)(rest.start - text->start) - 1};
            *text = rest;
            return head;
        }
    }
    const struct span head = *text;
    *text = span_after(*text, text->length);
    return head;
}

bool player_take_option(struct span *options, struct span *name, struct span *value)
{
    struct span pair = take_head(options);
    *name = span_trim(span_take_until(&pair, '='));
    *value = span_trim(pair);
    return name->length > 0;
}

struct player_text player_text_split(const char *text)
{
    struct player_text parts = {.options = span_of(text)};
    parts.target = take_head(&parts.options);
    parts.kind = span_trim(span_take_until(&parts.target, ':'));
    return parts;
}

static dmk_status read_name(struct span value, struct player_name *name, struct fault *fault)
{
    struct buffer out = buffer_over(name->text, sizeof name->text);
    utf8_add_printable(&out, value.start, value.length);
    if (value.length == 0 || out.failed) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a player's name takes 1 to {0} bytes, unlike \"{1}\"",
                    as_number(sizeof name->text - 1), as_span(value));
    }
    return DMK_OK;
}

dmk_status player_options_take_name(struct span options, struct player_name *name,
                                    struct buffer *others, struct fault *fault)
{
    *name = (struct player_name){0};
    for (struct span option, value; player_take_option(&options, &option, &value);) {
        if (span_is(option, "Name")) {
            TRY(read_name(value, name, fault));
        } else if (others != NULL) {
            player_add_option(others, option, value);
        }
    }
    return others != NULL && others->failed ? fault_no_memory(fault) : DMK_OK;
}

void player_add_option(struct buffer *options, struct span name, struct span value)
{
    buffer_printf(options, "%s%.*s=%.*s", options->length > 0 ? "," : "", (int)name.length,
                  name.start, (int)value.length, value.start);
}
