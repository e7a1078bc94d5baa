/* One attempt at a puzzle.
 *
 * The same answers always get the same feedback, so a front end that keeps no state can start anew
 * and give the accepted answers again. An answer that follows the solution needs no search. */
#pragma once

#include "coach/advice.h"
#include "coach/drills/puzzle.h"
#include "coach/drills/spacing.h"

/* Zero it before its first `drill_start`. */
struct drill {
    struct puzzle puzzle;
    struct record record; /* the board to show: the lead, then the accepted moves and replies */
    bool is_over;
    int slips; /* wrong answers, and a look at the solution */
    int hints;

    /* What is left, from the cursor. It departs from the solution after another way to win. */
    struct scored_line rest;
    int asked;
};

enum feedback_kind {
    FEEDBACK_SOLVED,
    FEEDBACK_RIGHT,  /* the reply is on the board, and another move is asked for */
    FEEDBACK_ALMOST, /* good, but there is better; it is not played, and is no slip */
    FEEDBACK_WRONG   /* it is not played */
};

struct feedback {
    enum feedback_kind kind;
    struct message text; /* whole sentences */
    struct move reply;   /* after a right answer; otherwise NO_MOVE */

    /* Only for a wrong answer: the position after it, the marks to draw there, and the `refutation`
     * to play from there. It gives nothing away. */
    struct explanation explanation;
};

MUST_CHECK dmk_status drill_start(struct drill *drill, const struct puzzle *puzzle,
                                  struct fault *fault);
void drill_free(struct drill *drill);

/* Judges a legal move at the cursor. These three give DMK_GAME_OVER once the drill is over. */
MUST_CHECK dmk_status drill_answer(struct drill *drill, const struct analyst *analyst,
                                   struct move move, struct feedback *feedback,
                                   struct fault *fault);
MUST_CHECK dmk_status drill_hint(struct drill *drill, struct hint *hint, struct fault *fault);

/* Plays the rest of the solution on the board. */
MUST_CHECK dmk_status drill_give_up(struct drill *drill, struct fault *fault);

/* The point of the solution, from the puzzle's start, to show at the end. */
MUST_CHECK dmk_status drill_explain(const struct drill *drill, struct explanation *explanation,
                                    struct fault *fault);

/* The ply of the record at which the solver first moves. */
static inline int drill_first_answer_ply(const struct drill *drill)
{
    return move_exists(drill->puzzle.lead) ? 1 : 0;
}

/* How it has gone. One that is left unfinished with no slip is skipped. */
enum drill_result drill_result(const struct drill *drill);

/* "solved", "right", "almost" or "wrong". */
const char *feedback_code(enum feedback_kind kind);
