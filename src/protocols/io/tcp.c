#include "protocols/io/tcp.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/timer.h"

enum { RETRY_MS = 25 };

static dmk_status resolve(struct addrinfo **found, struct span address, int port,
                          struct fault *fault)
{
    struct span rest = span_trim(address);
    struct span host;
    if (span_starts_with(rest, "[")) {
        rest = span_after(rest, 1);
        host = span_take_until(&rest, ']');
        span_take_until(&rest, ':');
    } else {
        host = span_take_until(&rest, ':');
    }
    char name[256];
    if (host.length == 0 || host.length >= sizeof name ||
        (rest.length > 0 && !span_to_int(rest, 1, UINT16_MAX, &port))) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "\"{0}\" is not an address: write a host and a port, such as 127.0.0.1:{1}",
                    as_span(address), as_number(port));
    }
    char service[8];
    snprintf(name, sizeof name, "%.*s", (int)host.length, host.start);
    snprintf(service, sizeof service, "%d", port);
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    if (getaddrinfo(name, service, &wanted, found) != 0) {
        return FAIL(fault, DMK_SYSTEM, "cannot find the host {0}", as_text(name));
    }
    return DMK_OK;
}

/* These two return 0 or a value of errno. */
static int await_connection(int descriptor, int64_t deadline_ms)
{
    struct pollfd wanted = {.fd = descriptor, .events = POLLOUT};
    if (poll(&wanted, 1, (int)max_int64(deadline_ms - timer_now_ms(), RETRY_MS)) <= 0) {
        return ETIMEDOUT;
    }
    int error = 0;
    socklen_t size = sizeof error;
    return getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &error, &size) == 0 ? error : errno;
}

static int try_address(int *socket_out, const struct addrinfo *address, int64_t deadline_ms)
{
    const int descriptor =
        socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0) {
        return errno;
    }
    int error = connect(descriptor, address->ai_addr, address->ai_addrlen) == 0 ? 0 : errno;
    if (error == EINPROGRESS) {
        error = await_connection(descriptor, deadline_ms);
    }
    if (error != 0) {
        close(descriptor);
        return error;
    }
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    *socket_out = descriptor;
    return 0;
}

dmk_status tcp_connect(int *socket_out, struct span address, int default_port, int64_t deadline_ms,
                       struct fault *fault)
{
    struct addrinfo *found = NULL;
    TRY(resolve(&found, address, default_port, fault));
    int error = ECONNREFUSED;
    for (;;) {
        for (const struct addrinfo *next = found; next != NULL && error != 0;
             next = next->ai_next) {
            error = try_address(socket_out, next, deadline_ms);
        }
        if (error == 0 || timer_now_ms() >= deadline_ms) {
            break;
        }
        timer_sleep_ms(RETRY_MS);
    }
    freeaddrinfo(found);
    if (error != 0) {
        return FAIL(fault, DMK_SYSTEM, "cannot connect to {0}: {1}", as_span(address),
                    as_system_error(error));
    }
    return DMK_OK;
}
