/* Files of release 1.0 know a match by one digest of its terms and its players in order. */
#pragma once

#include "arena/match.h"

/* Fills in what such a file's game lacks, if it was played by this match's players or by all but
 * one, who enters late. They are taken to be the versions that played it. False for any other. */
bool first_release_complete(const struct match *match, struct game_result *result);
