/* Runs the built program on a pseudo-terminal, as a shell would, and reads its screen through a
 * terminal emulator. One runs at a time. Whatever waits fails the test, with a picture of the
 * screen, if it waits in vain. */
#pragma once

#include "support/program.h"

#define KEYS_UP "\033OA"
#define KEYS_DOWN "\033OB"
#define KEYS_RIGHT "\033OC"
#define KEYS_LEFT "\033OD"
#define KEYS_END "\033OF"
#define KEYS_PAGE_UP "\033[5~"
#define KEYS_F1 "\033OP"
#define KEYS_F2 "\033OQ"
#define KEYS_F3 "\033OR"
#define KEYS_F4 "\033OS"
#define KEYS_F6 "\033[17~"
#define KEYS_F7 "\033[18~"

struct pty_options {
    int columns;         /* 80 if 0 */
    int rows;            /* 24 if 0 */
    const char *term;    /* "xterm-256color" if NULL */
    const char *setting; /* one more for its environment, as "NO_COLOR=1"; or NULL */
};

void pty_start(struct pty_options options, const char *const *arguments);

#define PTY_DAMOKU_WITH(options, ...)                                                              \
    pty_start(options, (const char *const[]){PROGRAM_PATH, __VA_ARGS__, NULL})
#define PTY_DAMOKU(...) PTY_DAMOKU_WITH((struct pty_options){0}, __VA_ARGS__)

/* Ends the program if it still runs. It suits cmocka as a teardown. */
int pty_stop(void **state);

struct place {
    int x;
    int y;
};

enum pty_button { LEFT_BUTTON = 0, RIGHT_BUTTON = 2 };

void pty_send(const char *bytes);
void pty_drag(enum pty_button button, struct place from, struct place to);
void pty_resize(int columns, int rows);
void pty_signal(int number);

/* Closes the terminal under the program, which gets no signal of it. */
void pty_hang_up(void);

static inline void pty_click(enum pty_button button, struct place place)
{
    pty_drag(button, place, place);
}

/* Waits until the text is on one row of the screen, and says where it starts. */
struct place pty_await(const char *text);
void pty_await_gone(const char *text);

/* Waits for the program to end or stop. Gives its exit status, or 128 plus the signal. */
int pty_await_status(void);

/* The rows of the screen, each ended by a newline. It lasts until the next call of any kind. */
const char *pty_screen(void);

/* All that the program has written, as far as a wait has seen it. */
const char *pty_output(void);

/* Whether the modes, the main screen, the cursor and the mouse are as the program found them. */
bool pty_is_restored(void);
