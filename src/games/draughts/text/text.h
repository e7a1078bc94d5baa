/* Draughts as text: positions, moves, and why a move is refused. Each function that has a namesake
 * in core/rules.h is that one. */
#pragma once

#include "core/steps.h"
#include "draughts/board.h"

/* fen.c */

dmk_status draughts_read_fen(struct setup *setup, struct span text, struct fault *fault);
void draughts_write_fen(const struct setup *setup, enum audience audience, struct buffer *out);

/* fen_counts.c */

/* Reads one field, once the pieces stand on the board. */
dmk_status draughts_read_count(struct setup *setup, struct span field, struct fault *fault);
void draughts_write_counts(const struct setup *setup, struct buffer *out);

/* write_move.c */

struct cell_name draughts_square_name(const struct setup *setup, int square);
void draughts_write_move(const struct position *position, struct move move, enum notation notation,
                         struct buffer *out);
struct message draughts_describe_move(const struct position *position, struct move move);

/* The first few of `moves`, which are among `legal`, with commas between. */
struct move_text draughts_list_moves(const struct position *position, const struct move_list *legal,
                                     const struct move_list *moves);

/* read_move.c */

dmk_status draughts_read_move(const struct position *position, struct span text,
                              const char *letters, struct move *move, struct fault *fault);

/* refusal.c */

/* Says why no legal move goes by these squares, of which there is at least one. */
dmk_status draughts_refuse(const struct position *position, const struct route *squares,
                           struct fault *fault);

/* The rule by which the captures in `legal`, of rank `best`, come before one of a lower rank. */
struct message draughts_priority_rule(const struct position *position,
                                      const struct move_list *legal, uint64_t best, uint64_t lower);
