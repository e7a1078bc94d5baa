#include "manual/man_page.h"

#include "command/help.h"
#include "games/catalogue.h"
#include "languages/languages.h"

struct page_name man_page_name(const char *path)
{
    struct page_name name;
    struct buffer out = buffer_over(name.text, sizeof name.text);
    for (; *path != '\0'; path++) {
        buffer_add(&out, *path == ' ' ? "-" : (char[]){*path, '\0'});
    }
    return name;
}

/* roff would take a leading dot for a request, and print a hyphen that no shell accepts. */
static void write_text(const char *text, struct buffer *out)
{
    buffer_add(out, text[0] == '.' || text[0] == '\'' ? "\\&" : "");
    for (; *text != '\0'; text++) {
        if (*text == '-' || *text == '\\') {
            buffer_add(out, *text == '-' ? "\\-" : "\\e");
        } else {
            buffer_add_char(out, *text);
        }
    }
}

static void write_line(const char *text, struct buffer *out)
{
    write_text(text, out);
    buffer_add_char(out, '\n');
}

static void write_reference(const char *path, struct buffer *out)
{
    buffer_add(out, ".BR ");
    write_text(man_page_name(path).text, out);
    buffer_add(out, " (1)\n");
}

static void write_flag(const struct flag *flag, bool of_some_games, struct buffer *out)
{
    buffer_add(out, ".TP\n\\fB");
    if (flag->letter != 0) {
        buffer_printf(out, "\\-%c\\fR, \\fB", flag->letter);
    }
    buffer_add(out, "\\-\\-");
    write_text(flag->name, out);
    if (flag->value != NULL) {
        buffer_add(out, " \\fI");
        write_text(flag->value, out);
    }
    buffer_add(out, "\\fR\n");
    const struct message help =
        of_some_games ? help_describe_game_flag(flag->name) : MESSAGE("{0}", as_text(flag->help));
    write_line(message_words(&help, languages_english()).text, out);
}

static void write_flags(const struct command *command, struct buffer *out)
{
    const struct flag_list list = command_flags(command);
    buffer_add(out, ".SH OPTIONS\n");
    for (int i = 0; i < list.count; i++) {
        write_flag(&list.flags[i], i >= list.own_count && i < list.first_common, out);
    }
}

static void write_subcommands(const struct topic *topic, struct buffer *out)
{
    buffer_add(out, ".SH COMMANDS\n");
    for (const struct command *const *next = topic->command->subcommands; *next != NULL; next++) {
        char text[sizeof topic->path];
        struct buffer path = buffer_over(text, sizeof text);
        buffer_printf(&path, "%s %s", topic->path, (*next)->name);
        buffer_add(out, ".TP\n");
        write_reference(text, out);
        write_line((*next)->summary, out);
    }
}

static void write_examples(const char *const *examples, struct buffer *out)
{
    buffer_add(out, ".SH EXAMPLES\n.nf\n");
    for (; *examples != NULL; examples++) {
        write_line(*examples, out);
    }
    buffer_add(out, ".fi\n");
}

static void write_what_all_commands_share(struct buffer *out)
{
    buffer_add(out, ".SH GAMES\n");
    for (int i = 0; i < catalogue_count(); i++) {
        buffer_add(out, ".TP\n.B ");
        write_line(catalogue_game(i)->name, out);
        write_line(catalogue_game(i)->summary, out);
    }
    buffer_add(out, ".SH EXIT STATUS\n"
                    "0 is success, 1 is a bad position, move or file, and 2 is a wrong call.\n"
                    ".SH ENVIRONMENT\n"
                    ".TP\n.B DAMOKU_HOME\n"
                    "The folder of your games. Unset, it is\n"
                    ".I $XDG_DATA_HOME/damoku\nor\n.IR ~/.local/share/damoku .\n"
                    ".TP\n.BR LANGUAGE \", \" LC_ALL \", \" LC_MESSAGES \", \" LANG\n"
                    "The language, unless\n.B \\-\\-lang\nis given.\n"
                    ".TP\n.B NO_COLOR\n"
                    "Turns colour off.\n"
                    ".SH SEE ALSO\n"
                    ".BR libdamoku (3).\n"
                    "The full manual is installed in\n.IR share/doc/damoku .\n");
}

void man_page_write(const struct topic *topic, struct buffer *out)
{
    const struct command *command = topic->command;
    const struct page_name name = man_page_name(topic->path);
    buffer_printf(out, ".TH %s 1 \"\" \"Damoku %s\"\n.SH NAME\n", name.text, dmk_version());
    write_text(name.text, out);
    buffer_add(out, " \\- ");
    write_line(command->summary, out);

    buffer_printf(out, ".SH SYNOPSIS\n.B %s\n", topic->path);
    if (command->subcommands != NULL || command->operands != NULL) {
        write_line(command->subcommands != NULL ? "COMMAND" : command->operands, out);
    }
    buffer_add(out, "[OPTIONS]\n");
    if (command->description != NULL) {
        buffer_add(out, ".SH DESCRIPTION\n");
        write_line(command->description, out);
    }
    if (command->subcommands != NULL) {
        write_subcommands(topic, out);
    }
    write_flags(command, out);
    if (command->examples != NULL) {
        write_examples(command->examples, out);
    }
    if (command == &root_command) {
        write_what_all_commands_share(out);
    } else {
        buffer_add(out, ".SH SEE ALSO\n");
        write_reference(root_command.name, out);
    }
}
