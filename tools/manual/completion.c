#include "manual/completion.h"

/* The paths of all commands, as quoted patterns of a `case`. */
static void write_command_patterns(const struct topics *topics, const char *separator,
                                   struct buffer *out)
{
    for (int i = 1; i < topics->count; i++) {
        buffer_printf(out, "%s'%s'", i > 1 ? separator : "", topics->all[i].path);
    }
}

static void write_game_patterns(const char *separator, struct buffer *out)
{
    const struct offer games = offer_games();
    struct span rest = span_trim(span_of(games.words));
    while (rest.length > 0) {
        const struct span name = span_take_until(&rest, ' ');
        buffer_printf(out, "'damoku %.*s'%s", (int)name.length, name.start,
                      rest.length > 0 ? separator : "");
    }
}

/* For Bash and zsh alike. `earlier` expands to the words between the program and the cursor. */
static void write_search_for_topic(const struct topics *topics, const char *earlier,
                                   struct buffer *out)
{
    buffer_printf(out, "    local topic=damoku word\n    for word in %s; do\n", earlier);
    buffer_add(out, "        case \"$topic $word\" in\n        ");
    write_command_patterns(topics, " | ", out);
    buffer_add(out, ") topic=\"$topic $word\" ;;\n        ");
    write_game_patterns(" | ", out);
    buffer_add(out, ") topic='damoku play' ;;\n        esac\n    done\n");
}

/* Bash */

static void write_bash_topic(const struct topic *topic, struct buffer *out)
{
    const struct flag_list list = command_flags(topic->command);
    buffer_printf(out, "    '%s')\n        flags='", topic->path);
    for (int i = 0; i < list.count; i++) {
        buffer_printf(out, "--%s ", list.flags[i].name);
    }
    buffer_add(out, "'\n        case $previous in\n");
    for (int i = 0; i < list.count; i++) {
        const struct flag *flag = &list.flags[i];
        if (flag->value == NULL) {
            continue;
        }
        const struct offer offer = offer_for_flag(flag);
        buffer_printf(out, "        --%s", flag->name);
        if (flag->letter != 0) {
            buffer_printf(out, " | -%c", flag->letter);
        }
        buffer_printf(out, ") words='%s' files=%d ;;\n", offer.words, offer.files);
    }
    const struct offer offer = offer_for_operands(topic->command);
    buffer_printf(out, "        *) words='%s' files=%d ;;\n        esac\n        ;;\n", offer.words,
                  offer.files);
}

void completion_write_bash(const struct topics *topics, struct buffer *out)
{
    buffer_add(out, "# shellcheck shell=bash\n_damoku() {\n");
    write_search_for_topic(topics, "\"${COMP_WORDS[@]:1:COMP_CWORD-1}\"", out);
    buffer_add(out, "    local current=$2 previous=$3 flags words files\n    case $topic in\n");
    for (int i = 0; i < topics->count; i++) {
        write_bash_topic(&topics->all[i], out);
    }
    buffer_add(out, "    esac\n"
                    "    if [[ $current == -* ]]; then\n"
                    "        words=$flags files=0\n"
                    "    fi\n"
                    "    mapfile -t COMPREPLY < <(\n"
                    "        compgen -W \"$words\" -- \"$current\"\n"
                    "        ((files)) && compgen -f -- \"$current\"\n"
                    "    )\n"
                    "}\n"
                    "complete -o filenames -F _damoku damoku\n");
}

/* zsh */

static void write_zsh_text(const char *text, struct buffer *out)
{
    for (; *text != '\0'; text++) {
        if (*text == '\'') {
            buffer_add(out, "'\\'");
        } else if (strchr("[]:\\", *text) != NULL) {
            buffer_add_char(out, '\\');
        }
        buffer_add_char(out, *text);
    }
}

