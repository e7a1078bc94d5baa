#include "http/address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

enum address_kind address_kind_of(struct span text)
{
    struct address copy = {0};
    struct in_addr parsed;
    if (text.length >= sizeof copy.text) {
        return ADDRESS_NONE;
    }
    memcpy(copy.text, text.start, text.length);
    if (inet_pton(AF_INET, copy.text, &parsed) != 1) {
        return ADDRESS_NONE;
    }
    return ntohl(parsed.s_addr) >> 24 == IN_LOOPBACKNET ? ADDRESS_LOOPBACK : ADDRESS_OTHER;
}

/* Tunnels and the bridges of containers have addresses too, but a classroom is not behind them. */
static int rank_of(const struct ifaddrs *interface)
{
    static const char *const bridges[] = {"docker", "br-", "virbr", "veth", "lxc", "vmnet", "vbox"};
    const unsigned flags = interface->ifa_flags;
    if (interface->ifa_addr == NULL || interface->ifa_addr->sa_family != AF_INET ||
        !(flags & IFF_RUNNING) || (flags & IFF_LOOPBACK)) {
        return 0;
    }
    bool is_virtual = flags & IFF_POINTOPOINT;
    for (int i = 0; i < COUNT_OF(bridges); i++) {
        is_virtual = is_virtual || span_starts_with(span_of(interface->ifa_name), bridges[i]);
    }
    return is_virtual ? 1 : 2;
}

struct address address_on_network(void)
{
    struct address best = address_loopback();
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return best;
    }
    int best_rank = 0;
    for (const struct ifaddrs *next = interfaces; next != NULL; next = next->ifa_next) {
        if (rank_of(next) > best_rank) {
            best_rank = rank_of(next);
            const struct sockaddr_in *address = (const void *)next->ifa_addr;
            inet_ntop(AF_INET, &address->sin_addr, best.text, sizeof best.text);
        }
    }
    freeifaddrs(interfaces);
    return best;
}
