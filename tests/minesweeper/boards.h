/* Boards for the minesweeper tests. */
#pragma once

#include "minesweeper/rules.h"
#include "search/searcher.h"
#include "support/testing.h"

struct board_text {
    char text[2048];
};

struct board_text text_of(const struct position *position, enum audience audience);

/* `options` are settings such as "difficulty=expert". */
struct position seeded_start(const char *options, uint64_t seed);

void open_cell(struct position *position, int cell);

/* Peeks at the layout to open a safe cell, anywhere on the board. */
void open_a_safe_cell(struct position *position, struct random *random);

bool has_mine(const struct position *position, int cell);
bool is_over(const struct position *position);

/* What the engine says. */
struct verdict hint_for(const struct position *position);
