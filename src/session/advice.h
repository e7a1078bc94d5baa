/* One question to the coach about a game in play. The game may go on meanwhile. */
#pragma once

#include "coach/advice.h"
#include "session/game.h"

enum advice_kind {
    ADVICE_HINT,
    ADVICE_THREAT,
    ADVICE_WARNING /* whether a move is a blunder; the clock waits for it */
};

struct advice_question {
    enum advice_kind kind;
    struct move move; /* a legal one, for a warning */

    /* The job has the status. It may free the advice. */
    void (*on_done)(void *context);
    void *context;
};

/* Zero it before its first use. It must not move. */
struct advice {
    struct advice_question question;
    struct job job;
    struct game_session *held; /* whose clock waits, or NULL */
    struct record record;      /* the game as it stood */

    /* A lone player's hint has only its move, its last stage and, where cells have risks, those. */
    struct hint hint;
    bool has_chances;
    struct chances chances;

    struct threat threat;
    struct blunder_warning warning;
};

/* Advice is for the host's turn, in a game with no guest. */
MUST_CHECK dmk_status advice_check(const struct game_session *session, enum role role,
                                   struct fault *fault);

/* Drops any earlier question. The game's session must last until the answer comes. */
MUST_CHECK dmk_status advice_ask(struct advice *advice, struct game_session *session,
                                 enum role role, struct advice_question question,
                                 struct fault *fault);

/* Cancels it if need be. It can be used again. */
void advice_free(struct advice *advice);
