/* Carries an exchange over one of civetweb's connections. */
#pragma once

#include <civetweb.h>

#include "server/exchange.h"

/* Reads the request's head, and applies the guard. The exchange can be refused even if it fails. */
MUST_CHECK dmk_status http_begin(struct exchange *exchange, struct site *site,
                                 const struct mg_connection *connection, struct fault *fault);

/* Reads the body, and leaves a reply. */
void http_answer(struct exchange *exchange, struct mg_connection *connection);

void http_send_reply(const struct exchange *exchange, struct mg_connection *connection);
