/* What the terminal's tests share. */
#pragma once

#include "support/pty.h"
#include "support/testing.h"

/* Plays a game for two people through a pipe, and gives the output. */
#define FRIENDS(input, ...) output_of(DAMOKU_FED(input, __VA_ARGS__, "--two-players"))

int count_of(const char *text, const char *part);

/* Gives the program an empty data folder and an empty working folder. It suits cmocka as a setup.
 */
int start_afresh(void **state);

#define AFRESH(test) cmocka_unit_test_setup(test, start_afresh)

/* The library as `damoku library export` writes it. It lasts until the next run. */
const char *exported_games(void);
