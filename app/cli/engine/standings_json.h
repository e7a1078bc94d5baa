/* The standings of a match, for scripts. */
#pragma once

#include "arena/standings.h"
#include "json/json.h"

/* The last line of --json, or NULL if memory runs out. */
json_t *standings_json(const struct standings *standings, struct sprt sprt, uint64_t seed);
