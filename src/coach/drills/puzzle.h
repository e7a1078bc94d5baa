/* A position in which one move is clearly best, with its solution. */
#pragma once

#include "base/embedded.h"
#include "coach/explanation.h"

enum puzzle_task {
    PUZZLE_FIND,    /* the best move, in nobody's game */
    PUZZLE_IMPROVE, /* on the player's own `mistake` */
    PUZZLE_PUNISH, /* the player's own mistake, which is `lead`, from the other side of the board */
    PUZZLE_TASKS
};

/* Ratings follow Lichess's scale, and a grade is a band of them. */
enum { UNRATED = 0, EASY_RATING = 600, GRADE_WIDTH = 300, GRADES = 5, MAX_RATING = 9999 };

/* A plain value. */
struct puzzle {
    enum puzzle_task task;
    struct position before; /* the opponent's last move; the same as `start` if there is none */
    struct move lead;       /* that move, or NO_MOVE */
    struct position start;  /* the solver is to move */
    struct move mistake;    /* from `start`, or NO_MOVE */

    /* The solver must find every other move of the first `asked`, which is odd. The rest shows the
     * point. The score is SCORE_NONE where a file gave none. */
    struct scored_line solution;
    int asked;

    const struct motif *motif; /* of the solution or, in a player's own puzzle, of the mistake */
    int rating;
};

/* One line in no language, without its newline. Libraries store it, so it must stay readable. */
void puzzle_write(const struct puzzle *puzzle, struct buffer *out);
MUST_CHECK dmk_status puzzle_read(struct puzzle *puzzle, struct span text, struct fault *fault);

/* The question: "Black to move. In the game you played Qd7: find a better move." */
struct message puzzle_describe(const struct puzzle *puzzle);

dmk_colour puzzle_solver(const struct puzzle *puzzle);

/* From 1 to GRADES, or 0 if it is unrated. */
int puzzle_grade(const struct puzzle *puzzle);

/* The files of puzzles/, which hold a puzzle a line, the easiest first. */
extern const struct embedded_file shipped_puzzles[];

/* The rest is for the coach's own files. */

/* Begins a puzzle with no solution, after `lead` if that exists. */
void puzzle_open(struct puzzle *puzzle, const struct position *before, struct move lead);

/* Adds these moves to the solution. */
MUST_CHECK dmk_status puzzle_read_solution(struct puzzle *puzzle, struct span moves,
                                           struct fault *fault);

/* How many moves of a line the two sides make in turn, each with its own colour, before the game
 * ends. An opening rule can break that order. */
int plies_in_turn(const struct position *start, const struct line *line);
