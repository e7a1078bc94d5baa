/* What a page needs before it can draw a board. As in json.h, NULL stands for memory that ran out.
 */
#pragma once

#include "json/json.h"

/* A Game of the catalogue, without its "sample". */
json_t *json_of_game(const struct game *game, const struct language *language);

/* The browser app's own text in one language, and the list of all languages. */
json_t *json_of_words(const struct language *language);
