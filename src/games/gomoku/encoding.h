#pragma once

#include "core/encoding.h"

extern const struct encoding gomoku_encoding;
