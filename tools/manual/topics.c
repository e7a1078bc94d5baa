#include "manual/topics.h"

#include "core/options.h"
#include "games/catalogue.h"
#include "languages/languages.h"

static bool add_topic(struct topics *topics, const struct command *command, const char *parent)
{
    if (topics->count == MAX_TOPICS) {
        return false;
    }
    struct topic *topic = &topics->all[topics->count++];
    topic->command = command;
    struct buffer path = buffer_over(topic->path, sizeof topic->path);
    buffer_printf(&path, "%s%s%s", parent, parent[0] != '\0' ? " " : "", command->name);
    for (const struct command *const *next = command->subcommands; next != NULL && *next != NULL;
         next++) {
        if (!add_topic(topics, *next, topic->path)) {
            return false;
        }
    }
    return true;
}

bool topics_list(struct topics *topics)
{
    topics->count = 0;
    return add_topic(topics, &root_command, "");
}

static void add_games(struct buffer *words)
{
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        buffer_printf(words, "%s ", game->name);
        if (game->alias != NULL) {
            buffer_printf(words, "%s ", game->alias);
        }
    }
}

struct offer offer_games(void)
{
    struct offer offer = {0};
    struct buffer words = buffer_over(offer.words, sizeof offer.words);
    add_games(&words);
    return offer;
}

/* Goes by the names that --help shows, such as "GAME|FILE..." or "white|black". */
static void add_for_placeholder(const char *placeholder, struct buffer *words, bool *files)
{
    *files = strstr(placeholder, "FILE") != NULL;
    if (strstr(placeholder, "GAME") != NULL) {
        add_games(words);
    }
    if (strstr(placeholder, "PLAYER") != NULL) {
        buffer_add(words, "damoku novice random ");
    }
    for (int i = 0; strcmp(placeholder, "LANG") == 0 && i < languages_count(); i++) {
        buffer_printf(words, "%s ", languages_at(i)->code);
    }
    const bool lists_values = placeholder[0] >= 'a' && placeholder[0] <= 'z';
    for (struct span rest = span_of(placeholder); lists_values && rest.length > 0;) {
        const struct span value = span_take_until(&rest, '|');
        buffer_printf(words, "%.*s ", (int)value.length, value.start);
    }
}

struct offer offer_for_flag(const struct flag *flag)
{
    struct offer offer = {0};
    struct buffer words = buffer_over(offer.words, sizeof offer.words);
    const struct option *option = catalogue_find_option(flag->name, NULL);
    for (int i = 0; option != NULL && option->values != NULL && i <= option->most; i++) {
        buffer_printf(&words, "%s ", option->values[i].code);
    }
    add_for_placeholder(flag->value, &words, &offer.files);
    return offer;
}

struct offer offer_for_operands(const struct command *command)
{
    struct offer offer = {0};
    struct buffer words = buffer_over(offer.words, sizeof offer.words);
    for (const struct command *const *next = command->subcommands; next != NULL && *next != NULL;
         next++) {
        buffer_printf(&words, "%s ", (*next)->name);
    }
    if (command == &root_command) {
        add_games(&words);
    } else if (command->operands != NULL) {
        add_for_placeholder(command->operands, &words, &offer.files);
    }
    return offer;
}
