/* What a person should be told, that the board does not show. */
#include "session/game/parts.h"

static struct message describe_declined(enum offer_kind kind)
{
    if (kind == OFFER_DRAW) {
        return MESSAGE("The draw was declined");
    }
    return kind == OFFER_UNDO ? MESSAGE("The request to undo was declined")
                              : MESSAGE("The rematch was declined");
}

/* Whether the other seat has changed the colours since this one last acted. */
static bool has_been_swapped(const struct record *record, int seat)
{
    int ply = record->ply;
    while (ply > 0 && position_turn(&record->positions[ply - 1]).seat != seat) {
        ply--;
    }
    return position_turn(&record->positions[ply]).swapped !=
           position_turn(record_position(record)).swapped;
}

static struct message describe_swap(const struct live_game *live, int seat)
{
    return turn_seat_colour(live_turn(live), seat) == DMK_WHITE
               ? MESSAGE("Your opponent has swapped colours: you now play White")
               : MESSAGE("Your opponent has swapped colours: you now play Black");
}

struct notice game_session_play_notice(const struct game_session *session, enum role role)
{
    const struct live_game *live = &session->game.live;
    const int seat = game_session_seat(session, role);
    if (move_exists(session->game.claiming) && seat == live_turn(live).seat) {
        const struct move_text move = position_move_text(record_position(&live->record),
                                                         session->game.claiming, NOTATION_STANDARD);
        return (struct notice){
            "claim",
            MESSAGE("You get the draw with your next move, if it allows the claim, as {0} does",
                    as_moves(move.text))};
    }
    if (session->talk.declined != OFFER_NONE) {
        return (struct notice){"declined", describe_declined(session->talk.declined)};
    }
    if (seat != NO_SEAT && !game_session_shares_screen(session) && !live_is_over(live) &&
        has_been_swapped(&live->record, seat)) {
        return (struct notice){"swapped", describe_swap(live, seat)};
    }
    return (struct notice){0};
}

struct notice game_session_notice(const struct game_session *session, enum role role)
{
    if (game_session_is_unsaved(session)) {
        /* The cause names the host's files. */
        return (struct notice){"unsaved", role == ROLE_HOST
                                              ? MESSAGE("The game is not being saved: {0}",
                                                        as_message(&session->unsaved))
                                              : MESSAGE("The game is not being saved")};
    }
    return game_session_play_notice(session, role);
}
