/* IPv4 addresses, as text. */
#pragma once

#include <netinet/in.h>

#include "base/text.h"

#define LOOPBACK_ADDRESS "127.0.0.1"
#define EVERY_ADDRESS "0.0.0.0"

struct address {
    char text[INET_ADDRSTRLEN];
};

enum address_kind { ADDRESS_NONE, ADDRESS_LOOPBACK, ADDRESS_OTHER };

/* ADDRESS_NONE if the text is anything but four numbers with dots. */
enum address_kind address_kind_of(struct span text);

static inline struct address address_loopback(void)
{
    return (struct address){LOOPBACK_ADDRESS};
}

/* Where other machines are likeliest to reach this one, or loopback if it is on no network. It only
 * lists the interfaces, and sends nothing. */
struct address address_on_network(void);
