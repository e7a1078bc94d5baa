/* The keys that let guests into a game, kept so that their links outlast a restart. */
#pragma once

#include "base/fault.h"

enum { GUEST_KEY_LENGTH = 32, SPECTATORS_KEY = 2, GUEST_KEYS };

/* Zeroed, there is none. */
struct guest_key {
    char text[GUEST_KEY_LENGTH + 1];
};

struct guest_keys {
    struct guest_key of[GUEST_KEYS]; /* each seat, then the spectators */
};

static inline bool guest_key_exists(const struct guest_key *key)
{
    return key->text[0] != '\0';
}
