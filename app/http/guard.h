/* Keeps other sites' pages from using a browser to reach the server. */
#pragma once

#include "base/fault.h"

/* Each header is NULL if it was not sent. */
struct arrival {
    const char *peer; /* the address that it came from */
    const char *host;
    const char *origin;
    const char *fetch_site; /* Sec-Fetch-Site */
    bool is_for_api;
};

/* Refuses the request, or says whether it came over loopback with a loopback Host. */
MUST_CHECK dmk_status guard_check(const struct arrival *arrival, bool lan, bool *is_local,
                                  struct fault *fault);
