#include "server/http.h"

#include <stdlib.h>

#include "base/thread.h"
#include "server/guard.h"
#include "server/routes.h"

/* A request is one connection. Keeping it open would keep a thread too, and save little. */
#define COMMON_HEADERS                                                                             \
    "Connection: close\r\n"                                                                        \
    "Cache-Control: no-store\r\n"                                                                  \
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "           \
    "img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "        \
    "frame-ancestors 'none'\r\n"                                                                   \
    "Cross-Origin-Opener-Policy: same-origin\r\n"                                                  \
    "Cross-Origin-Resource-Policy: same-origin\r\n"                                                \
    "Referrer-Policy: same-origin\r\n"                                                             \
    "X-Content-Type-Options: nosniff\r\n"

static bool header_has(const struct mg_connection *connection, const char *name, const char *word)
{
    const char *value = mg_get_header(connection, name);
    for (struct span rest = span_of(value != NULL ? value : ""); rest.length > 0;) {
        if (span_is(span_trim(span_take_until(&rest, ',')), word)) {
            return true;
        }
    }
    return false;
}

static bool asks_for_socket(const struct mg_connection *connection)
{
    return strcmp(mg_get_request_info(connection)->request_method, "GET") == 0 &&
           header_has(connection, "Connection", "upgrade") &&
           header_has(connection, "Upgrade", "websocket");
}

dmk_status http_begin(struct exchange *exchange, struct site *site,
                      const struct mg_connection *connection, struct fault *fault)
{
    const struct mg_request_info *info = mg_get_request_info(connection);
    *exchange = (struct exchange){
        .site = site,
        .method = asks_for_socket(connection) ? METHOD_SOCKET : info->request_method,
        .path = info->local_uri,
        .query = info->query_string,
        .body = span_of(""),
    };
    exchange->language = exchange_language(exchange, "lang");
    const struct arrival arrival = {
        .peer = info->remote_addr,
        .host = mg_get_header(connection, "Host"),
        .origin = mg_get_header(connection, "Origin"),
        .fetch_site = mg_get_header(connection, "Sec-Fetch-Site"),
        .is_for_api = routes_is_api(info->local_uri),
    };
    return guard_check(&arrival, site->options.lan, &exchange->is_local, fault);
}

/* The caller frees `bytes`, even if this fails. */
static dmk_status read_body(struct mg_connection *connection, size_t limit, char **bytes,
                            struct span *body, struct fault *fault)
{
    const long long length = mg_get_request_info(connection)->content_length;
    if (mg_get_header(connection, "Transfer-Encoding") != NULL) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a body needs a Content-Length");
    }
    if (length <= 0) {
        return DMK_OK;
    }
    if (length > (long long)limit) {
        return routes_refuse_size(limit, fault);
    }
    *bytes = malloc((size_t)length);
    if (*bytes == NULL) {
        return fault_no_memory(fault);
    }
    if (header_has(connection, "Expect", "100-continue")) {
        mg_printf(connection, "HTTP/1.1 100 Continue\r\n\r\n");
    }
    if (mg_read(connection, *bytes, (size_t)length) != length) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the body did not arrive whole, or in time");
    }
    *body = (struct span){*bytes, (size_t)length};
    return DMK_OK;
}

struct job {
    struct exchange *exchange;
    const struct api_route *route;
};

static void *run_job(void *argument)
{
    const struct job *job = argument;
    routes_answer(job->exchange, job->route);
    return NULL;
}

/* civetweb's threads have stacks of 100 kB, which is too little for rules, parsers and searches. */
static dmk_status run_on_deep_stack(struct job *job, struct fault *fault)
{
    pthread_t thread;
    TRY(thread_start(&thread, run_job, job, fault));
    pthread_join(thread, NULL);
    return DMK_OK;
}

void http_answer(struct exchange *exchange, struct mg_connection *connection)
{
    struct job job = {.exchange = exchange};
    struct fault fault;
    char *bytes = NULL;
    dmk_status status = routes_find(exchange, &job.route, &fault);
    if (status == DMK_OK) {
        const size_t limit = routes_body_limit(exchange, job.route);
        status = read_body(connection, limit, &bytes, &exchange->body, &fault);
    }
    if (status == DMK_OK) {
        status = run_on_deep_stack(&job, &fault);
    }
    if (status != DMK_OK) {
        exchange_refuse(exchange, status, &fault);
    }
    free(bytes);
}

void http_send_reply(const struct exchange *exchange, struct mg_connection *connection)
{
    const struct reply *reply = &exchange->reply;
    char bytes[1024];
    struct buffer head = buffer_over(bytes, sizeof bytes);
    buffer_printf(&head, "HTTP/1.1 %d %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\n",
                  reply->status, mg_get_response_code_text(connection, reply->status), reply->type,
                  reply->body.length);
    if (reply->extension != NULL) {
        buffer_printf(&head, "Content-Disposition: attachment; filename=\"damoku.%s\"\r\n",
                      reply->extension);
    }
    buffer_add(&head, COMMON_HEADERS "\r\n");
    if (mg_write(connection, bytes, head.length) > 0 && strcmp(exchange->method, "HEAD") != 0) {
        mg_write(connection, buffer_text(&reply->body), reply->body.length);
    }
}