static void write_zsh_action(const struct offer *offer, struct buffer *out)
{
    if (offer->words[0] == '\0') {
        buffer_add(out, offer->files ? "_files" : " ");
    } else {
        buffer_printf(out, offer->files ? "{compadd %s; _files}" : "(%s)", offer->words);
    }
}

static void write_zsh_flag(const struct flag *flag, struct buffer *out)
{
    buffer_add(out, "            ");
    if (flag->letter != 0) {
        buffer_printf(out, "{-%c,--%s}'[", flag->letter, flag->name);
    } else {
        buffer_printf(out, "'--%s[", flag->name);
    }
    write_zsh_text(flag->help, out);
    buffer_add_char(out, ']');
    if (flag->value != NULL) {
        const struct offer offer = offer_for_flag(flag);
        buffer_printf(out, ":%s:", flag->value);
        write_zsh_action(&offer, out);
    }
    buffer_add(out, "' \\\n");
}

void completion_write_zsh(const struct topics *topics, struct buffer *out)
{
    buffer_add(out, "#compdef damoku\n_damoku() {\n");
    write_search_for_topic(topics, "${words[2,CURRENT-1]}", out);
    buffer_add(out, "    case $topic in\n");
    for (const struct topic *topic = topics->all; topic < topics->all + topics->count; topic++) {
        const struct flag_list list = command_flags(topic->command);
        const struct offer offer = offer_for_operands(topic->command);
        buffer_printf(out, "    '%s')\n        _arguments -S \\\n", topic->path);
        for (int i = 0; i < list.count; i++) {
            write_zsh_flag(&list.flags[i], out);
        }
        buffer_add(out, "            '*:argument:");
        write_zsh_action(&offer, out);
        buffer_add(out, "'\n        ;;\n");
    }
    buffer_add(out, "    esac\n}\n_damoku \"$@\"\n");
}

/* fish */

static void write_fish_start(const struct topic *topic, const struct offer *offer,
                             struct buffer *out)
{
    buffer_printf(out, "complete -c damoku -n \"__damoku_is_at '%s'\" %s", topic->path,
                  offer->files ? "-F" : "-f");
    if (offer->words[0] != '\0') {
        buffer_printf(out, " -a '%s'", offer->words);
    }
}

static void write_fish_flag(const struct topic *topic, const struct flag *flag, struct buffer *out)
{
    const struct offer offer = flag->value != NULL ? offer_for_flag(flag) : (struct offer){0};
    write_fish_start(topic, &offer, out);
    buffer_printf(out, " -l %s%s", flag->name, flag->value != NULL ? " -r" : "");
    if (flag->letter != 0) {
        buffer_printf(out, " -s %c", flag->letter);
    }
    buffer_add(out, " -d '");
    for (const char *help = flag->help; *help != '\0'; help++) {
        buffer_printf(out, *help == '\'' || *help == '\\' ? "\\%c" : "%c", *help);
    }
    buffer_add(out, "'\n");
}

void completion_write_fish(const struct topics *topics, struct buffer *out)
{
    buffer_add(out, "function __damoku_is_at\n"
                    "    set -l topic damoku\n"
                    "    for word in (commandline -opc)[2..]\n"
                    "        switch \"$topic $word\"\n"
                    "            case ");
    write_command_patterns(topics, " ", out);
    buffer_add(out, "\n                set topic \"$topic $word\"\n            case ");
    write_game_patterns(" ", out);
    buffer_add(out, "\n                set topic 'damoku play'\n"
                    "        end\n"
                    "    end\n"
                    "    test $topic = $argv[1]\n"
                    "end\n");
    for (const struct topic *topic = topics->all; topic < topics->all + topics->count; topic++) {
        const struct flag_list list = command_flags(topic->command);
        const struct offer offer = offer_for_operands(topic->command);
        write_fish_start(topic, &offer, out);
        buffer_add_char(out, '\n');
        for (int i = 0; i < list.count; i++) {
            write_fish_flag(topic, &list.flags[i], out);
        }
    }
}
