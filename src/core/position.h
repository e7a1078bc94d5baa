/* Positions: set-ups that can be played. A function that fails leaves the position as it was. */
#pragma once

#include <string.h>

#include "base/language.h"
#include "core/setup.h"

MUST_CHECK dmk_status position_from_setup(struct position *position, const struct setup *setup,
                                          struct fault *fault);
MUST_CHECK dmk_status position_start(struct position *position, const struct settings *settings,
                                     struct fault *fault);
MUST_CHECK dmk_status position_read(struct position *position, const struct settings *settings,
                                    struct span text, struct fault *fault);

/* Replaces the contents of `list` with the legal moves. */
MUST_CHECK dmk_status position_moves(const struct position *position, struct move_list *list,
                                     struct fault *fault);

/* Reads a move in any notation: see `read_move` in rules.h. */
MUST_CHECK dmk_status position_read_move(const struct position *position, struct span text,
                                         const char *letters, struct move *move,
                                         struct fault *fault);

/* The same for what a person types. The language's piece letters win over English ones. */
MUST_CHECK dmk_status position_read_typed(const struct position *position, struct span text,
                                          const struct language *language, struct move *move,
                                          struct fault *fault);

/* Plays a legal move or NULL_MOVE, after dealing whatever chance has left open. */
MUST_CHECK dmk_status position_advance(struct position *position, struct move move,
                                       struct fault *fault);

/* Long enough for a route over every square of the largest draughts board. */
struct move_text {
    char text[256];
};

/* NULL_MOVE is written "--". */
struct move_text position_move_text(const struct position *position, struct move move,
                                    enum notation notation);

/* Writes moves that follow one another from `position`, with spaces between. */
void position_write_line(const struct position *position, const struct move *moves, size_t count,
                         enum notation notation, struct buffer *out);

struct message position_describe_move(const struct position *position, struct move move);

/* The move may be a forbidden one. Repetitions do not count. */
bool position_move_ends_game(const struct position *position, struct move move);

bool position_can_win(const struct position *position, dmk_colour colour);

/* The values of a colour's pieces together. */
int position_material(const struct position *position, dmk_colour colour);

static inline const struct game *position_game(const struct position *position)
{
    return position->setup.game;
}

static inline struct turn position_turn(const struct position *position)
{
    return setup_turn(&position->setup);
}

/* The colour of the seat to act. Under an opening rule, it need not be that of the next stone. */
static inline dmk_colour position_acting_colour(const struct position *position)
{
    const struct turn turn = position_turn(position);
    return turn_seat_colour(turn, turn.seat);
}

static inline uint64_t position_key(const struct position *position)
{
    return setup_key(&position->setup);
}

/* Copies no more than the family uses. */
static inline void position_copy(const struct rules *rules, struct position *copy,
                                 const struct position *position)
{
    const size_t used = rules->state_bytes;
    memcpy(copy, position, offsetof(struct setup, state) + (used != 0 ? used : STATE_BYTES));
}

/* Plays a legal move where nothing is left to chance, which is so in every two-player game. */
static inline void position_play(struct position *position, struct move move)
{
    position_game(position)->rules->play(position, move);
}

/* `occurrences` counts this position in the game so far, itself included. */
static inline struct outcome position_outcome(const struct position *position, int occurrences)
{
    return position_game(position)->rules->outcome(position, occurrences);
}

/* The keys of the positions that came before one, oldest first. */
struct history {
    const uint64_t *keys;
    size_t count;
};

/* How often the position with this key has stood, this time included. */
int history_occurrences(struct history history, uint64_t key);
