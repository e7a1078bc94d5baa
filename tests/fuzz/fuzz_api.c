/* The JSON API. The first byte picks a route, and the rest is a query, a line break and a body. */
#include <stdlib.h>

#include "harness.h"
#include "server/routes.h"

static struct site *open_site(void)
{
    static const struct embedded_file no_files[] = {{0}};
    const struct site_options options = {.library = ":memory:", .files = no_files};
    struct site *site = NULL;
    if (site_open(&site, options, NULL) != DMK_OK) {
        abort();
    }
    return site;
}

static json_t *parameters_of(struct span query)
{
    json_t *parameters = json_object();
    while (query.length > 0) {
        struct span value = span_take_until(&query, '&');
        const struct span name = span_take_until(&value, '=');
        json_object_setn_new_nocheck(parameters, name.start, name.length,
                                     json_stringn_nocheck(value.start, value.length));
    }
    return parameters;
}

/* Whatever is sent, the reply is not the server's own failure, and JSON is well formed. */
static void answer(struct site *site, const struct api_route *route, struct span query,
                   struct span body)
{
    struct exchange exchange = {.site = site,
                                .parameters = parameters_of(query),
                                .is_local = true,
                                .body = body,
                                .numbers = {1, 0}};
    routes_answer(&exchange, route);
    const struct reply *reply = &exchange.reply;
    json_t *json = json_loadb(reply->body.bytes, reply->body.length, 0, NULL);
    if (reply->status == 500 || (json == NULL && strcmp(reply->type, JSON_TYPE) == 0)) {
        abort();
    }
    json_decref(json);
    exchange_free(&exchange);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct api_route *route = api_routes;
    for (int skipped = 0; size > 0 && skipped < data[0] && route->method != NULL; skipped++) {
        route++;
    }
    if (size == 0 || route->answer == NULL || route->clearance == FOR_ANYONE) {
        return 0;
    }
    struct span body = {(const char *)data + 1, size - 1};
    const struct span query = span_take_until(&body, '\n');

    struct site *site = open_site();
    const struct api_route start = {.body = BODY_JSON, .answer = game_answer_new};
    answer(site, &start, span_of(""), span_of("{\"game\":\"chess\",\"moves\":[\"e4\"]}"));
    answer(site, route, query, body);
    site_close(site);
    return 0;
}
