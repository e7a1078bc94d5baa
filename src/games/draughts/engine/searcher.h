#pragma once

#include "search/searcher.h"

extern const struct searcher draughts_searcher;
