/* The rules that draw a game, and playing a move with their counts kept. */
#pragma once

#include "draughts/board.h"

/* The material in which a draw rule counts moves. */
enum draw_material {
    ANY_MATERIAL,
    LONE_KING_AGAINST_THREE, /* pieces, with a king among them */
    LONE_KING_AGAINST_FEWER, /* one or two pieces, with a king among them */
    LONE_KING_AGAINST_TWO_KINGS,
    LONE_KING_AGAINST_MANY_KINGS, /* three or more */
    LONE_KING_ON_LONG_DIAGONAL,   /* against three pieces */
    LONE_KING_OFF_LONG_DIAGONAL,  /* against three kings, which hold it */
    KINGS_AMONG_FOUR_OR_FIVE,     /* on both sides */
    KINGS_AMONG_SIX_OR_SEVEN,
    ONE_SAFE_KING_EACH,
    ONE_PIECE_EACH
};

/* What starts a count afresh, a bit each. */
enum { BY_CAPTURE = 1, BY_MAN_MOVE = 2, BY_CROWNING = 4 };

struct draw_rule {
    enum draw_material material;
    unsigned restarted;
    int moves; /* by each side */
    struct ending ending;
};

/* Besides these, every variant draws on a third repetition. */
struct draughts_draws {
    bool without_kings; /* a rule applies even while the board has no king */
    int count;
    struct draw_rule rules[MAX_DRAW_RULES];
};

extern const struct draughts_draws draughts_draws_forty_moves;
extern const struct draughts_draws draughts_draws_international;
extern const struct draughts_draws draughts_draws_russian;
extern const struct draughts_draws draughts_draws_spanish;
extern const struct draughts_draws draughts_draws_frisian;
extern const struct draughts_draws draughts_draws_turkish;

static inline bool draughts_may_draw(const struct draughts_variant *variant,
                                     const struct draughts_board *board)
{
    return board->kings != 0 || variant->draws->without_kings;
}

/* Which of the things that start a count afresh this move does. */
static inline unsigned draughts_events(const struct draughts_board *board, struct move move)
{
    const bool by_man = !set_has(board->kings, move_from(move));
    return (move_taken(move) != 0) * BY_CAPTURE | by_man * BY_MAN_MOVE |
           move_crowns(move) * BY_CROWNING;
}

bool draughts_has_material(const struct draughts_variant *variant,
                           const struct draughts_board *board, enum draw_material material);

void draughts_play(const struct draughts_variant *variant, struct draughts_board *board,
                   struct move move);

/* How soon a count that is running will draw the game; UINT8_MAX if none is. */
int draughts_plies_to_draw(const struct draughts_variant *variant,
                           const struct draughts_board *board);

/* The rule that has drawn the game, or NULL. Repetitions and wins are the caller's to check. */
const struct ending *draughts_draw(const struct draughts_variant *variant,
                                   const struct draughts_board *board);
