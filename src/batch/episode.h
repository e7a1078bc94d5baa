/* One of a batch's games. Unlike a record, it keeps no position but the present one. */
#pragma once

#include "core/encoding.h"
#include "record/record.h"

/* What all games of a batch share. */
struct episode_plan {
    const struct game *game;
    struct encoding_shape shape;
    struct settings settings;
    struct position start;
    bool starts_by_chance; /* each game makes its own start from the settings */
};

/* Zero it, and set `random`, before its first `episode_start`. */
struct episode {
    struct move chosen;
    struct random random;
    uint64_t seed; /* of its start */

    /* For each ply so far: its action and, if positions can repeat, the key before it. */
    uint16_t *actions;
    uint64_t *keys;
    int ply;
    int capacity;

    uint8_t seat; /* that acts next */
    bool has_repeated;
    struct position position;
};

void episode_start(struct episode *episode, const struct episode_plan *plan);
void episode_free(struct episode *episode);

/* Does all that can fail of a move, and changes nothing that shows. */
MUST_CHECK dmk_status episode_choose(struct episode *episode, const struct episode_plan *plan,
                                     int action, struct fault *fault);

/* Plays the chosen move. If it ends the game, this returns true, with 1, 0 or -1 for the seat that
 * played it, and starts again. */
bool episode_play(struct episode *episode, const struct episode_plan *plan, float *reward);

/* A random legal action. `moves` is room to work in. */
MUST_CHECK dmk_status episode_sample(struct episode *episode, struct move_list *moves, int *action,
                                     struct fault *fault);

/* Fills a zeroed record, which must be freed even if this fails. */
MUST_CHECK dmk_status episode_replay(const struct episode *episode, const struct episode_plan *plan,
                                     struct record *record, struct fault *fault);

/* These two also serve games outside a batch. */

/* Fails with DMK_UNSUPPORTED for a game that has no encoding. */
MUST_CHECK dmk_status episode_shape(const struct position *start, struct encoding_shape *shape,
                                    struct fault *fault);

/* The move of any number, or DMK_ILLEGAL_MOVE, in a game that goes on. */
MUST_CHECK dmk_status episode_move_of(const struct position *position, struct encoding_shape shape,
                                      int action, struct move *move, struct fault *fault);
