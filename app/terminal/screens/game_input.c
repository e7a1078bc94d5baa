/* What keys and the mouse do in a game. */
#include "terminal/commands/completion.h"
#include "terminal/commands/table.h"
#include "terminal/play/drilling.h"
#include "terminal/screens/game_screen.h"

enum { WHEEL_ROWS = 3 };

/* After an answer, Enter or a click leads on: to another try, or to the next puzzle. */
static bool leave_answer(struct game_screen *game)
{
    struct play *play = &game->play;
    struct fault fault;
    if (play->drilling == NULL || !(play->drilling->is_over || play->drilling->shows_refutation)) {
        return false;
    }
    game->notice.text[0] = '\0';
    if (play->drilling->is_over) {
        typed_command_run_line(play, span_of("next"));
    } else if (drilling_resume(play, &fault) != DMK_OK) {
        play_say(play, TONE_REFUSAL, fault.cause);
    }
    return true;
}

static void take_step(struct game_screen *game, int step)
{
    struct fault fault;
    if (leave_answer(game)) {
        return;
    }
    game->choice = NO_CHOICE;
    if (game->notice_tone == TONE_REFUSAL) {
        game->notice.text[0] = '\0';
    }
    if (entry_step(&game->play, step, &fault) != DMK_OK) {
        play_say(&game->play, TONE_REFUSAL, fault.cause);
    }
}

static void take_secondary_step(struct game_screen *game, int cell)
{
    const int secondary = entry_secondary_step(play_game(&game->play));
    game->play.entered.count = 0;
    if (secondary != NO_STEP) {
        take_step(game, secondary);
    }
    if (game->play.entered.count > 0) {
        take_step(game, cell);
    }
}

/* Past the last choice, the focus goes back to the board. */
static void focus_next_choice(struct game_screen *game, int direction)
{
    const int places = play_game(&game->play)->choice_count + 1;
    const struct next_steps next = entry_next(&game->play);
    do {
        game->choice = (game->choice + 1 + direction + places) % places - 1;
    } while (game->choice != NO_CHOICE && !entry_offers_choice(&next, game->choice));
}

static bool must_choose(const struct game_screen *game)
{
    const struct next_steps next = entry_next(&game->play);
    return next.choices != 0 && cell_set_count(&next.cells) == 0;
}

void game_screen_settle_focus(struct game_screen *game)
{
    const struct next_steps next = entry_next(&game->play);
    if (game->choice != NO_CHOICE && !entry_offers_choice(&next, game->choice)) {
        game->choice = NO_CHOICE;
    }
    if (game->choice == NO_CHOICE && must_choose(game)) {
        focus_next_choice(game, 1);
    }
}

static void move_cursor(struct game_screen *game, int down, int right)
{
    const struct setup *setup = &play_position(&game->play)->setup;
    const int shown = board_turned(setup, game->cursor, game->play.flipped);
    const int row = clamp_int(shown / setup->columns + down, 0, setup->rows - 1);
    const int column = clamp_int(shown % setup->columns + right, 0, setup->columns - 1);
    game->cursor = board_turned(setup, cell_at(setup, row, column), game->play.flipped);
    game->shows_cursor = true;
    game->choice = NO_CHOICE;
}

static void press_arrow(struct game_screen *game, int down, int right)
{
    if (!must_choose(game)) {
        move_cursor(game, down, right);
        return;
    }
    do {
        focus_next_choice(game, down + right);
    } while (game->choice == NO_CHOICE);
}

static void press_enter(struct game_screen *game)
{
    if (game->typed[0] != '\0') {
        typed_command_run_line(&game->play, span_of(game->typed));
        game->typed[0] = '\0';
    } else if (game->choice != NO_CHOICE) {
        take_step(game, FIRST_CHOICE + game->choice);
    } else if (game->shows_cursor) {
        take_step(game, game->cursor);
    } else if (!leave_answer(game)) {
        game->shows_cursor = true;
    }
}

static void add_typed(struct game_screen *game, const char *text)
{
    const size_t length = strlen(game->typed);
    struct buffer rest = buffer_over(game->typed + length, sizeof game->typed - length);
    buffer_add(&rest, text);
}

static void press_character(struct game_screen *game, int character)
{
    const bool at_start = game->typed[0] == '\0';
    if (at_start && character == ' ') {
        press_enter(game);
    } else if (at_start && character == '?') {
        typed_command_run_line(&game->play, span_of("help"));
    } else if (at_start && character == '!') {
        game->shows_cursor = true;
        take_secondary_step(game, game->cursor);
    } else {
        widget_edit_text(game->typed, sizeof game->typed,
                         (struct input){INPUT_CHARACTER, character});
    }
}

static void press_tab(struct game_screen *game)
{
    if (game->typed[0] == '\0') {
        focus_next_choice(game, 1);
        return;
    }
    const struct completion completion = completion_of(&game->play, span_of(game->typed));
    add_typed(game, completion_rest(&completion));
    if (completion.count > 1) {
        play_say(&game->play, TONE_NOTE, MESSAGE("One of: {0}", as_text(completion.listed)));
    }
}

