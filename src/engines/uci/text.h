/* The words of UCI, both ways. Any two-player game goes through it: UCI_Variant names the game,
 * "position fen" takes its position text, and moves are in its canonical notation.
 *
 * Writers add a whole line with its newline. Readers take what follows the line's first word. */
#pragma once

#include "engines/move_format.h"
#include "engines/progress.h"

extern const struct move_format uci_move_format;

/* "position fen ... moves ...", up to the cursor. */
void uci_write_position(const struct record *record, struct buffer *out);

/* Starts the zeroed or used `record` anew. After a failure it is fit only for reuse. */
MUST_CHECK dmk_status uci_read_position(struct record *record, const struct settings *settings,
                                        struct span text, struct fault *fault);

struct uci_go {
    struct limits limits; /* the clock in it is that of the seat to act */
    int64_t opponent_time_left_ms;
    bool ponder;
    struct span only; /* the moves after "searchmoves", as text */
};

/* "wtime" belongs to the seat that holds White in `position`. */
void uci_write_go(const struct position *position, const struct uci_go *go, struct buffer *out);

/* It skips what it does not know. A clock that has run out reads as one millisecond. */
struct uci_go uci_read_go(const struct position *position, struct span text);

/* An "info" line for each line of the report. */
void uci_write_info(const struct position *position, const struct report *report,
                    struct buffer *out);
struct progress uci_read_info(struct span text);

/* An empty value presses a button. */
void uci_write_setoption(struct span name, struct span value, struct buffer *out);

/* Splits "name A B KEYWORD C D" into "A B" and "C D". The keyword is "value" in a "setoption"
 * line, and "type" in an "option" line. */
void uci_read_option(struct span text, const char *keyword, struct span *name, struct span *rest);
