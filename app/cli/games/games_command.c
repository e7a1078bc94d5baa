#include "cli/commands.h"
#include "cli/output_json.h"
#include "command/help.h"
#include "command/output.h"
#include "games/catalogue.h"
#include "json/json.h"

enum { SUMMARY_COLUMN = 19 };

static json_t *game_json(const struct game *game, const struct language *language)
{
    json_t *aliases = json_array();
    if (game->alias != NULL) {
        aliases = json_with_item(aliases, json_string(game->alias));
    }
    return OBJECT({"game", json_string(game->name)}, {"aliases", aliases},
                  {"family", json_string(game->family)}, {"seats", json_integer(game->seats)},
                  {"title", json_string(language_translate(language, game->title))},
                  {"summary", json_string(language_translate(language, game->summary))});
}

static dmk_status list_for_people(const struct language *language, struct fault *fault)
{
    struct buffer page = {0};
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        if (i > 0 && strcmp(game->family, catalogue_game(i - 1)->family) != 0) {
            buffer_add_char(&page, '\n');
        }
        const struct message line =
            game->alias != NULL
                ? MESSAGE("{0} (also called {1})", as_phrase(game->summary), as_text(game->alias))
                : MESSAGE("{0}", as_phrase(game->summary));
        help_write_row(game->name, message_words(&line, language).text, SUMMARY_COLUMN, &page);
    }
    const struct message more =
        MESSAGE("\"damoku rules GAME\" explains one, and \"damoku GAME\" plays it.");
    buffer_printf(&page, "\n%s\n", message_words(&more, language).text);
    return output_buffer(&page, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    if (!call_has(call, "json")) {
        return list_for_people(call->language, fault);
    }
    for (int i = 0; i < catalogue_count(); i++) {
        TRY(output_json(game_json(catalogue_game(i), call->language), fault));
    }
    return DMK_OK;
}

const struct command games_command = {
    .name = "games",
    .summary = PHRASE("List the games"),
    .flags = (const struct flag[]){FLAG_JSON, {0}},
    .examples = (const char *const[]){"damoku games", "damoku games --json", NULL},
    .run = run,
};
