#include "terminal/events.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "host/thread_host.h"

static const int handled[] = {SIGINT,  SIGTERM, SIGHUP, SIGTSTP, SIGWINCH, SIGQUIT,
                              SIGSEGV, SIGBUS,  SIGFPE, SIGILL,  SIGABRT,  SIGXFSZ};

static struct sigaction earlier_actions[COUNT_OF(handled)];
static struct host *jobs_host;
static int wake_pipe[2] = {-1, -1};
static atomic_int quit_signal;
static atomic_bool resized;
static atomic_bool suspended;

static bool at_terminal;
static bool terminal_is_gone;
static struct termios first_modes;
static char rescue[256];

static void write_unchecked(int descriptor, const char *text)
{
    const ssize_t written = write(descriptor, text, strlen(text));
    (void)written;
}

static void wake(void)
{
    /* If the pipe is full, the wait ends anyway. */
    write_unchecked(wake_pipe[1], "!");
}

static void give_signals_back(void)
{
    for (int i = 0; i < COUNT_OF(handled); i++) {
        sigaction(handled[i], &earlier_actions[i], NULL);
    }
}

static void rescue_and_die(int number)
{
    if (at_terminal) {
        write_unchecked(STDOUT_FILENO, rescue);
        tcsetattr(STDIN_FILENO, TCSANOW, &first_modes);
    }
    give_signals_back();
    raise(number);
}

static bool asks_to_quit(int number)
{
    return number == SIGINT || number == SIGTERM || number == SIGHUP;
}

static void on_signal(int number)
{
    const int saved_errno = errno;
    /* A second Ctrl-C does not wait for an engine that will not stop. */
    const bool insists = number == SIGINT && quit_signal == SIGINT;
    if (number == SIGWINCH) {
        resized = true;
    } else if (number == SIGTSTP) {
        suspended = true;
    } else if (!insists && asks_to_quit(number)) {
        quit_signal = number;
    } else if (number != SIGXFSZ) { /* for that, the write fails, and the game goes on */
        rescue_and_die(number);
    }
    wake();
    errno = saved_errno;
}

/* So that the handler can run even after the stack has overflowed. */
static void provide_signal_stack(void)
{
    static char bytes[64 * 1024];
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE)) {
        sigaltstack(&(stack_t){.ss_sp = bytes, .ss_size = sizeof bytes}, NULL);
    }
}

dmk_status events_open(struct host *host, struct fault *fault)
{
    jobs_host = host;
    if (pipe(wake_pipe) != 0) {
        return FAIL(fault, DMK_SYSTEM, "cannot wait for events: {0}", as_system_error(errno));
    }
    for (int end = 0; end < COUNT_OF(wake_pipe); end++) {
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    at_terminal = tcgetattr(STDIN_FILENO, &first_modes) == 0;
    provide_signal_stack();

    struct sigaction action = {.sa_handler = on_signal};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT_OF(handled); i++) {
        /* A write to a pipe that nobody reads must not outlast a request to quit. */
        action.sa_flags = SA_ONSTACK | (asks_to_quit(handled[i]) ? 0 : SA_RESTART);
        sigaction(handled[i], NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN) {
            sigaction(handled[i], &action, NULL);
        }
    }
    return DMK_OK;
}

void events_close(void)
{
    give_signals_back();
    close(wake_pipe[0]);
    close(wake_pipe[1]);
    if (quit_signal != 0) {
        fflush(stdout);
        raise(quit_signal);
    }
}

/* A terminal that has hung up is always ready, and never has anything to read. */
static bool has_hung_up(short poll_events)
{
    int waiting = 0;
    return (poll_events & (POLLHUP | POLLERR | POLLNVAL)) ||
           ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0;
}

struct events events_wait(bool watch_input, int timeout_ms)
{
    struct pollfd watched[] = {{.fd = wake_pipe[0], .events = POLLIN},
                               {.fd = watch_input ? STDIN_FILENO : -1, .events = POLLIN},
                               {.fd = thread_host_descriptor(jobs_host), .events = POLLIN}};
    if (quit_signal == 0 && !terminal_is_gone) {
        poll(watched, COUNT_OF(watched), timeout_ms);
    }
    char wakes[64];
    while (watched[0].revents != 0 && read(wake_pipe[0], wakes, sizeof wakes) > 0) {
    }
    thread_host_collect(jobs_host);
    const bool input = watched[1].revents != 0;
    terminal_is_gone |= input && at_terminal && has_hung_up(watched[1].revents);
    return (struct events){.input = input,
                           .resize = atomic_exchange(&resized, false),
                           .suspend = atomic_exchange(&suspended, false),
                           .quit = quit_signal != 0 || terminal_is_gone};
}

void events_suspend(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

void events_set_rescue(const char *sequence)
{
    snprintf(rescue, sizeof rescue, "%s", sequence);
}
