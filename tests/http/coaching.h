/* Short ways to get a review from the fixture's server. */
#pragma once

#include "fixture.h"

json_t *first_message(const char *path);

/* The message that follows the progress: the review, or an error. */
json_t *review_ending(const char *path);

/* These give the Review itself. The first closes the socket. */
json_t *receive_review(int socket);
json_t *review_of(int id);
