/* The progress of the drills, in words. */
#pragma once

#include "base/language.h"
#include "store/drills/drills.h"
#include "store/drills/progress.h"

/* "Chess: your mistake in game 12" */
struct message drill_report_title(const struct stored_puzzle *stored);

/* "3 due, 97 new" */
struct message drill_report_stock(const struct drill_tally *tally);

/* Why the filter gives no puzzle, and when it will. */
struct message drill_report_none_left(struct store *store, const struct drill_filter *filter);

/* Adds the page of one game or, for NULL, of all. */
MUST_CHECK dmk_status drill_report_write(struct store *store, const struct game *game,
                                         const struct language *language, struct buffer *out,
                                         struct fault *fault);
