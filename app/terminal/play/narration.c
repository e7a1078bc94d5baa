#include "terminal/play/narration.h"

#include "base/timer.h"

/* "knight from g1 to f3 (Nf3)" */
static struct message narrate_move(const struct position *position, struct move move)
{
    const struct message words = position_describe_move(position, move);
    const struct move_text text = position_move_text(position, move, NOTATION_STANDARD);
    return MESSAGE("{0} ({1})", as_message(&words), as_moves(text.text));
}

struct message narrate_last_move(const struct play *play)
{
    const struct record *record = &play_live(play)->record;
    if (record->ply == 0) {
        return MESSAGE("No move has been played");
    }
    const struct position *before = &record->positions[record->ply - 1];
    const struct move last = record_move(record, record->ply - 1);
    /* Beside a board that is always in sight, the list of moves has the notation. */
    const struct message move = play->output.show_board == NULL
                                    ? position_describe_move(before, last)
                                    : narrate_move(before, last);
    if (play_game(play)->seats == 1) {
        return MESSAGE("You: {0}", as_message(&move));
    }
    return MESSAGE("{0}: {1}", as_phrase(colour_name(position_acting_colour(before))),
                   as_message(&move));
}

struct message narrate_turn(const struct play *play)
{
    if (live_is_over(play_live(play))) {
        return outcome_describe(play_game(play), live_outcome(play_live(play)));
    }
    if (play_game(play)->seats == 1) {
        return MESSAGE("Your move");
    }
    return position_acting_colour(play_position(play)) == DMK_WHITE ? MESSAGE("White to move")
                                                                    : MESSAGE("Black to move");
}

struct message narrate_draw(const struct play *play)
{
    const struct live_game *live = play_live(play);
    const struct outcome outcome = live_outcome(live);
    if (outcome.ending == NULL && outcome.claim != NULL) {
        return MESSAGE("You may claim a draw ({0}): type draw", as_phrase(outcome.claim->reason));
    }
    if (outcome.ending != NULL || live->draw_offer == NO_SEAT) {
        return (struct message){0};
    }
    if (live_computer_seat(play_live(play)) != NO_SEAT) {
        return MESSAGE("You offer a draw");
    }
    return play_seat_colour(play, live->draw_offer) == DMK_WHITE
               ? MESSAGE("White offers a draw: type accept or decline")
               : MESSAGE("Black offers a draw: type accept or decline");
}

struct message narrate_notice(const struct play *play)
{
    const struct notice notice = game_session_play_notice(&play->session, ROLE_HOST);
    /* A refusal of an offer is told once, as it happens. */
    const bool lasts = notice.code != NULL && strcmp(notice.code, "declined") != 0;
    return lasts ? notice.text : (struct message){0};
}

struct clock_face narrate_clock(const struct play *play, int seat)
{
    const struct game_clock *clock = &play_live(play)->clock;
    const int64_t reading_ms = game_clock_reading(clock, seat, timer_now_ms());
    const bool tenths = time_control_is_set(clock->control) && reading_ms < TENTHS_BELOW_MS;
    struct clock_face face;
    struct buffer out = buffer_over(face.text, sizeof face.text);
    game_clock_write(reading_ms, tenths, &out);
    return face;
}

void narrate_rules(const struct game *game, const struct language *language, struct buffer *out)
{
    buffer_printf(out, "%s\n", language_translate(language, game->title));
    for (const char *const *paragraph = game->help; *paragraph != NULL; paragraph++) {
        buffer_printf(out, "\n%s\n", language_translate(language, *paragraph));
    }
}

const char *narrate_family(const struct game *game)
{
    static const char *const groups[][2] = {
        {"chess", PHRASE("Chess")}, {"draughts", PHRASE("Draughts")}, {"gomoku", PHRASE("Gomoku")}};
    for (int i = 0; i < COUNT_OF(groups); i++) {
        if (strcmp(groups[i][0], game->family) == 0) {
            return groups[i][1];
        }
    }
    return PHRASE("More");
}
