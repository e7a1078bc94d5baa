#include "session/secret.h"

#include <errno.h>
#include <unistd.h>

dmk_status secret_fill(void *bytes, size_t size, struct fault *fault)
{
    if (getentropy(bytes, size) != 0) {
        return FAIL(fault, DMK_SYSTEM, "cannot get random numbers: {0}", as_system_error(errno));
    }
    return DMK_OK;
}

dmk_status secret_make_key(struct guest_key *key, struct fault *fault)
{
    unsigned char bytes[GUEST_KEY_LENGTH / 2];
    TRY(secret_fill(bytes, sizeof bytes, fault));
    struct buffer out = buffer_over(key->text, sizeof key->text);
    for (int i = 0; i < COUNT_OF(bytes); i++) {
        buffer_printf(&out, "%02x", bytes[i]);
    }
    return DMK_OK;
}

bool secret_key_fits(const struct guest_key *key, const char *text)
{
    if (!guest_key_exists(key) || strlen(text) != GUEST_KEY_LENGTH) {
        return false;
    }
    int difference = 0;
    for (int i = 0; i < GUEST_KEY_LENGTH; i++) {
        difference |= key->text[i] ^ text[i];
    }
    return difference == 0;
}
