/* What the chess tests share. */
#pragma once

#include "support/testing.h"

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

static inline struct position chess(const char *fen)
{
    return test_position("chess", fen);
}

static inline struct position chess960(const char *fen)
{
    return test_position("chess960", fen);
}

static inline int cell_named(const struct setup *setup, const char *name)
{
    return cell_read(setup, span_of(name));
}