static void press_escape(struct game_screen *game, bool may_leave)
{
    struct play *play = &game->play;
    const bool is_in_progress =
        play->drilling == NULL && !live_is_over(play_live(play)) && play_live(play)->record.ply > 0;
    if (game->typed[0] != '\0' || play->entered.count > 0) {
        game->typed[0] = '\0';
        game->notice.text[0] = '\0';
        play->entered.count = 0;
    } else if (may_leave || (!play_is_unsaved(play) && !is_in_progress)) {
        play->leaving = LEAVING_FOR_MENU;
    } else {
        game->may_leave = true;
        play_say(play, TONE_REFUSAL,
                 play_is_unsaved(play)
                     ? MESSAGE("Type save to keep this game, or press Esc again to lose it")
                     : MESSAGE("Press Esc again to leave this game. You can come back to it."));
    }
}

static void use_mouse(struct game_screen *game, struct input input)
{
    const int spot = input.value;
    const bool on_board = spot != NO_SPOT && step_is_cell(spot);
    const int pressed = game->pressed;
    const struct route *entered = &game->play.entered;
    game->pressed = DMK_NO_CELL;
    if (input.kind == INPUT_RELEASE) {
        const bool holds_piece =
            entered->count > 0 && entered->steps[entered->count - 1] == pressed;
        if (on_board && holds_piece && spot != pressed) {
            take_step(game, spot);
        }
        return;
    }
    if (on_board) {
        game->cursor = spot;
        game->shows_cursor = false;
    }
    if (on_board && input.kind == INPUT_RIGHT_CLICK) {
        take_secondary_step(game, spot);
    } else if (spot != NO_SPOT && input.kind == INPUT_CLICK) {
        game->pressed = on_board ? spot : DMK_NO_CELL;
        take_step(game, spot);
    }
}

static void scroll(struct game_screen *game, int rows)
{
    if (game->board_scrolls) {
        move_cursor(game, rows, 0);
    } else {
        game->sheet_rows_back -= rows;
    }
}

static struct input as_key(struct input input)
{
    if (input.kind != INPUT_CLICK || input.value < SPOT_FUNCTION_KEYS) {
        return input;
    }
    const int number = input.value - SPOT_FUNCTION_KEYS;
    return (struct input){number == 0 ? INPUT_ESCAPE : INPUT_FUNCTION_KEY, number};
}

/* While the coach thinks, a line can be typed. All else may depend on its answer. */
bool game_screen_defers(const struct screen *screen, struct input input)
{
    const struct game_screen *game = (const struct game_screen *)screen;
    const bool is_text =
        input.kind == INPUT_BACKSPACE ||
        (input.kind == INPUT_CHARACTER &&
         (game->typed[0] != '\0' || is_letter(input.value) || is_digit(input.value)));
    return !is_text && play_awaits_coach(&game->play);
}

void game_screen_handle(struct screen *screen, struct input input)
{
    struct game_screen *game = (struct game_screen *)screen;
    const bool may_leave = game->may_leave;
    game->may_leave &= input.kind == INPUT_RELEASE;
    /* A warning outlasts the computer's moves, but not the person's next key. */
    if (game->notice_tone == TONE_WARNING && input.kind != INPUT_RELEASE) {
        game->notice_tone = TONE_REFUSAL;
    }
    input = as_key(input);
    switch (input.kind) {
    case INPUT_CHARACTER:
        press_character(game, input.value);
        break;
    case INPUT_FUNCTION_KEY:
        game_screen_press_button(game, input.value);
        break;
    case INPUT_UP:
    case INPUT_DOWN:
        press_arrow(game, input.kind == INPUT_DOWN ? 1 : -1, 0);
        break;
    case INPUT_LEFT:
    case INPUT_RIGHT:
        press_arrow(game, 0, input.kind == INPUT_RIGHT ? 1 : -1);
        break;
    case INPUT_HOME:
    case INPUT_END:
        move_cursor(game, 0, input.kind == INPUT_END ? MAX_COLUMNS : -MAX_COLUMNS);
        break;
    case INPUT_ENTER:
        press_enter(game);
        break;
    case INPUT_ESCAPE:
        press_escape(game, may_leave);
        break;
    case INPUT_TAB:
        press_tab(game);
        break;
    case INPUT_BACKSPACE:
        widget_edit_text(game->typed, sizeof game->typed, input);
        break;
    case INPUT_CLICK:
    case INPUT_RIGHT_CLICK:
    case INPUT_RELEASE:
        use_mouse(game, input);
        break;
    default:
        scroll(game, WHEEL_ROWS * widget_scroll_step(input, WHEEL_ROWS));
    }
    screen->done = game->play.leaving == LEAVING_FOR_MENU;
    screen->stack->quit = game->play.leaving == LEAVING_PROGRAM;
}
