/* Games and searches as JSON, the same for scripts, bots and the browser. Each function returns a
 * new reference, or NULL if memory runs out. */
#pragma once

#include <jansson.h>

#include "base/language.h"
#include "record/record.h"

struct json_field {
    const char *key;
    json_t *value;
};

/* These take over every reference given to them, and return their first argument, grown. If any is
 * NULL they release the rest and return NULL, so a caller checks only its last result. */
json_t *json_with_item(json_t *array, json_t *item);
json_t *json_with(json_t *object, const char *key, json_t *value);
json_t *json_merged(json_t *object, json_t *more);
json_t *json_with_fields(json_t *object, const struct json_field *fields); /* ended by {0} */

/* OBJECT({"name", value}, ...) is an object. */
#define OBJECT(...) OBJECT_WITH(json_object(), __VA_ARGS__)
#define OBJECT_WITH(object, ...)                                                                   \
    json_with_fields((object), (const struct json_field[]){__VA_ARGS__, {0}})

/* A string, or null for NULL. */
json_t *json_of_text(const char *text);

/* Each is null for an empty message, a NULL phrase, DMK_NOBODY, or a negative index such as
 * NO_SEAT. */
json_t *json_of_message(const struct message *message, const struct language *language);
json_t *json_of_phrase(const char *phrase, const struct language *language);
json_t *json_of_colour(dmk_colour colour);
json_t *json_of_index(int index);

json_t *json_of_letter(int letter);

json_t *json_of_tags(const struct tags *tags);
json_t *json_of_position_text(const struct setup *setup);
json_t *json_of_move_text(const struct position *position, struct move move);

/* Moves that follow one another from `position`. */
json_t *json_of_line(const struct position *position, const struct move *moves, size_t count);

/* {"cp": N} or {"mate": MOVES}. */
json_t *json_of_score(int score);

/* Adds `json` on one line, with these further flags of jansson's, and releases it. For NULL, `out`
 * fails. */
void json_write(json_t *json, size_t flags, struct buffer *out);
