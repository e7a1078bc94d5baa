#include "matches.h"

#include <jansson.h>

int64_t standing_of(struct run run, const char *field)
{
    json_t *standings = json_loads(last_line(output_of(run)), 0, NULL);
    assert_true(json_is_real(json_object_get(standings, "elo")));
    assert_true(json_is_real(json_object_get(standings, "elo_margin")));
    assert_true(json_is_integer(json_object_get(standings, field)));
    const int64_t value = json_integer_value(json_object_get(standings, field));
    json_decref(standings);
    return value;
}

const char *text_of_file(struct scratch_path path)
{
    static struct buffer text;
    buffer_clear(&text);
    read_file(path.text, &text);
    return buffer_text(&text);
}

int count_parts(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}
