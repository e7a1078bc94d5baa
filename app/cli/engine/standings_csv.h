/* The standings with the crosstable, for a spreadsheet. */
#pragma once

#include "arena/ranking.h"
#include "command/call.h"

// clang-format off
#define FLAG_CSV {"csv", "FILE", PHRASE("Write the standings and the crosstable here, as CSV"), 0}
// clang-format on

/* Whether --csv takes the place of the report on standard output. */
bool standings_csv_is_printed(const struct call *call);

/* Fails now, before any game is played, if the file of --csv could not be written later. It may
 * replace earlier standings, and any other file only with --force. */
MUST_CHECK dmk_status standings_csv_check(const struct call *call, struct fault *fault);

/* Does nothing without --csv. */
MUST_CHECK dmk_status standings_csv_save(const struct call *call, const struct standings *standings,
                                         struct fault *fault);
