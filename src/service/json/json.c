#include "json/json.h"

#include "base/utf8.h"
#include "search/score.h"

json_t *json_of_text(const char *text)
{
    return text != NULL ? json_string(text) : json_null();
}

json_t *json_of_message(const struct message *message, const struct language *language)
{
    return message_is_empty(message) ? json_null()
                                     : json_string(message_words(message, language).text);
}

json_t *json_of_phrase(const char *phrase, const struct language *language)
{
    return phrase != NULL ? json_string(language_translate(language, phrase)) : json_null();
}

json_t *json_of_colour(dmk_colour colour)
{
    return json_of_text(colour_code(colour));
}

json_t *json_of_index(int index)
{
    return index >= 0 ? json_integer(index) : json_null();
}

json_t *json_of_letter(int letter)
{
    const char character = (char)letter;
    return json_stringn(&character, 1);
}

json_t *json_with_item(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

json_t *json_with(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *json_with_fields(json_t *object, const struct json_field *fields)
{
    for (; fields->key != NULL; fields++) {
        object = json_with(object, fields->key, fields->value);
    }
    return object;
}

json_t *json_merged(json_t *object, json_t *more)
{
    if (json_object_update_new(object, more) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

static const char *printable(struct buffer *scratch, const char *text)
{
    buffer_clear(scratch);
    utf8_add_printable(scratch, text, strlen(text));
    return buffer_text(scratch);
}

json_t *json_of_tags(const struct tags *tags)
{
    json_t *object = json_object();
    struct buffer name = {0};
    struct buffer value = {0};
    for (size_t i = 0; i < tags->count; i++) {
        const char *key = printable(&name, tags_name(tags, i));
        const char *text = printable(&value, tags_value(tags, i));
        object = json_with(object, key, name.failed || value.failed ? NULL : json_string(text));
    }
    buffer_free(&name);
    buffer_free(&value);
    return object;
}

json_t *json_of_position_text(const struct setup *setup)
{
    struct buffer text = {0};
    setup_write(setup, FOR_PLAYERS, &text);
    json_t *string = text.failed ? NULL : json_string(buffer_text(&text));
    buffer_free(&text);
    return string;
}

json_t *json_of_move_text(const struct position *position, struct move move)
{
    return json_string(position_move_text(position, move, NOTATION_CANONICAL).text);
}

json_t *json_of_line(const struct position *position, const struct move *moves, size_t count)
{
    json_t *array = json_array();
    struct position current = *position;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && position_advance(&current, moves[i - 1], NULL) != DMK_OK) {
            break;
        }
        array = json_with_item(array, json_of_move_text(&current, moves[i]));
    }
    return array;
}

json_t *json_of_score(int score)
{
    return score_is_mate(score) ? json_pack("{si}", "mate", score_mate_moves(score))
                                : json_pack("{si}", "cp", score);
}

static int add_bytes(const char *bytes, size_t length, void *out)
{
    buffer_add_bytes(out, bytes, length);
    return 0;
}

void json_write(json_t *json, size_t flags, struct buffer *out)
{
    if (json == NULL || json_dump_callback(json, add_bytes, out, JSON_COMPACT | flags) != 0) {
        out->failed = true;
    }
    json_decref(json);
}
