/* The digests by which a file knows its match. Every release must compute the same. The number of
 * games is in neither, so that a match can be made longer. Both need the openings unshuffled. */
#pragma once

#include "arena/match.h"

enum { NO_PLAYER = -1 };

/* Of all that makes two games comparable, whoever plays them. Never 0. */
uint64_t match_digest_of_terms(const struct match *match);

/* Of that and the pairings, as they would be without one player, or NO_PLAYER. */
uint64_t match_digest(const struct match *match, int left_out);
