#include "protocols/io/command_words.h"

#include <stdlib.h>

static char take_char(struct span *text)
{
    const char character = text->start[0];
    *text = span_after(*text, 1);
    return character;
}

static bool backslash_escapes(char quote, struct span after)
{
    return after.length > 0 &&
           (quote == '\0' || (quote == '"' && strchr("\"\\$`", after.start[0]) != NULL));
}

/* Moves one word from `text` to `out`. False if a quote is left open. */
static bool take_word(struct span *text, struct buffer *out)
{
    const char *home = getenv("HOME");
    if (home != NULL && span_starts_with(*text, "~/")) {
        take_char(text);
        buffer_add(out, home);
    }
    char quote = '\0';
    while (text->length > 0) {
        const char character = take_char(text);
        if (quote == '\0' && is_space(character)) {
            break;
        }
        if (character == quote) {
            quote = '\0';
        } else if (quote == '\0' && (character == '"' || character == '\'')) {
            quote = character;
        } else if (character == '\\' && backslash_escapes(quote, *text)) {
            buffer_add_char(out, take_char(text));
        } else {
            buffer_add_char(out, character);
        }
    }
    buffer_add_char(out, '\0');
    return quote == '\0';
}

dmk_status command_words_split(struct command_words *command, struct span text, struct fault *fault)
{
    size_t count = 0;
    for (struct span rest = text; (rest = span_trim(rest)).length > 0; count++) {
        if (!take_word(&rest, &command->texts)) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "a quote is left open in the command {0}",
                        as_span(text));
        }
    }
    if (count == 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the player's command is missing");
    }
    command->words = calloc(count + 1, sizeof *command->words);
    if (command->words == NULL || command->texts.failed) {
        return fault_no_memory(fault);
    }
    char *word = command->texts.bytes;
    for (size_t i = 0; i < count; i++, word += strlen(word) + 1) {
        command->words[i] = word;
    }
    return DMK_OK;
}

void command_words_free(struct command_words *command)
{
    free(command->words);
    buffer_free(&command->texts);
}
