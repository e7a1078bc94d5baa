#include "server/http.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/address.h"
#include "server/guard.h"
#include "server/socket.h"
#include "server/wire.h"

/* The request */

/* NULL if it was not sent. */
static const char *header(const struct transfer *transfer, const char *name)
{
    return MHD_lookup_connection_value(transfer->connection, MHD_HEADER_KIND, name);
}

static bool header_has(const struct transfer *transfer, const char *name, const char *word)
{
    const char *value = header(transfer, name);
    for (struct span rest = span_of(value != NULL ? value : ""); rest.length > 0;) {
        if (span_is(span_trim(span_take_until(&rest, ',')), word)) {
            return true;
        }
    }
    return false;
}

static bool asks_for_socket(const struct transfer *transfer)
{
    return header_has(transfer, "Connection", "upgrade") &&
           header_has(transfer, "Upgrade", "websocket") &&
           header(transfer, "Sec-WebSocket-Key") != NULL;
}

static bool is_socket(const struct transfer *transfer)
{
    return strcmp(transfer->exchange.method, METHOD_SOCKET) == 0;
}

static enum MHD_Result add_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value)
{
    (void)kind;
    json_t **parameters = context;
    json_t *text = json_string_nocheck(value != NULL ? value : "");
    if (json_object_set_new_nocheck(*parameters, name, text) != 0) {
        json_decref(*parameters);
        *parameters = NULL;
    }
    return *parameters != NULL ? MHD_YES : MHD_NO;
}

static dmk_status check_arrival(struct transfer *transfer, struct in_addr peer, struct fault *fault)
{
    struct exchange *exchange = &transfer->exchange;
    struct address address = {0};
    inet_ntop(AF_INET, &peer, address.text, sizeof address.text);
    const struct arrival arrival = {
        .peer = address.text,
        .host = header(transfer, "Host"),
        .origin = header(transfer, "Origin"),
        .fetch_site = header(transfer, "Sec-Fetch-Site"),
        .is_for_api = routes_is_api(exchange->path),
    };
    return guard_check(&arrival, exchange->site->options.lan, &exchange->is_local, fault);
}

static dmk_status check_size(const struct transfer *transfer, size_t limit, struct fault *fault)
{
    if (header(transfer, "Transfer-Encoding") != NULL) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a body needs a Content-Length");
    }
    const char *length = header(transfer, "Content-Length");
    struct span digits = span_of(length != NULL ? length : "0");
    uint64_t bytes = 0;
    return span_take_number(&digits, limit, &bytes) ? DMK_OK : routes_refuse_size(limit, fault);
}

static dmk_status check_head(struct transfer *transfer, struct connections *connections,
                             struct fault *fault)
{
    struct exchange *exchange = &transfer->exchange;
    struct connection *connection =
        MHD_get_connection_info(transfer->connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
            ->socket_context;
    if (connection == NULL || exchange->parameters == NULL) {
        return fault_no_memory(fault);
    }
    TRY(connections_admit(connections, connection, fault));
    TRY(check_arrival(transfer, connection->peer, fault));
    if (is_socket(transfer)) {
        /* A page cannot read why a handshake failed, so the socket itself refuses a route. */
        return check_size(transfer, 0, fault);
    }
    TRY(routes_find(exchange, &transfer->route, fault));
    return check_size(transfer, routes_body_limit(exchange, transfer->route), fault);
}

struct transfer *http_begin(struct site *site, struct connections *connections,
                            struct MHD_Connection *connection, const char *method, const char *path)
{
    struct transfer *transfer = malloc(sizeof *transfer);
    if (transfer == NULL) {
        return NULL;
    }
    *transfer = (struct transfer){
        .connection = connection,
        .exchange = {.site = site, .method = method, .path = path, .parameters = json_object()}};
    struct exchange *exchange = &transfer->exchange;
    if (strcmp(method, "GET") == 0 && asks_for_socket(transfer)) {
        exchange->method = METHOD_SOCKET;
    }
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add_parameter,
                              &exchange->parameters);
    exchange->language = exchange_language(exchange, "lang");
    struct fault fault;
    const dmk_status status = check_head(transfer, connections, &fault);
    if (status != DMK_OK) {
        exchange_refuse(exchange, status, &fault);
    }
    return transfer;
}

