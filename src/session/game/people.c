/* Who plays which seat, and who is present. */
#include "session/game/parts.h"

bool game_session_is_guests(const struct game_session *session, int seat)
{
    return session->options.is_shared && guest_key_exists(&session->game.keys.of[seat]);
}

bool game_session_has_guest(const struct game_session *session)
{
    return game_session_is_guests(session, 0) || game_session_is_guests(session, 1);
}

bool game_session_seats(const struct game_session *session, enum role role, int seat)
{
    if (seat >= game_session_rules(session)->seats ||
        seat == live_computer_seat(&session->game.live)) {
        return false;
    }
    return game_session_is_guests(session, seat) ? (int)role == seat : role == ROLE_HOST;
}

int game_session_seat(const struct game_session *session, enum role role)
{
    const int to_act = live_turn(&session->game.live).seat;
    if (game_session_seats(session, role, to_act)) {
        return to_act;
    }
    return game_session_seats(session, role, 1 - to_act) ? 1 - to_act : NO_SEAT;
}

bool game_session_shares_screen(const struct game_session *session)
{
    return game_session_seats(session, ROLE_HOST, 0) && game_session_seats(session, ROLE_HOST, 1);
}

void game_session_arrive(struct game_session *session, enum role role)
{
    session->is_left = false;
    if ((int)role < COUNT_OF(session->has_come)) {
        session->has_come[role] = true;
    }
}

void game_session_watch(struct game_session *session, enum role role)
{
    game_session_arrive(session, role);
    session->watchers[role]++;
    game_tell(session, GAME_STATE_CHANGED);
}

void game_session_unwatch(struct game_session *session, enum role role)
{
    session->watchers[role]--;
    session->is_left = true;
    for (int i = 0; i < ROLE_COUNT; i++) {
        session->is_left = session->is_left && session->watchers[i] == 0;
    }
    game_tell(session, GAME_STATE_CHANGED);
}
