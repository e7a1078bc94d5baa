/* The shapes that routes share, as docs/api.md names them. Each function that gives JSON returns a
 * new reference, or NULL if memory runs out, and those of protocols/json.h pass such a NULL on. */
#pragma once

#include "base/language.h"
#include "protocols/json.h"

/* SHAPE({"name", value}, ...) is an object. */
#define SHAPE(...) SHAPE_WITH(json_object(), __VA_ARGS__)
#define SHAPE_WITH(object, ...) shape_with((object), (const struct json_field[]){__VA_ARGS__, {0}})

json_t *shape_with(json_t *object, const struct json_field *fields);

/* These add JSON as text, and release it. NULL makes the buffer fail. The second leaves out the
 * outer brackets. */
void shape_write(json_t *json, struct buffer *out);
void shape_write_inside(json_t *json, struct buffer *out);

/* Each is null for an empty message, a NULL phrase, DMK_NOBODY, or a negative index such as
 * NO_SEAT. */
json_t *shape_message(const struct message *message, const struct language *language);
json_t *shape_phrase(const char *phrase, const struct language *language);
json_t *shape_colour(dmk_colour colour);
json_t *shape_index(int index);

json_t *shape_letter(int letter);

/* Null while the game goes on. */
json_t *shape_outcome(const struct game *game, struct outcome outcome,
                      const struct language *language);

/* The code of an option's value, or its number. */
json_t *shape_option_value(const struct option *option, int value);

/* A Line's "options" and "position". `settings` may be NULL, since the position holds them all. */
json_t *shape_start(const struct record *record, const struct settings *settings,
                    enum audience audience);

json_t *shape_view(const struct view *view, const struct language *language);

/* Its "cells" and its "marks": all that a move changes. */
json_t *shape_cells(const struct view *view);
json_t *shape_marks(const struct view *view);

/* The View at the record's cursor. */
json_t *shape_record_view(const struct record *record, const struct language *language);

/* Whether a Board still lists legal moves once a rule or the players have ended the game. */
enum after_the_end { MOVES_STOP, MOVES_GO_ON };

/* The Board at the record's cursor. */
json_t *shape_board(const struct record *record, enum after_the_end after,
                    const struct language *language);

/* The "legal" of a Board. */
json_t *shape_legal(const struct position *position);

/* The "move", "notation", "number" and "colour" of a move after `ply` of the record's line. */
json_t *shape_move_label(const struct record *record, int ply, struct move move,
                         const struct language *language);

/* The whole Move. */
json_t *shape_move(const struct record *record, int ply, struct move move,
                   const struct language *language);

/* The Moves of the record's line, from `ply` up to the cursor. */
json_t *shape_moves(const struct record *record, int ply, const struct language *language);
