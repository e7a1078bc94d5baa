#include "terminal/narration.h"

#include "base/timer.h"
#include "record/players.h"
#include "store/played/next_level.h"

struct message narrate_move(const struct position *position, struct move move)
{
    const struct message words = position_describe_move(position, move);
    const struct move_text text = position_move_text(position, move, NOTATION_STANDARD);
    return MESSAGE("{0} ({1})", as_message(&words), as_moves(text.text));
}

struct message narrate_last_move(const struct play *play)
{
    const struct record *record = &play->live.record;
    if (record->ply == 0) {
        return MESSAGE("No move has been played");
    }
    const struct position *before = &record->positions[record->ply - 1];
    const struct move last = record_move(record, record->ply - 1);
    /* Beside a board that is always in sight, the list of moves has the notation. */
    const struct message move = play->listener.show_board == NULL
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
    if (live_is_over(&play->live)) {
        return outcome_describe(play_game(play), live_outcome(&play->live));
    }
    if (play_game(play)->seats == 1) {
        return MESSAGE("Your move");
    }
    return position_acting_colour(play_position(play)) == DMK_WHITE ? MESSAGE("White to move")
                                                                    : MESSAGE("Black to move");
}

struct message narrate_draw(const struct play *play)
{
    const struct live_game *live = &play->live;
    const struct outcome outcome = live_outcome(live);
    if (outcome.ending == NULL && outcome.claim != NULL) {
        return MESSAGE("You may claim a draw ({0}): type draw", as_phrase(outcome.claim->reason));
    }
    if (outcome.ending != NULL || live->draw_offer == NO_SEAT) {
        return (struct message){0};
    }
    if (live_computer_seat(&play->live) != NO_SEAT) {
        return MESSAGE("You offer a draw");
    }
    return play_seat_colour(play, live->draw_offer) == DMK_WHITE
               ? MESSAGE("White offers a draw: type accept or decline")
               : MESSAGE("Black offers a draw: type accept or decline");
}

struct clock_face narrate_clock(const struct play *play, int seat)
{
    const struct game_clock *clock = &play->live.clock;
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

static void tell_sides(const struct play *play)
{
    const int computer = live_computer_seat(&play->live);
    if (computer == NO_SEAT) {
        return;
    }
    const struct message opponent = players_shown_name(play->live.seats[computer].name);
    const struct argument name = as_message(&opponent);
    play_say(play, TONE_STATE,
             play_seat_colour(play, computer) == DMK_BLACK
                 ? MESSAGE("You play White against {0}", name)
                 : MESSAGE("You play Black against {0}", name));
}

static void tell_position(const struct play *play, enum change_kind kind)
{
    if (play->listener.show_board != NULL && (kind == CHANGE_START || play->repeats_board)) {
        play->listener.show_board(play->listener.context);
    }
    if (live_is_over(&play->live)) {
        return;
    }
    if (kind != CHANGE_MOVE) {
        play_say(play, TONE_STATE, narrate_turn(play));
    }
    if (!live_computer_is_to_act(&play->live)) {
        struct view view;
        view_of_position(&view, play_position(play));
        play_say(play, TONE_STATE, view.prompt);
        play_say(play, TONE_STATE, narrate_draw(play));
    }
}

static void tell_move(const struct play *play)
{
    const struct record *record = &play->live.record;
    play_say(play, TONE_MOVE, narrate_last_move(play));
    if (position_turn(&record->positions[record->ply - 1]).swapped !=
        live_turn(&play->live).swapped) {
        tell_sides(play);
    }
}

static void tell_step_through_moves(const struct play *play, enum change_kind kind)
{
    const struct message last = narrate_last_move(play);
    if (play->live.record.ply == 0) {
        play_say(play, TONE_MOVE, MESSAGE("Back at the start"));
    } else {
        play_say(play, TONE_MOVE,
                 kind == CHANGE_UNDO ? MESSAGE("Back to the position after {0}", as_message(&last))
                                     : MESSAGE("On to the position after {0}", as_message(&last)));
    }
    const struct record *record = &play->live.record;
    const char *comment = tree_comment(&record->tree, record_node(record), COMMENT_AFTER);
    if (comment[0] != '\0') {
        play_say(play, TONE_NOTE, MESSAGE("Comment: {0}", as_text(comment)));
    }
}

/* The game is over and saved. Without a library there is simply no advice. */
static void tell_next_level(const struct play *play)
{
    struct next_level next;
    if (play->keeper->store == NULL || play->is_unsaved ||
        store_next_level(play->keeper->store, play->sitting.id, &next, NULL) != DMK_OK ||
        next.played == 0) {
        return;
    }
    const struct message advice = next_level_describe(next);
    play_say(play, TONE_ADVICE,
             next.suggested == next.played ? advice
                                           : MESSAGE("{0}: type rematch {1}", as_message(&advice),
                                                     as_number(next.suggested)));
}

void narrate_change(const struct play *play, struct change change)
{
    switch (change.kind) {
    case CHANGE_START:
        play_say(play, TONE_MOVE,
                 MESSAGE("{0}: type a move, or help", as_phrase(play_game(play)->title)));
        if (play->live.record.ply > 0) {
            const struct message last = narrate_last_move(play);
            play_say(play, TONE_STATE, MESSAGE("The last move was {0}", as_message(&last)));
        }
        tell_position(play, change.kind);
        break;
    case CHANGE_NAME:
        tell_sides(play);
        return;
    case CHANGE_MOVE:
        tell_move(play);
        tell_position(play, change.kind);
        break;
    case CHANGE_UNDO:
    case CHANGE_REDO:
        tell_step_through_moves(play, change.kind);
        tell_position(play, change.kind);
        break;
    case CHANGE_SEEK_DRAW:
        play_say(play, TONE_STATE, narrate_draw(play));
        break;
    case CHANGE_DECLINE_DRAW:
        play_say(play, TONE_NOTE, MESSAGE("The offer of a draw is declined"));
        break;
    case CHANGE_END:
    case CHANGE_FLAG:
        break;
    }
    if (live_is_over(&play->live)) {
        play_say(play, TONE_STATE, narrate_turn(play));
        tell_next_level(play);
    }
}
