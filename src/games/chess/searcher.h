/* The chess engine. Its hot code is under engine/. */
#pragma once

#include "chess/kernel.h"
#include "search/searcher.h"

extern const struct searcher chess_searcher;
extern const char *const chess_bench_positions[];

/* A worker for `chess_searcher` that runs a kernel of the caller's choice. */
void *chess_create_worker(const struct chess_kernel *kernel);
