#pragma once

#include "core/encoding.h"

extern const struct encoding chess_encoding;
