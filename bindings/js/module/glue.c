#include "glue.h"

#include "api/handles.h"

EXPORT dmk_error *last_error(void)
{
    static dmk_error error;
    return &error;
}

EXPORT const char *last_error_message(void)
{
    return last_error()->message;
}

EXPORT double last_error_line(void)
{
    return (double)last_error()->line;
}

EXPORT dmk_status no_memory(void)
{
    struct fault fault;
    return api_report(fault_no_memory(&fault), &fault, NULL, last_error());
}

EXPORT void **last_made(void)
{
    static void *made;
    return &made;
}

dmk_status make_json(json_t *json)
{
    *last_made() = json != NULL ? json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY) : NULL;
    json_decref(json);
    return *last_made() != NULL ? DMK_OK : no_memory();
}

json_t *json_of_texts(dmk_moves *moves)
{
    json_t *texts = moves != NULL ? json_array() : NULL;
    for (int i = 0; moves != NULL && i < dmk_moves_count(moves); i++) {
        texts = json_with_item(texts, json_string(dmk_moves_at(moves, i)));
    }
    dmk_moves_free(moves);
    return texts;
}
