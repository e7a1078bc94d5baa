#pragma once

#include "core/motif.h"

extern const struct motifs gomoku_motifs;
