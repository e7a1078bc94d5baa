/* A review written into its game, for any format that holds notes. */
#pragma once

#include "base/language.h"
#include "coach/review/review.h"

/* Gives each fault its glyph, a comment, the line that refutes it and the better line, and the game
 * its accuracies. The record's own notes stay, and what it already says is not said again. The
 * cursor is left at the end. After a failure it may hold some of the notes. */
MUST_CHECK dmk_status review_annotate(const struct review *review, const struct language *language,
                                      struct record *record, struct fault *fault);

/* "Accuracy: White 91%, Black 74%."; empty unless both have moved. */
struct message review_describe_accuracy(const struct review *review);
