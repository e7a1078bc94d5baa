/* How a game shows its positions to a network. The trainer knows nothing else of it. */
#pragma once

#include "base/random.h"
#include "core/position.h"
#include "nn/network.h"

enum { MOVER, OTHER, MAX_ACTIVE_FEATURES = 2048 };

/* A feature may come more than once. */
struct features {
    int bucket;
    int count[2]; /* as the MOVER sees it, and as the OTHER side does */
    int active[2][MAX_ACTIVE_FEATURES];
};

static inline void features_add(struct features *features, int side, int feature)
{
    if (features->count[side] < MAX_ACTIVE_FEATURES) {
        features->active[side][features->count[side]++] = feature;
    }
}

enum {
    MAX_CHOICES = 28,
    MAX_CHOICE_FEATURES = 48,
    CHOICE_ONE = DIRECT_ONE / 4 /* the lead of a move that is e times as likely to be best */
};

/* Moves to be put in order, each by the sum of its features' direct weights. These features are not
 * wired, and are no position's. */
struct move_choices {
    int count;
    struct move_choice {
        struct move move;
        int count;
        int features[MAX_CHOICE_FEATURES];
    } items[MAX_CHOICES];
};

struct learner {
    /* `hidden` is the usual width; a file of weights may have another. */
    struct network_shape (*shape)(const struct game *game);

    /* Sets the bucket, and adds to counts that start at 0. */
    void (*features)(const struct position *position, struct features *features);

    /* Optional. What formulas add to the network's score for the mover. The searches' scores hold
     * it already, so a network that did not know of it would learn it again in every round. */
    int (*bonus)(const struct position *position);

    /* Optional, to learn a move order. Adds a quiet position's moves to a count that starts at 0.
     * It may leave any out; the position then counts only if its best move is among the rest. */
    void (*choices)(const struct position *position, struct move_choices *choices);

    /* Whether a search's score of a position with this best move can be learnt from the board, and
     * does not come from tactics that quiescence will play out anyway. */
    bool (*is_quiet)(const struct position *position, struct move best);

    /* Whether proved wins and losses are played out and learnt too. Where most games turn on a long
     * forced attack, an evaluation that never saw one takes attacks too lightly. */
    bool learns_mates;

    /* Self-play begins with this many random moves, or up to twice as many. */
    int random_plies;

    /* Optional. One of the `legal` moves for that, where a uniform choice would be absurd. */
    struct move (*random_move)(const struct position *position, const struct move_list *legal,
                               struct random *random);
};

/* The score for the mover, from scratch: what an incremental evaluation must equal. */
int network_evaluate(const struct network *network, const struct features *features);

/* Fails unless the network was made for these features. */
MUST_CHECK dmk_status network_check_fit(const struct network *network,
                                        const struct network_shape *wanted, struct fault *fault);
