#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

#include "base/timer.h"
#include "base/utf8.h"
#include "base/wrap.h"
#include "support/testing.h"

enum { PATIENCE_MS = 30000, QUIET_MS = 15, SIGNAL_STATUS = 128 };

static struct {
    VTerm *emulator; /* NULL while nothing runs */
    int master;
    int slave;   /* kept open, to read the modes after the program has gone */
    int reports; /* from the shell: the program's id, then each status */
    pid_t shell;
    pid_t program;
    bool has_ended;
    struct termios first_modes;
    bool on_other_screen;
    bool cursor_hidden;
    bool mouse_on;
    struct buffer output;
    struct buffer screen;
} pty;

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    (void)context;
    if (property == VTERM_PROP_ALTSCREEN) {
        pty.on_other_screen = value->boolean;
    } else if (property == VTERM_PROP_CURSORVISIBLE) {
        pty.cursor_hidden = !value->boolean;
    } else if (property == VTERM_PROP_MOUSE) {
        pty.mouse_on = value->number != VTERM_PROP_MOUSE_NONE;
    }
    return 1;
}

static _Noreturn void become_program(struct pty_options options, const char *const *arguments)
{
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(pty.slave, getpid());
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        dup2(pty.slave, descriptor);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    unsetenv("NO_COLOR");
    setenv("TERM", options.term != NULL ? options.term : "xterm-256color", 1);
    if (options.setting != NULL) {
        putenv((char *)options.setting);
    }
    execv(arguments[0], (char *const *)arguments);
    _exit(EXIT_FAILURE);
}

static void report(int descriptor, int number)
{
    if (write(descriptor, &number, sizeof number) != sizeof number) {
        _exit(EXIT_FAILURE);
    }
}

/* Ctrl-Z stops a program only if it has a parent on the same terminal. */
static _Noreturn void become_shell(struct pty_options options, const char *const *arguments,
                                   int reports)
{
    close(pty.master);
    setsid();
    ioctl(pty.slave, TIOCSCTTY, 0);
    signal(SIGHUP, SIG_IGN);
    const pid_t program = fork();
    if (program == 0) {
        become_program(options, arguments);
    }
    report(reports, program);
    for (int status; program > 0 && waitpid(program, &status, WUNTRACED) == program;) {
        report(reports, status);
    }
    _exit(EXIT_SUCCESS);
}

void pty_resize(int columns, int rows)
{
    vterm_set_size(pty.emulator, rows, columns);
    const struct winsize window = {.ws_row = rows, .ws_col = columns};
    assert_int_equal(ioctl(pty.master, TIOCSWINSZ, &window), 0);
}

static void open_terminal(int columns, int rows)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    pty.master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty.master >= 0 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0);
    pty.slave = open(ptsname(pty.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(pty.slave, &pty.first_modes), 0);

    pty.emulator = vterm_new(rows, columns);
    vterm_set_utf8(pty.emulator, 1);
    VTermScreen *screen = vterm_obtain_screen(pty.emulator);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, NULL);
    vterm_screen_reset(screen, 1);
    pty_resize(columns, rows);
}

void pty_start(struct pty_options options, const char *const *arguments)
{
    pty_stop(NULL);
    scratch_folder();
    open_terminal(options.columns > 0 ? options.columns : 80, options.rows > 0 ? options.rows : 24);
    int reports[2];
    assert_int_equal(pipe(reports), 0);
    pty.shell = fork();
    if (pty.shell == 0) {
        become_shell(options, arguments, reports[1]);
    }
    close(reports[1]);
    pty.reports = reports[0];
    assert_int_equal(read(pty.reports, &pty.program, sizeof pty.program), sizeof pty.program);
    assert_true(pty.program > 0);
}

int pty_stop(void **state)
{
    (void)state;
    if (pty.emulator == NULL) {
        return 0;
    }
    if (pty.program > 0 && !pty.has_ended) {
        kill(pty.program, SIGKILL);
    }
    if (pty.shell > 0) {
        waitpid(pty.shell, NULL, 0);
        close(pty.reports);
    }
    pty_hang_up();
    close(pty.slave);
    vterm_free(pty.emulator);
    buffer_free(&pty.output);
    buffer_free(&pty.screen);
    memset(&pty, 0, sizeof pty);
    return 0;
}

