#include "base/wrap.h"
#include "cli/commands.h"
#include "command/help.h"
#include "command/output.h"
#include "games/catalogue.h"

static dmk_status run(const struct call *call, struct fault *fault)
{
    const struct game *game = NULL;
    TRY(catalogue_find(span_of(call->operands[0]), &game, fault));

    struct buffer page = {0};
    const struct message heading =
        MESSAGE("{0}: {1}", as_phrase(game->title), as_phrase(game->summary));
    wrap_add(&page, message_words(&heading, call->language).text, 0, PAGE_WIDTH);
    for (const char *const *paragraph = game->help; *paragraph != NULL; paragraph++) {
        buffer_add_char(&page, '\n');
        wrap_add(&page, language_translate(call->language, *paragraph), 0, PAGE_WIDTH);
    }
    if (game->option_count > 0) {
        buffer_add_char(&page, '\n');
        help_write_game_options(game, call->language, &page);
    }
    return output_buffer(&page, fault);
}

const struct command rules_command = {
    .name = "rules",
    .summary = PHRASE("Explain the rules of a game"),
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .examples = (const char *const[]){"damoku rules renju", "damoku rules checkers", NULL},
    .run = run,
};
