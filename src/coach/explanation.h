/* Why a move is bad, or a line good: the family's reason if it has one, and else a general one. */
#pragma once

#include "coach/judgement.h"
#include "core/motif.h"

/* A plain value. */
struct explanation {
    enum motif_question question;
    struct message text; /* one whole sentence */

    /* The reason always has a motif. Its proof starts from this position, and its arrows belong on
     * it: the one after the move if something was allowed, and the one before if it was missed. */
    struct position position;
    struct reason reason;

    /* Only for a move. The proof is one of these two. */
    struct line refutation; /* what follows the move; empty only if it ended the game */
    struct line better;     /* from the position before it */
};

/* For a move whose label is a fault. It needs no engine, and is quick. */
MUST_CHECK dmk_status explain_move(const struct judgement *judgement,
                                   struct explanation *explanation, struct fault *fault);

/* False if it has only a line to show. */
bool explanation_has_motif(const struct explanation *explanation);

/* Every motif that this game's reasons can have: the family's, then the general ones. */
int coach_motif_count(const struct game *game);
const struct motif *coach_motif(const struct game *game, int index);

/* NULL if the game has no motif with this code. */
const struct motif *coach_find_motif(const struct game *game, const char *code);

/* Whether a reason has this motif, as the one that it tells or besides. */
bool reason_has_motif(const struct game *game, const struct reason *reason, const char *code);

/* The rest is for the coach's own files. */

/* Like `explain_move`, but it tells only what was allowed. */
MUST_CHECK dmk_status explain_punishment(const struct judgement *judgement,
                                         struct explanation *explanation, struct fault *fault);

/* Explains a hint or a threat. */
MUST_CHECK dmk_status explain_evidence(const struct evidence *evidence,
                                       struct explanation *explanation, struct fault *fault);

/* The line from its move `first` on, as evidence. `sign` is -1 if its score is the other side's. */
struct forecast forecast_of(const struct scored_line *line, int first, int sign);
