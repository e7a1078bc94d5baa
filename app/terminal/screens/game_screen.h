/* The screen of a game: game_screen.c ties it to the play, game_input.c takes keys and clicks,
 * game_drawing.c lays it out, and game_panel.c draws what stands beside the board. */
#pragma once

#include "terminal/draw/board.h"
#include "terminal/draw/widgets.h"
#include "terminal/play/entry.h"
#include "terminal/screens/screen.h"

enum { NO_CHOICE = -1, MAX_BUTTONS = 16 };

/* A spot below this is a step, and one from here is a function key's number added to it. */
enum { SPOT_FUNCTION_KEYS = FIRST_CHOICE + 32 };

struct game_screen {
    struct screen screen;
    struct play play;

    int cursor;
    bool shows_cursor; /* not until the arrow keys are used */
    int first_row;     /* of a board that scrolls */
    int first_column;
    int choice;     /* the one in focus, or NO_CHOICE */
    int pressed;    /* the cell on which the mouse went down, or DMK_NO_CELL */
    bool had_hint;  /* at the last tick */
    bool may_leave; /* Esc has been pressed once */

    bool board_scrolls;
    int sheet_rows_back; /* how far the list of moves is scrolled from its end */
    bool was_launched;   /* by the command line, so a failure ends the program */

    char typed[512];
    struct words notice;
    enum tone notice_tone;
};

void game_screen_draw(struct screen *screen, struct canvas *canvas);

void game_screen_handle(struct screen *screen, struct input input);
bool game_screen_defers(const struct screen *screen, struct input input);

/* Keeps the focus on a choice that is on offer, and on one if a choice must be made. */
void game_screen_settle_focus(struct game_screen *game);

void game_screen_press_button(struct game_screen *game, int number);

/* The function keys that are of use now. Returns how many. */
int game_screen_buttons(const struct game_screen *game, struct key_hint hints[MAX_BUTTONS]);

/* Beside the board, and in a few rows under it. */
void panel_draw_tall(struct game_screen *game, const struct view *view, struct canvas *canvas,
                     struct area area);
void panel_draw_wide(const struct game_screen *game, const struct view *view, struct canvas *canvas,
                     struct area area);
