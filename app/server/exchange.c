#include "server/exchange.h"

#include "games/catalogue.h"
#include "languages/languages.h"
#include "server/lobby.h"
#include "json/board.h"

void exchange_free(struct exchange *exchange)
{
    json_decref(exchange->parameters);
    json_decref(exchange->json);
    buffer_free(&exchange->reply.body);
}

dmk_status exchange_parameter(const struct exchange *exchange, const char *name,
                              struct parameter *parameter, struct fault *fault)
{
    const char *text = json_string_value(json_object_get(exchange->parameters, name));
    struct buffer out = buffer_over(parameter->text, sizeof parameter->text);
    buffer_add(&out, text != NULL ? text : "");
    if (out.failed) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" may have at most {1} bytes", as_text(name),
                    as_number(sizeof parameter->text - 1));
    }
    return DMK_OK;
}

dmk_status exchange_number(const struct exchange *exchange, const char *name, int least, int most,
                           int *number, struct fault *fault)
{
    struct parameter parameter;
    TRY(exchange_parameter(exchange, name, &parameter, fault));
    if (parameter.text[0] != '\0' && !span_to_int(span_of(parameter.text), least, most, number)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" must be a whole number from {1} to {2}",
                    as_text(name), as_number(least), as_number(most));
    }
    return DMK_OK;
}

dmk_status exchange_large_number(const struct exchange *exchange, const char *name, int64_t *number,
                                 struct fault *fault)
{
    struct parameter parameter;
    TRY(exchange_parameter(exchange, name, &parameter, fault));
    struct span digits = span_of(parameter.text);
    uint64_t value = 0;
    if (digits.length == 0) {
        return DMK_OK;
    }
    if (!span_take_number(&digits, INT64_MAX, &value) || digits.length > 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" must be a whole number from {1} to {2}",
                    as_text(name), as_number(0), as_number(INT64_MAX));
    }
    *number = (int64_t)value;
    return DMK_OK;
}

dmk_status exchange_game(const struct exchange *exchange, const struct game **game,
                         struct fault *fault)
{
    struct parameter name;
    TRY(exchange_parameter(exchange, "game", &name, fault));
    *game = NULL;
    return name.text[0] != '\0' ? catalogue_find(span_of(name.text), game, fault) : DMK_OK;
}

const struct language *exchange_language(const struct exchange *exchange, const char *name)
{
    const char *codes = json_string_value(json_object_get(exchange->parameters, name));
    return codes != NULL ? languages_first_of(span_of(codes), ',') : NULL;
}

bool exchange_is_host(const struct exchange *exchange)
{
    return exchange->is_local && json_object_get(exchange->parameters, "key") == NULL;
}

dmk_status exchange_reply(struct exchange *exchange, json_t *json, struct fault *fault)
{
    json_write(json, 0, &exchange->reply.body);
    return exchange->reply.body.failed ? fault_no_memory(fault) : DMK_OK;
}

json_t *exchange_refusal(const struct exchange *exchange, dmk_status status,
                         const struct fault *fault)
{
    const bool may_name_files = status == DMK_SYSTEM || status == DMK_BAD_FILE;
    if (may_name_files && !exchange_is_host(exchange)) {
        const struct fault vague = {.cause = MESSAGE("something has failed on the host's machine")};
        return refusal_json(status, &vague, exchange->language);
    }
    return refusal_json(status, fault, exchange->language);
}

void exchange_refuse(struct exchange *exchange, dmk_status status, const struct fault *fault)
{
    struct reply *reply = &exchange->reply;
    buffer_free(&reply->body);
    *reply = (struct reply){.status = refusal_http_status(status), .type = JSON_TYPE};
    json_write(exchange_refusal(exchange, status, fault), 0, &reply->body);
}

dmk_status exchange_open_library(const struct exchange *exchange, struct store **store,
                                 struct fault *fault)
{
    lobby_await_library(exchange->site->lobby);
    return store_open(store, exchange->site->options.library, fault);
}

dmk_status exchange_with_record(struct exchange *exchange, record_user *use, struct fault *fault)
{
    struct record record = {0};
    const dmk_status status = use(exchange, &record, fault);
    record_free(&record);
    return status;
}

dmk_status exchange_with_library(struct exchange *exchange, library_user *use, struct fault *fault)
{
    struct store *store = NULL;
    struct record record = {0};
    TRY(exchange_open_library(exchange, &store, fault));
    const dmk_status status = use(exchange, store, &record, fault);
    record_free(&record);
    store_close(store);
    return status;
}
