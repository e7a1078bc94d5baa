/* A game at the terminal: all that the full screen and the plain mode share.
 *
 * A front end passes on what the person does (entry.h, verbs.h), calls `play_tick` after every
 * wait, and hears what happens through its listener. */
#pragma once

#include "base/language.h"
#include "coach/advice.h"
#include "core/steps.h"
#include "players/opponent.h"
#include "terminal/marks.h"
#include "terminal/origin.h"
#include "terminal/reviewing.h"

enum tone {
    TONE_NOTE,
    TONE_REFUSAL,
    TONE_QUESTION, /* the coach's doubt of a move */
    TONE_WARNING,  /* trouble that is not of the person's making */
    TONE_ADVICE,   /* it depends on earlier games, so a script's output leaves it out */
    TONE_FAREWELL, /* where to find a game that is being left */
    TONE_MOVE,     /* a move in words */
    TONE_STATE     /* what a screen shows anyway: the players, a prompt, the result */
};

struct listener {
    void (*say)(void *context, enum tone tone, const struct message *message);
    void (*show)(void *context, const char *text); /* paragraphs, each ended by a newline */
    void (*show_board)(void *context);             /* NULL where the board is always in sight */
    void (*begin)(void *context);                  /* optional: another game is about to be told */
    dmk_status (*review)(void *context, const struct review_order *order, struct fault *fault);
    const char *manual; /* a phrase that heads the help: how to play in this mode */
    void *context;
};

enum leaving { STAYING, LEAVING_FOR_MENU, LEAVING_PROGRAM };

/* What the coach has said of the present position. */
struct counsel {
    int hints_given;
    struct hint hint;
    struct move doubted; /* the move that it has warned of, or NO_MOVE */
    struct message doubt;
};

struct drilling;

/* Zero it, and set the first four fields, before `play_start`. It must not move afterwards. */
struct play {
    const struct language *language;
    struct keeper *keeper;
    struct listener listener;
    int64_t pace_ms; /* the computer seems to think at least this long, so the eye can follow */

    struct plan plan;
    struct sitting sitting;
    uint64_t round; /* counts the games, so that each gets a seed of its own */
    int64_t reply_due_ms;
    struct live_game live;
    struct thinker opponent;
    struct thinker adviser;
    struct engine *coach;      /* NULL until it is needed */
    struct drilling *drilling; /* NULL unless drills take the place of a game */

    enum leaving leaving;
    bool is_under_way; /* from `play_start` to `play_leave` */
    bool is_borrowed;  /* it is as a file or an import has it, so there is nothing new to keep */
    bool is_unsaved;   /* the library lacks its last change */
    bool flipped;
    bool repeats_board; /* after every change */

    /* These last until the position changes. */
    bool shows_chances;
    struct chances chances;
    struct route entered; /* the steps so far of the person's move */
    struct move hint;     /* the adviser's */
    struct marks marks;
    struct counsel counsel;
};

/* Leaves any game that is under way, and begins this one. If it cannot be had, nothing changes. */
MUST_CHECK dmk_status play_start(struct play *play, const struct plan *plan,
                                 const struct origin *origin, struct fault *fault);

/* Begins another game of the same kind. A `level` other than 0 replaces the computer's. */
MUST_CHECK dmk_status play_again(struct play *play, bool change_sides, int level,
                                 struct fault *fault);

/* Ends the thinking, and saves the game with its clocks as they stand. */
void play_leave(struct play *play);

void play_free(struct play *play);

/* Every change to the game passes through here, whoever makes it. It is saved before it is
 * told. */
MUST_CHECK dmk_status play_change(struct play *play, struct change change, struct fault *fault);

/* Lets flags fall and the computer act. It fails only if the game cannot go on. */
MUST_CHECK dmk_status play_tick(struct play *play, struct fault *fault);

/* How long a front end may sleep before the next tick, or FOR_EVER. */
int play_timeout_ms(const struct play *play);

/* Whether the computer has yet to move, to answer an offer or to give a hint. */
bool play_is_busy(const struct play *play);

/* The seat that the person at the keyboard speaks for. */
int play_person_seat(const struct play *play);

/* These refuse once the game is over, and the second also while the computer is to move. */
MUST_CHECK dmk_status play_check_open(const struct play *play, struct fault *fault);
MUST_CHECK dmk_status play_check_turn(const struct play *play, struct fault *fault);

/* Like the last, but a drill first takes a refutation off the board. */
MUST_CHECK dmk_status play_ready_for_move(struct play *play, struct fault *fault);

/* Takes the person's legal move: as an answer, to be doubted, or to be played. */
MUST_CHECK dmk_status play_move(struct play *play, struct move move, struct fault *fault);

/* An empty message is passed over. */
static inline void play_say(const struct play *play, enum tone tone, struct message message)
{
    if (!message_is_empty(&message)) {
        play->listener.say(play->listener.context, tone, &message);
    }
}

static inline const struct position *play_position(const struct play *play)
{
    return record_position(&play->live.record);
}

static inline const struct game *play_game(const struct play *play)
{
    return record_game(&play->live.record);
}

static inline dmk_colour play_seat_colour(const struct play *play, int seat)
{
    return turn_seat_colour(live_turn(&play->live), seat);
}
