#include "http/guard.h"

#include "http/address.h"
#include "service/refusal.h"

#define SCHEME "http://"

/* Any other name could be another site's, made to resolve to this machine. */
static enum address_kind kind_of_host(const char *host)
{
    struct span port = span_of(host != NULL ? host : "");
    const struct span name = span_take_until(&port, ':');
    int number = 0;
    if (port.length > 0 && !span_to_int(port, 1, UINT16_MAX, &number)) {
        return ADDRESS_NONE;
    }
    return span_is(name, "localhost") ? ADDRESS_LOOPBACK : address_kind_of(name);
}

static bool is_own_origin(const char *origin, const char *host)
{
    return span_starts_with(span_of(origin), SCHEME) &&
           span_is(span_of(origin + strlen(SCHEME)), host);
}

/* A plain GET has no Origin, but a browser still says whether another site made it. */
static bool is_from_another_site(const struct arrival *arrival)
{
    if (arrival->origin != NULL && !is_own_origin(arrival->origin, arrival->host)) {
        return true;
    }
    const char *site = arrival->fetch_site;
    return arrival->is_for_api && site != NULL && strcmp(site, "same-origin") != 0 &&
           strcmp(site, "none") != 0;
}

dmk_status guard_check(const struct arrival *arrival, bool lan, bool *is_local, struct fault *fault)
{
    const enum address_kind host = kind_of_host(arrival->host);
    *is_local =
        host == ADDRESS_LOOPBACK && address_kind_of(span_of(arrival->peer)) == ADDRESS_LOOPBACK;
    if (host == ADDRESS_NONE || !(*is_local || lan)) {
        return FAIL(fault, STATUS_FORBIDDEN,
                    "this server does not answer to that name: use the address that it printed");
    }
    if (is_from_another_site(arrival)) {
        return FAIL(fault, STATUS_FORBIDDEN, "a page of another site may not use this server");
    }
    return DMK_OK;
}
