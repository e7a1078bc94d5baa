#pragma once

#include "core/encoding.h"

extern const struct encoding draughts_encoding;