static bool is_refused(const struct transfer *transfer)
{
    return transfer->exchange.reply.status != 0;
}

/* A browser reads a refusal only once it has sent its whole body. Only the host may take up that
 * much time. */
bool http_wants_body(const struct transfer *transfer)
{
    return !is_refused(transfer) || exchange_is_host(&transfer->exchange);
}

void http_add_body(struct transfer *transfer, struct span piece)
{
    if (!is_refused(transfer)) {
        buffer_add_bytes(&transfer->body, piece.start, piece.length);
    }
}

/* The reply */

struct field {
    const char *name;
    const char *value; /* NULL leaves it out */
};

/* Releases the response. A failure closes the connection. */
static enum MHD_Result queue(const struct transfer *transfer, int status,
                             struct MHD_Response *response, const struct field *fields, int count)
{
    if (response == NULL) {
        return MHD_NO;
    }
    enum MHD_Result result = MHD_YES;
    for (int i = 0; result == MHD_YES && i < count; i++) {
        if (fields[i].value != NULL) {
            result = MHD_add_response_header(response, fields[i].name, fields[i].value);
        }
    }
    if (result == MHD_YES) {
        result = MHD_queue_response(transfer->connection, (unsigned)status, response);
    }
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result send_reply(const struct transfer *transfer)
{
    const struct reply *reply = &transfer->exchange.reply;
    char disposition[64];
    snprintf(disposition, sizeof disposition, "attachment; filename=\"damoku.%s\"",
             reply->extension != NULL ? reply->extension : "");
    const struct field fields[] = {
        {"Content-Type", reply->type},
        {"Content-Disposition", reply->extension != NULL ? disposition : NULL},
        /* A connection that stayed open would keep a thread too, and save little. */
        {"Connection", "close"},
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"Cross-Origin-Opener-Policy", "same-origin"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
    };
    struct MHD_Response *response = MHD_create_response_from_buffer(
        reply->body.length, reply->body.bytes, MHD_RESPMEM_PERSISTENT);
    return queue(transfer, reply->status, response, fields, COUNT_OF(fields));
}

static void on_upgrade(void *context, struct MHD_Connection *connection, void *request,
                       const char *early, size_t early_length, MHD_socket descriptor,
                       struct MHD_UpgradeResponseHandle *handle)
{
    (void)context;
    (void)connection;
    struct transfer *transfer = request;
    struct wire wire;
    if (wire_open(&wire, descriptor, (struct span){early, early_length}, NULL) == DMK_OK) {
        socket_run(&wire, &transfer->exchange);
        wire_close(&wire);
    }
    MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
}

static enum MHD_Result upgrade(const struct transfer *transfer)
{
    const struct wire_acceptance acceptance = wire_accept(header(transfer, "Sec-WebSocket-Key"));
    const struct field fields[] = {{"Upgrade", "websocket"},
                                   {"Sec-WebSocket-Accept", acceptance.text}};
    return queue(transfer, MHD_HTTP_SWITCHING_PROTOCOLS,
                 MHD_create_response_for_upgrade(on_upgrade, NULL), fields, COUNT_OF(fields));
}

enum MHD_Result http_reply(struct transfer *transfer)
{
    struct exchange *exchange = &transfer->exchange;
    if (transfer->body.failed) {
        struct fault fault;
        exchange_refuse(exchange, fault_no_memory(&fault), &fault);
    }
    if (is_refused(transfer)) {
        return send_reply(transfer);
    }
    if (is_socket(transfer)) {
        return upgrade(transfer);
    }
    exchange->body = span_of_buffer(&transfer->body);
    routes_answer(exchange, transfer->route);
    return send_reply(transfer);
}

void http_end(struct transfer *transfer)
{
    if (transfer != NULL) {
        exchange_free(&transfer->exchange);
        buffer_free(&transfer->body);
        free(transfer);
    }
}
