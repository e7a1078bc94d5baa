/* Short ways to read a text as a file, and to check what came of it. */
#pragma once

#include "formats/reader.h"
#include "formats/writer.h"
#include "support/testing.h"

/* Sums up every game of a text, a line each: "chess: e2e4 e7e5 = white" for a game with its main
 * line and any winner or draw, and "3: cause" for a fault. It lasts until the next call. */
const char *summary_with(struct span text, const struct read_options *options);

static inline const char *summary(const char *text)
{
    return summary_with(span_of(text), NULL);
}

/* The same under --game, which may hold settings too. */
const char *summary_as(const char *game, const char *text);

/* Reads the first game, or fails the test. */
void read_game(struct span text, struct record *record);

/* The first game of a text in a format. It lasts until the next call. `losses` may be NULL. */
const char *converted(const char *text, enum format format, struct losses *losses);

/* Writes the record, reads it back, and compares all that the format holds. */
void assert_round_trip(const struct record *record, enum format format);
