/* A run of drills. It takes the place of a play's game, so moves are entered and commands typed as
 * in any game, but the board only shows what the drill has made of them. */
#pragma once

#include "coach/drill.h"
#include "store/drills/drills.h"
#include "terminal/play.h"

enum { MAX_DRILL_NOTES = 2 };

struct drilling {
    struct drill_filter filter;
    struct stored_puzzle stored;
    struct drill drill;
    bool is_noted;  /* the library has this attempt's result */
    bool has_ended; /* no puzzle is left */
    int tried;      /* in this run */
    int solved;

    /* The board plays these moves one by one, so that the eye can follow. */
    struct line coming;
    int shown;
    int64_t next_step_ms;
    bool shows_refutation; /* until the person tries again */

    /* What follows the coach's last answer. */
    struct message notes[MAX_DRILL_NOTES];
    int note_count;
};

/* Leaves any game that is under way. With no puzzle to give, it refuses, and nothing changes. */
MUST_CHECK dmk_status drilling_start(struct play *play, const struct drill_filter *filter,
                                     struct fault *fault);

/* Notes an attempt that has gone wrong, and frees the run. */
void drilling_leave(struct play *play);

/* Puts the puzzle's own position back on the board. It refuses once the puzzle is over. */
MUST_CHECK dmk_status drilling_resume(struct play *play, struct fault *fault);
MUST_CHECK dmk_status drilling_answer(struct play *play, struct move move, struct fault *fault);

MUST_CHECK dmk_status drilling_tick(struct play *play, struct fault *fault);
int drilling_timeout_ms(const struct play *play);

/* Whether the board stands at the position in which an answer is due. */
bool drilling_awaits_answer(const struct drilling *drilling);

/* "Chess: your mistake in game 12" */
struct message drilling_title(const struct drilling *drilling);

/* "Solved without help: 3 of 4"; empty before the first try. */
struct message drilling_tally(const struct drilling *drilling);

/* Each is the `run` of a verb. */
dmk_status drilling_give_up(struct play *play, struct span argument, struct fault *fault);
dmk_status drilling_next(struct play *play, struct span argument, struct fault *fault);
