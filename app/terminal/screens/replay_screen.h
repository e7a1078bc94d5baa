/* The screen that replays a stored game: replay_screen.c takes the keys, and replay_drawing.c lays
 * it out. */
#pragma once

#include "terminal/screens/replay_path.h"
#include "terminal/screens/screen.h"

/* From REPLAY_BRANCHES on, each branch has a spot. */
enum replay_spot {
    REPLAY_LEAVE = MAX_CELLS,
    REPLAY_BACK,
    REPLAY_ON,
    REPLAY_START,
    REPLAY_END,
    REPLAY_PLAY_ON,
    REPLAY_RESUME,
    REPLAY_FLIP,
    REPLAY_NOTES,
    REPLAY_REVIEW,
    REPLAY_BRANCHES
};

struct replay_screen {
    struct screen screen;
    struct game_list_item game;
    struct replay_path path;
    int branch; /* the one in focus */
    bool flipped;
};

void replay_screen_draw(struct screen *screen, struct canvas *canvas);

/* Adds the comments on the move that led to the present position, a line each. */
void replay_screen_add_comments(const struct replay_screen *replay, struct buffer *out);
