#include "games/catalogue.h"

#include "chess/games.h"
#include "core/options.h"
#include "draughts/games.h"
#include "gomoku/games.h"
#include "minesweeper/games.h"
#include "tictactoe/games.h"

static const struct game *const games[] = {
    &chess_game,           &chess960_game,     &international_game, &english_game,
    &brazilian_game,       &russian_game,      &pool_game,          &italian_game,
    &spanish_game,         &czech_game,        &canadian_game,      &turkish_game,
    &frisian_game,         &antidraughts_game, &breakthrough_game,  &gomoku_game,
    &gomoku_standard_game, &renju_game,        &caro_game,          &tictactoe_game,
    &minesweeper_game,
};

int catalogue_count(void)
{
    return COUNT_OF(games);
}

const struct game *catalogue_game(int index)
{
    return games[index];
}

const struct option *catalogue_find_option(const char *name, const struct game **game)
{
    for (int i = 0; i < COUNT_OF(games); i++) {
        for (int j = 0; j < games[i]->option_count; j++) {
            if (strcmp(games[i]->options[j].name, name) == 0) {
                if (game != NULL) {
                    *game = games[i];
                }
                return &games[i]->options[j];
            }
        }
    }
    return NULL;
}

void catalogue_suggest(struct suggestion *suggestion)
{
    for (int i = 0; i < COUNT_OF(games); i++) {
        suggestion_offer(suggestion, games[i]->name);
        if (games[i]->alias != NULL) {
            suggestion_offer(suggestion, games[i]->alias);
        }
    }
}

dmk_status catalogue_find(struct span name, const struct game **game, struct fault *fault)
{
    for (int i = 0; i < COUNT_OF(games); i++) {
        const char *alias = games[i]->alias;
        if (span_is(name, games[i]->name) || (alias != NULL && span_is(name, alias))) {
            *game = games[i];
            return DMK_OK;
        }
    }

    struct suggestion suggestion = {.typed = name};
    catalogue_suggest(&suggestion);
    if (suggestion.best != NULL) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "there is no game \"{0}\": did you mean {1}?",
                    as_span(name), as_text(suggestion.best));
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "there is no game \"{0}\": \"damoku games\" lists them",
                as_span(name));
}
