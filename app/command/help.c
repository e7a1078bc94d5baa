#include "command/help.h"

#include "base/wrap.h"
#include "core/options.h"
#include "games/catalogue.h"

enum { COMMAND_COLUMN = 13, FLAG_COLUMN = 24, TERM_BYTES = 64 };

void help_write_row(const char *term, const char *explanation, int indent, struct buffer *out)
{
    const int padding = indent - 2 - text_columns(span_of(term));
    buffer_printf(out, "  %s", term);
    if (padding >= 2) {
        buffer_printf(out, "%*s", padding, "");
    } else {
        buffer_printf(out, "\n%*s", indent, "");
    }
    wrap_add(out, explanation, indent, PAGE_WIDTH);
}

static void write_heading(const char *phrase, const struct language *language, struct buffer *out)
{
    buffer_printf(out, "\n%s\n", language_translate(language, phrase));
}

static void write_flag(const struct flag *flag, const char *explanation, struct buffer *out)
{
    char text[TERM_BYTES];
    struct buffer term = buffer_over(text, sizeof text);
    if (flag->letter != 0) {
        buffer_printf(&term, "-%c, ", flag->letter);
    }
    buffer_printf(&term, "--%s", flag->name);
    if (flag->value != NULL) {
        buffer_printf(&term, " %s", flag->value);
    }
    help_write_row(text, explanation, FLAG_COLUMN, out);
}

static struct message describe_option(const struct option *option)
{
    if (option->values == NULL) {
        return MESSAGE("{0}: {1} to {2}", as_phrase(option->label), as_number(option->least),
                       as_number(option->most));
    }
    char listed[256];
    struct buffer codes = buffer_over(listed, sizeof listed);
    for (int i = 0; i <= option->most; i++) {
        buffer_printf(&codes, "%s%s", i > 0 ? ", " : "", option->values[i].code);
    }
    return MESSAGE("{0}: {1}", as_phrase(option->label), as_text(listed));
}

void help_write_game_options(const struct game *game, const struct language *language,
                             struct buffer *out)
{
    for (int i = 0; i < game->option_count; i++) {
        const struct flag flag = flag_of_option(&game->options[i]);
        const struct message description = describe_option(&game->options[i]);
        write_flag(&flag, message_words(&description, language).text, out);
    }
}

struct message help_describe_game_flag(const char *name)
{
    const struct game *game = NULL;
    const struct message description = describe_option(catalogue_find_option(name, &game));
    return MESSAGE("{0} ({1})", as_message(&description), as_text(game->name));
}

static void write_flags(const struct command *command, const struct language *language,
                        struct buffer *out)
{
    const struct flag_list list = command_flags(command);
    write_heading(PHRASE("Options:"), language, out);
    for (int i = 0; i < list.count; i++) {
        if (i < list.own_count || i >= list.first_common) {
            write_flag(&list.flags[i], language_translate(language, list.flags[i].help), out);
        }
    }
    if (list.own_count < list.first_common) {
        write_heading(PHRASE("Options of some games:"), language, out);
    }
    for (int i = list.own_count; i < list.first_common; i++) {
        const struct message description = help_describe_game_flag(list.flags[i].name);
        write_flag(&list.flags[i], message_words(&description, language).text, out);
    }
}

void help_write(const struct command *command, const char *path, const struct language *language,
                struct buffer *out)
{
    const char *operands = command->run == NULL ? "COMMAND" : command->operands;
    wrap_add(out, language_translate(language, command->summary), 0, PAGE_WIDTH);
    write_heading(PHRASE("Usage:"), language, out);
    buffer_printf(out, "  %s%s%s [OPTIONS]\n", path, operands != NULL ? " " : "",
                  operands != NULL ? operands : "");
    if (command->run != NULL && command->subcommands != NULL) {
        buffer_printf(out, "  %s COMMAND [OPTIONS]\n", path);
    }
    if (command->description != NULL) {
        buffer_add_char(out, '\n');
        wrap_add(out, language_translate(language, command->description), 0, PAGE_WIDTH);
    }
    if (command->subcommands != NULL) {
        write_heading(PHRASE("Commands:"), language, out);
        for (const struct command *const *next = command->subcommands; *next != NULL; next++) {
            help_write_row((*next)->name, language_translate(language, (*next)->summary),
                           COMMAND_COLUMN, out);
        }
    }
    write_flags(command, language, out);
    if (command->examples != NULL) {
        write_heading(PHRASE("Examples:"), language, out);
        for (const char *const *example = command->examples; *example != NULL; example++) {
            buffer_printf(out, "  %s\n", *example);
        }
    }
}
