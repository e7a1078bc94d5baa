#pragma once

#include "core/motif.h"

extern const struct motifs draughts_motifs;
