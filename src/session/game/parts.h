/* What the files of a game session call in one another. */
#pragma once

#include "session/game.h"

static inline void game_tell(const struct game_session *session, enum game_event event)
{
    session->options.on_event(session->options.context, event);
}

/* changes.c */

/* Changes the live game or the talk, and says which event that was. */
typedef dmk_status game_change(struct game_session *session, int seat, const struct action *action,
                               int64_t now_ms, enum game_event *event, struct fault *fault);

/* Whatever a seat or a clock does passes through here, to be made, saved and told. `action` is NULL
 * for what a clock or the computer does, which stands even if it cannot be saved. */
MUST_CHECK dmk_status game_make(struct game_session *session, game_change *change, int seat,
                                const struct action *action, int64_t now_ms, struct fault *fault);

/* Saves what no player has changed, such as the clocks. */
void game_save(struct game_session *session);

/* Each `_tick` is its file's part of `game_session_tick`. */
int64_t game_saving_tick(struct game_session *session, int64_t now_ms);

/* clocks.c */

bool game_flag_is_due(const struct game_session *session, int64_t now_ms);
void game_let_flag_fall(struct game_session *session, int64_t now_ms);

/* Starts or stops the clock, and says whether it did. */
bool game_settle_clock(struct game_session *session, int64_t now_ms);
int64_t game_clock_tick(struct game_session *session, int64_t now_ms);

/* computer.c */

bool computer_move_is_due(const struct computer *computer, int64_t now_ms);
int64_t computer_tick(struct game_session *session, int64_t now_ms);

/* Forgets its thoughts about a position that has changed. */
void computer_interrupt(struct computer *computer);

/* Ends the player too. */
void computer_free(struct computer *computer);

/* rematch.c */

MUST_CHECK dmk_status rematch_begin(struct game_session *session, int level, struct fault *fault);
void rematch_load_keys(struct game_session *session);
void rematch_cancel(struct rematch *rematch);