void pty_send(const char *bytes)
{
    assert_int_equal(write(pty.master, bytes, strlen(bytes)), strlen(bytes));
}

void pty_drag(enum pty_button button, struct place from, struct place to)
{
    char sequence[64];
    snprintf(sequence, sizeof sequence, "\033[<%d;%d;%dM\033[<%d;%d;%dm", button, from.x + 1,
             from.y + 1, button, to.x + 1, to.y + 1);
    pty_send(sequence);
}

void pty_signal(int number)
{
    assert_int_equal(kill(pty.program, number), 0);
}

void pty_hang_up(void)
{
    if (pty.master >= 0) {
        close(pty.master);
    }
    pty.master = -1;
}

static bool is_readable(int descriptor, int timeout_ms)
{
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, timeout_ms) > 0;
}

/* Feeds the emulator until the program falls quiet. */
static void take_output(int quiet_ms)
{
    char chunk[1 << 16];
    for (ssize_t length; is_readable(pty.master, quiet_ms) &&
                         (length = read(pty.master, chunk, sizeof chunk)) > 0;) {
        buffer_add_bytes(&pty.output, chunk, (size_t)length);
        vterm_input_write(pty.emulator, chunk, (size_t)length);
    }
}

const char *pty_screen(void)
{
    VTermPos size;
    vterm_get_size(pty.emulator, &size.row, &size.col);
    buffer_clear(&pty.screen);
    for (VTermPos at = {0}; at.row < size.row; at.row++) {
        VTermScreenCell cell;
        for (at.col = 0; at.col < size.col; at.col += max_int(cell.width, 1)) {
            vterm_screen_get_cell(vterm_obtain_screen(pty.emulator), at, &cell);
            utf8_add(&pty.screen, cell.chars[0] != 0 ? (int32_t)cell.chars[0] : ' ');
        }
        buffer_add_char(&pty.screen, '\n');
    }
    return buffer_text(&pty.screen);
}

const char *pty_output(void)
{
    return buffer_text(&pty.output);
}

static void await(const char *text, bool wanted)
{
    const int64_t deadline_ms = timer_now_ms() + PATIENCE_MS;
    do {
        take_output(QUIET_MS);
        if (timer_now_ms() > deadline_ms) {
            fail_because("\"%s\" is %s this screen:\n%s", text, wanted ? "not on" : "still on",
                         pty_screen());
        }
    } while ((strstr(pty_screen(), text) != NULL) != wanted);
}

struct place pty_await(const char *text)
{
    await(text, true);
    struct span before = span_of(pty_screen());
    before.length = span_find(before, text);
    struct place place = {0};
    for (; span_find(before, "\n") < before.length; place.y++) {
        span_take_until(&before, '\n');
    }
    place.x = text_columns(before);
    return place;
}

void pty_await_gone(const char *text)
{
    await(text, false);
}

int pty_await_status(void)
{
    const int64_t deadline_ms = timer_now_ms() + PATIENCE_MS;
    while (!is_readable(pty.reports, 0)) {
        take_output(1);
        if (timer_now_ms() > deadline_ms) {
            fail_because("the program still runs, with this screen:\n%s", pty_screen());
        }
    }
    int status = 0;
    assert_int_equal(read(pty.reports, &status, sizeof status), sizeof status);
    take_output(QUIET_MS);
    if (WIFSTOPPED(status)) {
        return SIGNAL_STATUS + WSTOPSIG(status);
    }
    pty.has_ended = true;
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status);
}

bool pty_is_restored(void)
{
    struct termios modes;
    assert_int_equal(tcgetattr(pty.slave, &modes), 0);
    return modes.c_lflag == pty.first_modes.c_lflag && modes.c_iflag == pty.first_modes.c_iflag &&
           modes.c_oflag == pty.first_modes.c_oflag && !pty.on_other_screen && !pty.cursor_hidden &&
           !pty.mouse_on;
}
