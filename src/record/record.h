/* The record of a game, as a file or the library holds it: tags, moves and a result, with a cursor
 * that walks its lines. A function that fails leaves it as it was. */
#pragma once

#include "core/view.h"
#include "record/tags.h"
#include "record/tree.h"

enum { MAX_GAME_PLIES = 20000 };

/* Endings that the board cannot show. */
extern const struct ending ending_resignation;
extern const struct ending ending_timeout;
extern const struct ending ending_timeout_draw;
extern const struct ending ending_agreement;
extern const struct ending ending_forfeit;
extern const struct ending ending_adjudication;
extern const struct ending ending_recorded; /* a file gives a result, but no reason */

/* Zero it before its first `record_start`. */
struct record {
    const struct rules *rules; /* of its game, at hand for each move */
    struct tags tags;
    struct tree tree;

    /* The result of the main line, where the players or a file declared one. */
    struct outcome declared;

    /* The line from the start to the cursor: entries 0 to `ply` of each array. */
    int ply;
    struct position *positions;
    uint64_t *keys;
    int *nodes;
    size_t capacity;

    /* Whether a first move has dealt `positions[0]`, and what that was before. */
    bool has_dealt;
    struct position undealt;
};

/* Begins a game at `start`, with no tags. It reuses the memory of the game before. */
MUST_CHECK dmk_status record_start(struct record *record, const struct position *start,
                                   struct fault *fault);
void record_free(struct record *record);

/* Makes the zeroed or used `copy` an independent twin, cursor and all. */
MUST_CHECK dmk_status record_copy(struct record *copy, const struct record *record,
                                  struct fault *fault);

/* Plays a legal move, a forbidden one or NULL_MOVE at the cursor, and follows it. Where the line
 * already goes on, the move begins a variation. Draws by rule do not stop it. */
MUST_CHECK dmk_status record_append(struct record *record, struct move move, struct fault *fault);

/* The same, but it follows the move if the tree already holds it. */
MUST_CHECK dmk_status record_play(struct record *record, struct move move, struct fault *fault);

/* Like `record_append`, but it puts another position of the same game on the board. */
MUST_CHECK dmk_status record_append_setup(struct record *record, const struct position *position,
                                          struct fault *fault);

/* Plays one of the record's moves on the caller's own position. Unlike `position_advance`, it can
 * play a set-up. */
MUST_CHECK dmk_status record_advance(const struct record *record, struct position *position,
                                     struct move move, struct fault *fault);

/* Plays moves in any notation, parted by spaces or commas, with or without move numbers and a last
 * result, which it ignores. It stops at the first bad one, names it, and keeps those before. */
MUST_CHECK dmk_status record_play_text(struct record *record, struct span moves,
                                       struct fault *fault);

/* The same with the language's piece letters, unless the moves are plainly in English. */
MUST_CHECK dmk_status record_play_typed(struct record *record, struct span moves,
                                        const struct language *language, struct fault *fault);

/* Moves the cursor back to an earlier ply of its line. */
void record_rewind(struct record *record, int ply);

/* Rewinds for a player's undo. Taking back the move that dealt the board takes back the deal too,
 * and forgets the moves that depended on it. */
void record_take_back(struct record *record, int ply);

/* Moves the cursor to a child of its node, to any node, or to the end of the main line. */
MUST_CHECK dmk_status record_enter(struct record *record, int child, struct fault *fault);
MUST_CHECK dmk_status record_go_to(struct record *record, int node, struct fault *fault);
MUST_CHECK dmk_status record_go_to_end(struct record *record, struct fault *fault);

/* The position at any node, without moving the cursor. */
MUST_CHECK dmk_status record_position_at(const struct record *record, int node,
                                         struct position *position, struct fault *fault);

/* Forgets a declared result, and the tags that state one. */
void record_withdraw_result(struct record *record);

/* Makes the line up to the cursor the main one, whose earlier result no longer holds. */
void record_take_as_main_line(struct record *record);

/* The same, and it drops all that follows the cursor. */
void record_end_at_cursor(struct record *record);

/* What the rules make of the position at the cursor. */
struct outcome record_board_outcome(const struct record *record);

/* The same, except that a declared result stands at the end of the main line. */
struct outcome record_outcome(const struct record *record);

/* Fails with DMK_GAME_OVER, and the reason, if that outcome is an ending. */
MUST_CHECK dmk_status record_check_in_play(const struct record *record, struct fault *fault);

/* Declares the result of the main line by an ending's code, as storage holds it. A code that is
 * neither a declared ending nor the draw that can be claimed at the cursor gives
 * `ending_recorded`. */
void record_declare(struct record *record, dmk_colour winner, const char *code);

/* The result if the opponent of `winner` runs out of time at the cursor. */
struct outcome record_timeout(const struct record *record, dmk_colour winner);

/* The board at the cursor, with the last move marked. */
void record_view(const struct record *record, struct view *view);

/* The number that a score sheet gives the move after `ply`, from 0 to the cursor's. */
int record_move_number(const struct record *record, int ply);

static inline const struct position *record_position(const struct record *record)
{
    return &record->positions[record->ply];
}

static inline const struct game *record_game(const struct record *record)
{
    return position_game(&record->positions[0]);
}

static inline int record_node(const struct record *record)
{
    return record->nodes[record->ply];
}

/* The node that continues the line at the cursor, or NO_NODE. */
static inline int record_next_node(const struct record *record)
{
    return record->tree.nodes[record_node(record)].first_child;
}

/* The move that was played in `positions[ply]`, for a ply before the cursor. */
static inline struct move record_move(const struct record *record, int ply)
{
    return record->tree.nodes[record->nodes[ply + 1]].move;
}

static inline struct history record_history(const struct record *record)
{
    return (struct history){record->keys, (size_t)record->ply};
}
