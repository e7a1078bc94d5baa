/* The standings of a match, for people and for scripts. */
#pragma once

#include "arena/standings.h"
#include "command/call.h"

// clang-format off
#define FLAG_SPRT {"sprt", "ELO0,ELO1", PHRASE("Test which of these two leads the first player has"), 0}
// clang-format on

/* Leaves `sprt` as it is without --sprt. */
MUST_CHECK dmk_status call_sprt(const struct call *call, struct sprt *sprt, struct fault *fault);

/* "+12 =5 -3, Elo +168.4 ± 140.2", for the first player, with the state of any test. */
struct message standings_in_brief(const struct standings *standings, struct sprt sprt);

/* Prints the tables or, with --json, the last line of a match. It leaves standard output to a CSV
 * that goes there. */
MUST_CHECK dmk_status standings_print(const struct call *call, const struct standings *standings,
                                      struct sprt sprt, uint64_t seed, struct fault *fault);
