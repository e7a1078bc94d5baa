/* Reads and writes lists of moves, in the move format of any engine protocol. */
#pragma once

#include "record/record.h"
#include "search/engine.h"

/* How one protocol reads and writes a move. */
struct move_format {
    dmk_status (*read)(const struct position *position, struct span text, struct move *move,
                       struct fault *fault);
    void (*write)(const struct position *position, struct move move, struct buffer *out);
};

/* Writes moves that follow one another from `position`, with spaces between. */
void move_format_write_line(const struct move_format *format, const struct position *position,
                            const struct line *line, struct buffer *out);

/* Reads up to `most` such moves. The line ends before the first that is not legal. */
void move_format_read_line(const struct move_format *format, const struct position *position,
                           struct span text, int most, struct line *line);

/* Writes the record's moves from `first_ply` up to its cursor. */
void move_format_write_moves(const struct move_format *format, const struct record *record,
                             int first_ply, struct buffer *out);

/* Plays moves at the cursor. It stops at the first bad one, and names it. */
MUST_CHECK dmk_status move_format_play_moves(const struct move_format *format,
                                             struct record *record, struct span text,
                                             struct fault *fault);

/* The ply after the last null move or set-up, neither of which a protocol can send; or else 0. */
int move_format_first_ply(const struct record *record);
