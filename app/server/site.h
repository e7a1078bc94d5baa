/* All that the requests of one server share. */
#pragma once

#include <pthread.h>

#include "base/embedded.h"
#include "base/language.h"
#include "core/view.h"
#include "server/quota.h"

struct site_options {
    const char *library;               /* a path, or NULL for the user's own */
    const struct embedded_file *files; /* the browser app */
    bool lan;                          /* guests may come from other machines */
    int export_megabytes;              /* the most that an export may have */
    int pace_ms;                       /* the computer seems to think at least this long */
    const struct language *language;   /* for the host's browser, or NULL to follow that */
};

struct site {
    struct site_options options;
    struct lobby *lobby;
    struct quota sockets;
    struct quota searches;
    atomic_int port;
    atomic_bool closing;

    pthread_mutex_t samples_lock;
    struct view *samples; /* one for each game, made when they are first needed */
};

MUST_CHECK dmk_status site_open(struct site **site, struct site_options options,
                                struct fault *fault);

/* No request may be under way. */
void site_close(struct site *site);

/* Takes one of the places for analyses and the coach, to be given back to `site->searches`. */
MUST_CHECK dmk_status site_reserve_search(struct site *site, struct fault *fault);
