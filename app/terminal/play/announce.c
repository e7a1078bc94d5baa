#include "terminal/play/announce.h"

#include "record/players.h"
#include "store/played/next_level.h"
#include "terminal/play/narration.h"

/* Once in a game, as soon as the computer has a name, and again after the person swaps. */
static void tell_sides(struct play *play)
{
    const int computer = live_computer_seat(play_live(play));
    if (play->has_told_sides || computer == NO_SEAT ||
        play_live(play)->seats[computer].name[0] == '\0') {
        return;
    }
    play->has_told_sides = true;
    const struct message opponent = players_shown_name(play_live(play)->seats[computer].name);
    const struct argument name = as_message(&opponent);
    play_say(play, TONE_STATE,
             play_seat_colour(play, computer) == DMK_BLACK
                 ? MESSAGE("You play White against {0}", name)
                 : MESSAGE("You play Black against {0}", name));
}

static void tell_board(const struct play *play, bool is_wanted)
{
    if (play->output.show_board != NULL && is_wanted) {
        play->output.show_board(play->output.context);
    }
}

static void tell_position(struct play *play, bool says_turn)
{
    const struct live_game *live = play_live(play);
    if (live_is_over(live)) {
        return;
    }
    if (says_turn) {
        play_say(play, TONE_STATE, narrate_turn(play));
    }
    tell_sides(play);
    if (!live_computer_is_to_act(live)) {
        struct view view;
        view_of_position(&view, play_position(play));
        play_say(play, TONE_STATE, narrate_notice(play));
        play_say(play, TONE_STATE, view.prompt);
    }
    if (!live_computer_is_to_act(live) || live_outcome(live).claim == NULL) {
        play_say(play, TONE_STATE, narrate_draw(play));
    }
}

static void tell_move(struct play *play)
{
    const struct live_game *live = play_live(play);
    const struct turn before = position_turn(&live->record.positions[live->record.ply - 1]);
    play_say(play, TONE_MOVE, narrate_last_move(play));
    /* The computer's swap has a notice of its own. */
    if (before.swapped != live_turn(live).swapped && before.seat != live_computer_seat(live)) {
        play->has_told_sides = false;
    }
}

static void tell_step_through_moves(const struct play *play, enum game_event event)
{
    const struct message last = narrate_last_move(play);
    if (play_live(play)->record.ply == 0) {
        play_say(play, TONE_MOVE, MESSAGE("Back at the start"));
    } else {
        play_say(play, TONE_MOVE,
                 event == GAME_UNDONE ? MESSAGE("Back to the position after {0}", as_message(&last))
                                      : MESSAGE("On to the position after {0}", as_message(&last)));
    }
    const struct record *record = &play_live(play)->record;
    const char *comment = tree_comment(&record->tree, record_node(record), COMMENT_AFTER);
    if (comment[0] != '\0') {
        play_say(play, TONE_NOTE, MESSAGE("Comment: {0}", as_text(comment)));
    }
}

/* The game is over and saved. Without a library there is simply no advice. */
static void tell_next_level(const struct play *play)
{
    const int64_t id = play->session.game.id;
    struct store *store = NULL;
    struct next_level next;
    if (id == 0 || play_is_unsaved(play) || host_store(play->host, &store, NULL) != DMK_OK ||
        store_next_level(store, id, 0, &next, NULL) != DMK_OK || next.played == 0) {
        return;
    }
    const struct message advice = next_level_describe(next);
    play_say(play, TONE_ADVICE,
             next.suggested == next.played ? advice
                                           : MESSAGE("{0}: type rematch {1}", as_message(&advice),
                                                     as_number(next.suggested)));
}

static void tell_any_result(const struct play *play)
{
    if (live_is_over(play_live(play))) {
        play_say(play, TONE_STATE, narrate_turn(play));
        tell_next_level(play);
    }
}

static void tell_failure(const struct play *play)
{
    const struct live_game *live = play_live(play);
    play_say(play, TONE_WARNING,
             MESSAGE("{0} has failed: {1}. Type undo to start it again.",
                     as_text(live->seats[live_computer_seat(live)].name),
                     as_message(&play->session.computer.job.fault.cause)));
}

void announce_start(struct play *play)
{
    play_say(play, TONE_MOVE,
             MESSAGE("{0}: type a move, or help", as_phrase(play_game(play)->title)));
    if (play_live(play)->record.ply > 0) {
        const struct message last = narrate_last_move(play);
        play_say(play, TONE_STATE, MESSAGE("The last move was {0}", as_message(&last)));
    }
    tell_board(play, true);
    tell_position(play, true);
    tell_any_result(play);
}

void announce_event(struct play *play, enum game_event event)
{
    switch (event) {
    case GAME_MOVED:
    case GAME_UNDONE:
    case GAME_REDONE:
        if (event == GAME_MOVED) {
            tell_move(play);
        } else {
            tell_step_through_moves(play, event);
        }
        tell_board(play, play->repeats_board);
        tell_position(play, event != GAME_MOVED);
        tell_any_result(play);
        break;
    case GAME_RELOADED:
        announce_start(play);
        play_say(play, TONE_NOTE, MESSAGE("The game has gone on in another window"));
        break;
    case GAME_ENDED:
        tell_any_result(play);
        break;
    case GAME_OFFERED:
        play_say(play, TONE_STATE, narrate_draw(play));
        play_say(play, TONE_STATE, narrate_notice(play));
        break;
    case GAME_DECLINED:
        if (!move_exists(play->session.game.claiming)) {
            play_say(play, TONE_NOTE, MESSAGE("The offer of a draw is declined"));
        }
        break;
    case GAME_NAMED:
        tell_sides(play);
        break;
    case GAME_ENGINE_FAILED:
        tell_failure(play);
        break;
    default:
        break;
    }
}
