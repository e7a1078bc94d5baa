/* A game being played: its record, with seats, clocks, offers and the end. Every front end and the
 * referee play through this, so they all apply the same laws. A refusal changes nothing.
 *
 * The record's cursor is the present position. Moves that were taken back stay beyond it to be
 * redone, and become a variation once another is played. */
#pragma once

#include "record/clock.h"
#include "record/record.h"

struct seat {
    char name[96];    /* for people: "Ana", "Damoku level 3" */
    char player[512]; /* who moves for it: "" for a person, else "level:3", "uci:COMMAND" */
};

/* Zero it before its first `live_start`. */
struct live_game {
    struct record record;
    struct seat seats[2];
    struct game_clock clock;
    int draw_offer; /* the seat whose offer stands, or NO_SEAT */
};

/* The seats keep what they hold. The clock starts with the first move, or with `live_resume`. */
MUST_CHECK dmk_status live_start(struct live_game *live, const struct position *start,
                                 struct time_control control, struct fault *fault);

/* Begins a game like `before`, which may be `live` itself, with the same seats or with their sides
 * changed. Two players keep the starting position; a lone player gets a new board from `settings`.
 */
MUST_CHECK dmk_status live_start_again(struct live_game *live, const struct live_game *before,
                                       const struct settings *settings, bool change_sides,
                                       struct fault *fault);

/* Takes up the record that `live` already holds at its cursor, with the clocks that its moves
 * note. The clock stays paused. */
void live_adopt(struct live_game *live, struct time_control control);

void live_free(struct live_game *live);

enum side { SIDE_FIRST, SIDE_WHITE, SIDE_BLACK, SIDE_RANDOM };

/* The seat for someone who asks for this side of the present position. */
int live_seat_for_side(const struct live_game *live, enum side side, uint64_t seed);

/* NO_SEAT if only people play. */
int live_computer_seat(const struct live_game *live);
bool live_computer_is_to_act(const struct live_game *live);

/* Stop and restart the clock of the seat to act. */
void live_pause(struct live_game *live, int64_t now_ms);
void live_resume(struct live_game *live, int64_t now_ms);

/* Ends the game if a flag has fallen, and says whether one just did. */
bool live_check_flag(struct live_game *live, int64_t now_ms);

/* Plays a legal move for the seat to act, or a forbidden one, which loses. After a flag fall it
 * ends the game instead, and gives DMK_GAME_OVER. */
MUST_CHECK dmk_status live_play(struct live_game *live, struct move move, int64_t now_ms,
                                struct fault *fault);

/* Reads a move as `position_read_move` does, and plays it. A forbidden move is refused. */
MUST_CHECK dmk_status live_play_text(struct live_game *live, struct span text, const char *letters,
                                     int64_t now_ms, struct fault *fault);

/* Takes moves back, or plays them again, until `seat` is to act; one move for NO_SEAT. Undo also
 * withdraws a declared result, and both set the clocks as they stood. */
MUST_CHECK dmk_status live_undo(struct live_game *live, int seat, int64_t now_ms,
                                struct fault *fault);
MUST_CHECK dmk_status live_redo(struct live_game *live, int seat, int64_t now_ms,
                                struct fault *fault);

/* Fails as `live_undo` would. */
MUST_CHECK dmk_status live_check_undo(const struct live_game *live, int seat, struct fault *fault);

/* Ends the game against `seat`, by `ending_resignation`, `ending_forfeit` or the like. NO_SEAT
 * makes it a draw. */
MUST_CHECK dmk_status live_end(struct live_game *live, int seat, const struct ending *ending,
                               int64_t now_ms, struct fault *fault);

/* Claims a draw if the rules allow it, accepts the other seat's offer if one stands, and otherwise
 * makes an offer, which stands until the other seat moves or declines. */
MUST_CHECK dmk_status live_seek_draw(struct live_game *live, int seat, int64_t now_ms,
                                     struct fault *fault);

/* A move after which a draw could be claimed, or NO_MOVE. */
MUST_CHECK dmk_status live_find_claiming_move(const struct live_game *live, struct move *move,
                                              struct fault *fault);

static inline void live_decline_draw(struct live_game *live)
{
    live->draw_offer = NO_SEAT;
}

/* Someone with no name is "Player", or one of two people "Player 1" or "Player 2". It is in
 * English: see `players_shown_name`. */
const char *live_stored_name(const struct live_game *live, int seat);

/* Writes those names under their present colours, and the time control, into the tags. */
MUST_CHECK dmk_status live_update_tags(struct live_game *live, struct fault *fault);

static inline struct outcome live_outcome(const struct live_game *live)
{
    return record_outcome(&live->record);
}

static inline bool live_is_over(const struct live_game *live)
{
    return live_outcome(live).ending != NULL;
}

static inline struct turn live_turn(const struct live_game *live)
{
    return position_turn(record_position(&live->record));
}
