/* One request and its reply, apart from how they travel. */
#pragma once

#include "server/refusal.h"
#include "server/site.h"
#include "store/store.h"
#include "json/json.h"

#define JSON_TYPE "application/json"

struct reply {
    int status;
    const char *type;
    const char *extension; /* for a file to download, or NULL */
    struct buffer body;
};

enum { PATH_NUMBERS = 2 };

/* Zero it, then set the fields down to `body`. */
struct exchange {
    struct site *site;
    const char *method;
    const char *path;
    json_t *parameters; /* of the query, as strings that may not be UTF-8 */
    bool is_local;      /* it came over loopback, with a loopback Host */
    const struct language *language;
    struct span body;

    int64_t numbers[PATH_NUMBERS]; /* those that the route found in the path */
    json_t *json;                  /* the body, for a route that takes JSON */
    struct reply reply;
};

void exchange_free(struct exchange *exchange);

struct parameter {
    char text[256]; /* empty if it was not given */
};

MUST_CHECK dmk_status exchange_parameter(const struct exchange *exchange, const char *name,
                                         struct parameter *parameter, struct fault *fault);

/* Leaves `number` as it is if the parameter was not given. */
MUST_CHECK dmk_status exchange_number(const struct exchange *exchange, const char *name, int least,
                                      int most, int *number, struct fault *fault);

/* The same for an id or a time, which is not negative. */
MUST_CHECK dmk_status exchange_large_number(const struct exchange *exchange, const char *name,
                                            int64_t *number, struct fault *fault);

/* The game that ?game= names, or NULL. */
MUST_CHECK dmk_status exchange_game(const struct exchange *exchange, const struct game **game,
                                    struct fault *fault);

/* The first that we speak of the languages in that parameter, or NULL. */
const struct language *exchange_language(const struct exchange *exchange, const char *name);

/* A key makes a guest even of someone at this machine. */
bool exchange_is_host(const struct exchange *exchange);

/* Replies with `json`, and releases it. NULL stands for memory that ran out. */
MUST_CHECK dmk_status exchange_reply(struct exchange *exchange, json_t *json, struct fault *fault);

/* The error as this client may see it, or NULL if memory runs out. */
json_t *exchange_refusal(const struct exchange *exchange, dmk_status status,
                         const struct fault *fault);

/* Replaces the reply with that error. */
void exchange_refuse(struct exchange *exchange, dmk_status status, const struct fault *fault);

/* Connects to the library, once that holds every change so far to the games in play. */
MUST_CHECK dmk_status exchange_open_library(const struct exchange *exchange, struct store **store,
                                            struct fault *fault);

/* These lend a zeroed record, and a connection to the library, for the length of one call. */

typedef dmk_status record_user(struct exchange *exchange, struct record *record,
                               struct fault *fault);
typedef dmk_status library_user(struct exchange *exchange, struct store *store,
                                struct record *record, struct fault *fault);

MUST_CHECK dmk_status exchange_with_record(struct exchange *exchange, record_user *use,
                                           struct fault *fault);
MUST_CHECK dmk_status exchange_with_library(struct exchange *exchange, library_user *use,
                                            struct fault *fault);
