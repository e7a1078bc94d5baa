/* What nobody may guess: guests' keys, and the seeds of mines. */
#pragma once

#include "store/played/guests.h"

/* At most 256 bytes. */
MUST_CHECK dmk_status secret_fill(void *bytes, size_t size, struct fault *fault);

/* 128 random bits, in hexadecimal. */
MUST_CHECK dmk_status secret_make_key(struct guest_key *key, struct fault *fault);

/* An empty key fits nothing. The time taken does not show how much of `text` is right. */
bool secret_key_fits(const struct guest_key *key, const char *text);
