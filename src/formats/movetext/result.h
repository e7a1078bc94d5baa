/* Results as PGN and PDN write them. The side that begins the game comes first, so "1-0" is a win
 * for Black in English draughts and in gomoku. */
#pragma once

#include "record/record.h"

enum result_kind { RESULT_NONE, RESULT_FIRST_WINS, RESULT_SECOND_WINS, RESULT_DRAW };

/* "0-0" is none: it castles in chess, and in draughts both sides lose. */
enum result_kind result_read(struct span text);

/* "1-0", or "2-0" where a win counts two points. */
const char *result_text(enum result_kind result, bool two_points);

enum result_kind result_of_outcome(const struct game *game, struct outcome outcome);

/* Declares the result of a record whose cursor is at its end, for the reason in its Termination
 * tag. */
void result_declare(struct record *record, enum result_kind result);

/* The Termination tag that a declared ending needs in place of the record's own, or NULL. */
const char *termination_to_write(const struct record *record);
