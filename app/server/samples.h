/* A board of each game a few moves in, for its picture. */
#pragma once

#include "server/site.h"

/* They are in the order of the catalogue, and last as long as the site. */
MUST_CHECK dmk_status samples_get(struct site *site, const struct view **samples,
                                  struct fault *fault);
