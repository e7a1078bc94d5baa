#include "protocols/io/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { WAITING_CONNECTIONS = 8, SEND_TIMEOUT_SECONDS = 10 };

union address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

/* Returns 0 or a value of errno. */
static int try_address(struct listener *listener, const struct addrinfo *address)
{
    const int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (descriptor < 0) {
        return errno;
    }
    union address bound = {0};
    socklen_t size = sizeof bound;
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(descriptor, address->ai_addr, address->ai_addrlen) != 0 ||
        listen(descriptor, WAITING_CONNECTIONS) != 0 ||
        getsockname(descriptor, &bound.any, &size) != 0) {
        const int error = errno;
        close(descriptor);
        return error;
    }
    listener->socket = descriptor;
    listener->port = ntohs(address->ai_family == AF_INET ? bound.v4.sin_port : bound.v6.sin6_port);
    return 0;
}

dmk_status listener_open(struct listener *listener, const char *host, int port, struct fault *fault)
{
    char service[8];
    snprintf(service, sizeof service, "%d", port);
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM,
                                    .ai_flags = AI_NUMERICHOST | AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    if (getaddrinfo(host, service, &wanted, &found) != 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" is not an address such as 127.0.0.1",
                    as_text(host));
    }
    const int error = try_address(listener, found);
    freeaddrinfo(found);
    if (error != 0) {
        return FAIL(fault, DMK_SYSTEM, "cannot listen on port {0} of {1}: {2}", as_number(port),
                    as_text(host), as_system_error(error));
    }
    return DMK_OK;
}

void listener_close(struct listener *listener)
{
    close(listener->socket);
}

dmk_status listener_serve(const struct listener *listener, const struct engine_loop_setup *setup,
                          struct fault *fault)
{
    const int connection = accept(listener->socket, NULL, NULL);
    if (connection < 0) {
        const bool may_retry = errno == EINTR || errno == ECONNABORTED;
        return may_retry ? DMK_OK
                         : FAIL(fault, DMK_SYSTEM, "cannot accept a connection: {0}",
                                as_system_error(errno));
    }
    /* An opponent that reads nothing, or has vanished, must not keep the next one out. */
    const struct timeval timeout = {.tv_sec = SEND_TIMEOUT_SECONDS};
    setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(connection, SOL_SOCKET, SO_KEEPALIVE, &(int){1}, sizeof(int));
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    FILE *output = fdopen(connection, "w");
    if (output == NULL) {
        close(connection);
        return fault_no_memory(fault);
    }
    const dmk_status status = engine_loop_run(setup, connection, output, fault);
    fclose(output);
    return status;
}
