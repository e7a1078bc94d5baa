/* The links that let guests into a game, each with its QR code. */
#pragma once

#include "json/json.h"

/* Its "url" and "qr", or NULL if memory runs out. Without `lan`, it works on this machine only. */
json_t *link_describe(bool lan, int port, int64_t id, const char *key);
