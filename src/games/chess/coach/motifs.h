/* The coach's reasons in chess. */
#pragma once

#include "core/motif.h"

extern const struct motifs chess_motifs;
