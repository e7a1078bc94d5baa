/* Motifs: how a family of games tells the coach why a line of play gains.
 *
 * A family has one detector. It gets a position, and the engine's line in which the side that acts
 * there, the gainer, comes out ahead. It names what it can prove on the board, or nothing, and the
 * coach then falls back on the line and its cost. It must be quick, and depend on its evidence
 * alone: a stored review holds only lines and scores, and its reasons are found anew for each
 * reader. */
#pragma once

#include "core/position.h"

struct motif {
    const char *code;  /* stable, for programs and stored drills: "fork", "open-three" */
    const char *title; /* a phrase, for a list: "Fork" */
    const char *idea;  /* a phrase: a hint's first stage, which names no cell: "Look for a fork." */
};

/* Why the coach asks, and the sentence that it makes of the family's clause. */
enum motif_question {
    QUESTION_ALLOWED, /* "After Qd7, Nc7+ forks the king and the rook." */
    QUESTION_MISSED,  /* "Qd2 misses a chance: Nc7+ forks the king and the rook." */
    QUESTION_HINT,    /* "Nc7+ forks the king and the rook." */
    QUESTION_THREAT   /* "White has a threat: Nc7+ forks the king and the rook." */
};

/* Legal moves that the engine expects. Under a mate score they reach the end of the game; otherwise
 * they may stop anywhere, and the last few are the least sure. */
struct forecast {
    const struct move *moves;
    int length;
    int score; /* as in search/score.h, and always for the gainer */
};

struct evidence {
    enum motif_question question;
    dmk_colour gainer;

    /* What to explain. The line has a move, unless the mistake itself ended the game.
     *   allowed: the position after the mistake, and its refutation
     *   missed:  the position before the mistake, and the better line
     *   hint:    the position, and its best line
     *   threat:  the position after a null move, and its best line */
    const struct position *position;
    struct forecast line;

    /* Where the player stood, the mistake or NULL_MOVE, and the other future: a motif explains
     * nothing if that holds the same gain. A hint has NULL, NO_MOVE and no moves. */
    const struct position *before;
    struct move played;

    /* From `before`: the better line; if missed, `played` and its line. */
    struct forecast otherwise;
};

enum { MAX_PROOF = 200, MAX_ARROWS = 16, MAX_SPOTS = 32, MAX_TARGETS = 8 };

enum emphasis {
    EMPHASIS_MOVE,  /* a move of the gainer */
    EMPHASIS_REPLY, /* a move of the other side */
    EMPHASIS_TARGET /* an attack, or what is attacked */
};

struct reason_arrow {
    int from;
    int to;
    enum emphasis emphasis;
};

struct reason_spot {
    int cell;
    enum emphasis emphasis;
    int order; /* a number to write on it, as on the stones of a run of fours; or 0 */
};

struct reason {
    const struct motif *motif; /* NULL while none holds */
    uint32_t also;             /* further motifs that hold: a bit for each of the family's list */

    /* A clause in the present tense, with no full stop, that starts with a move or a colour: see
     * `enum motif_question`. Write moves with `as_moves`, which gives them the reader's piece
     * letters. */
    struct message text;
    bool whole; /* the family has made a whole sentence of it, which the coach leaves as it is */

    /* The proof, from the evidence's position: the start of its line, or one that the family has
     * found or lengthened. A hint gives away its first move. */
    struct move line[MAX_PROOF];
    int length;

    /* To be drawn on the evidence's position. */
    struct reason_arrow arrows[MAX_ARROWS];
    int arrow_count;
    struct reason_spot spots[MAX_SPOTS];
    int spot_count;

    /* What the text claims, for the coach to weigh and a test to check. */
    bool wins; /* the proof ends with the gainer's win, which is forced */
    int gain;  /* what the gainer nets from the start of the proof to its end, in piece values */
    int given; /* pieces given and taken on the way, where the text counts them */
    int taken;
    int key;   /* the index in the proof of the move that makes the motif */
    int actor; /* once that is played, the cell of the piece that does it; or DMK_NO_CELL */
    int targets[MAX_TARGETS]; /* and the cells that it is done to */
    int target_count;
};

struct motifs {
    const struct motif *list; /* at most 32 */
    int count;

    /* Gets a reason from `reason_clear`. Returns false if memory runs out. */
    bool (*find)(const struct evidence *evidence, struct reason *reason);

    /* Optional. Hands the turn over to ask what is threatened, or returns false where that has no
     * sense, as when a capture is due. Absent, the rules' `play_null` does it. */
    bool (*stand_still)(struct position *position);

    /* Optional. What the gainer has netted between two positions, as the object of "wins": "a rook
     * for a bishop". Absent, it is called material. */
    struct message (*name_gain)(const struct position *start, const struct position *end,
                                dmk_colour gainer);
};

void reason_clear(struct reason *reason);

/* These three drop what does not fit. */
void reason_add_arrow(struct reason *reason, int from, int to, enum emphasis emphasis);
void reason_add_spot(struct reason *reason, int cell, enum emphasis emphasis, int order);
void reason_add_target(struct reason *reason, int cell);

void reason_set_line(struct reason *reason, const struct move *moves, int length);

/* Draws the first `count` moves of the proof: arrows along their routes, or numbered spots for
 * moves that add a piece. */
void reason_draw_line(struct reason *reason, const struct evidence *evidence, int count);

/* The move at `index` of the proof, for `as_moves`. */
struct move_text reason_move_text(const struct reason *reason, const struct evidence *evidence,
                                  int index);

/* The values of a colour's pieces, less those of the other's. */
int material_lead(const struct position *position, dmk_colour colour);
