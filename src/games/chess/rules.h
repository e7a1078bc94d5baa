/* The rules of chess, as ordinary functions. The search uses the inlined kernel instead. */
#pragma once

#include "chess/generate.h"
#include "core/steps.h"

enum { FIFTY_MOVES = 100, SEVENTY_FIVE_MOVES = 150 }; /* in plies */

struct chess_variant {
    bool shuffled; /* Chess960: the king and the rooks may castle from any file */
};

static inline bool is_shuffled(const struct setup *setup)
{
    const struct chess_variant *variant = setup->game->variant;
    return variant->shuffled;
}

/* rules.c */

/* `moves` has room for MAX_CHESS_MOVES. Returns their number. */
int chess_list_moves(const struct chess_board *board, chess_move *moves);
bool chess_has_moves(const struct chess_board *board);
void chess_play(struct chess_board *board, chess_move move);

/* Whether a colour has the pieces to mate, with any help from the other side. */
bool chess_can_mate(const struct chess_board *board, dmk_colour colour);
struct outcome chess_outcome(const struct chess_board *board, int occurrences);

/* setup.c, on any arrangement */

enum { START_POSITIONS = 960, STANDARD_START = 518 };

void chess_clear(struct chess_board *board);
void chess_start(struct chess_board *board, int number);

/* NO_PIECE empties the square. */
void chess_put(struct chess_board *board, int square, dmk_colour colour, enum piece piece);
void chess_set_turn(struct chess_board *board, dmk_colour colour);
void chess_reach(const struct chess_board *board, int from, struct reach *reach);
dmk_status chess_validate(const struct chess_board *board, struct fault *fault);

/* fen.c */

dmk_status chess_read_fen(struct chess_board *board, struct span text, bool shuffled,
                          struct fault *fault);
void chess_write_fen(const struct chess_board *board, struct buffer *out);

/* routes.c */

extern const struct choice chess_promotions[QUEEN - KNIGHT + 1];

void chess_routes(const struct position *position, struct move move, route_visitor *visit,
                  void *context);
dmk_status chess_refuse_route(const struct position *position, const struct route *route,
                              struct fault *fault);
