#include "protocols/io/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The pipes, by the descriptor that the supervisor's end of each becomes. */
enum { INPUT, OUTPUT, ERRORS, LIFELINE, FATE, START_ERROR, PIPE_COUNT };
enum { READ_END, WRITE_END };

/* All up to `become_supervisor` runs after a fork in a program with threads. It may call only what
 * a signal handler may. */

static int far_end(int pipe_index)
{
    return pipe_index == INPUT || pipe_index == LIFELINE ? READ_END : WRITE_END;
}

static _Noreturn void exit_telling(int descriptor, int number)
{
    _exit(write(descriptor, &number, sizeof number) < 0);
}

static _Noreturn void give_up(int descriptor)
{
    exit_telling(descriptor, errno);
}

/* A supervisor never calls exec, so it must itself let go of every other child's pipes. */
static void keep_own_descriptors(int pipes[PIPE_COUNT][2])
{
    int moved[PIPE_COUNT];
    for (int i = 0; i < PIPE_COUNT; i++) {
        moved[i] = fcntl(pipes[i][far_end(i)], F_DUPFD, PIPE_COUNT);
        if (moved[i] < 0) {
            give_up(pipes[START_ERROR][WRITE_END]);
        }
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        dup2(moved[i], i);
    }
    closefrom(PIPE_COUNT);
}

static _Noreturn void become_child(char *const *words)
{
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    close(LIFELINE);
    close(FATE);
    fcntl(START_ERROR, F_SETFD, FD_CLOEXEC);
    signal(SIGPIPE, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execvp(words[0], words);
    give_up(START_ERROR);
}

/* Reaps orphans, but leaves the child, so that its number cannot go to another process. */
static bool has_exited(pid_t child)
{
    for (;;) {
        siginfo_t exited = {0};
        if (waitid(P_ALL, 0, &exited, WEXITED | WNOHANG | WNOWAIT) != 0 || exited.si_pid == child) {
            return true;
        }
        if (exited.si_pid == 0) {
            return false;
        }
        waitpid(exited.si_pid, NULL, 0);
    }
}

static void wake_up(int signal_number)
{
    (void)signal_number;
}

static void wait_for_either_end(pid_t child)
{
    sigset_t all_but_exits;
    sigfillset(&all_but_exits);
    sigdelset(&all_but_exits, SIGCHLD);
    while (!has_exited(child)) {
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE, &lifeline);
        if (pselect(LIFELINE + 1, &lifeline, NULL, NULL, NULL, &all_but_exits) > 0) {
            return;
        }
    }
}

/* Those that left the child's process group pass to the supervisor as their parents die, and Linux
 * lists them. Returns whether it killed any. */
static bool kill_orphans(void)
{
    char list[4096];
    const int file = open("/proc/thread-self/children", O_RDONLY);
    if (file < 0) {
        return false;
    }
    const ssize_t length = read(file, list, sizeof list);
    close(file);
    bool killed = false;
    pid_t orphan = 0;
    for (ssize_t i = 0; i < length; i++) {
        if (is_digit(list[i])) {
            orphan = orphan * 10 + (list[i] - '0');
        } else if (orphan > 0) {
            killed |= kill(orphan, SIGKILL) == 0;
            orphan = 0;
        }
    }
    return killed;
}

static _Noreturn void become_supervisor(int pipes[PIPE_COUNT][2], char *const *words)
{
    /* In a session of its own, it survives whatever is sent to this program's process group. */
    setsid();
#ifdef __linux__
    prctl(PR_SET_NAME, "supervisor");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);
    keep_own_descriptors(pipes);
    const pid_t child = fork();
    if (child < 0) {
        give_up(START_ERROR);
    }
    if (child == 0) {
        become_child(words);
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        if (i != LIFELINE && i != FATE) {
            close(i);
        }
    }
    wait_for_either_end(child);

    int status = 0;
    kill(child, SIGKILL);
    kill(-child, SIGKILL);
    waitpid(child, &status, 0);
    while (kill_orphans()) {
        wait(NULL);
    }
    exit_telling(FATE, status);
}

static void close_pipes(int pipes[PIPE_COUNT][2], int count)
{
    for (int i = 0; i < count; i++) {
        close(pipes[i][READ_END]);
        close(pipes[i][WRITE_END]);
    }
}

/* These two return 0 or a value of errno. */
static int open_pipes(int pipes[PIPE_COUNT][2])
{
    for (int i = 0; i < PIPE_COUNT; i++) {
        if (pipe(pipes[i]) != 0) {
            const int error = errno;
            close_pipes(pipes, i);
            return error;
        }
        fcntl(pipes[i][READ_END], F_SETFD, FD_CLOEXEC);
        fcntl(pipes[i][WRITE_END], F_SETFD, FD_CLOEXEC);
    }
    fcntl(pipes[INPUT][WRITE_END], F_SETFL, O_NONBLOCK);
    return 0;
}

static int fork_supervisor(pid_t *supervisor, int pipes[PIPE_COUNT][2], char *const *words)
{
    /* The supervisor starts and stays deaf to signals, whose handlers are not meant for it. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    *supervisor = fork();
    if (*supervisor == 0) {
        become_supervisor(pipes, words);
    }
    const int error = *supervisor < 0 ? errno : 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error != 0) {
        close_pipes(pipes, PIPE_COUNT);
    }
    return error;
}

/* Leaves the number as it is if the pipe closes with nothing in it. */
static void read_number(int descriptor, int *number)
{
    while (read(descriptor, number, sizeof *number) < 0 && errno == EINTR) {
    }
}

static dmk_status refuse_start(const char *program, int error, struct fault *fault)
{
    return FAIL(fault, DMK_SYSTEM, "cannot run {0}: {1}", as_text(program), as_system_error(error));
}

dmk_status process_start(struct process *process, char *const *words, struct fault *fault)
{
    int pipes[PIPE_COUNT][2] = {0};
    pid_t supervisor = 0;
    int error = open_pipes(pipes);
    if (error != 0 || (error = fork_supervisor(&supervisor, pipes, words)) != 0) {
        return refuse_start(words[0], error, fault);
    }
    for (int i = OUTPUT; i < PIPE_COUNT; i++) {
        close(pipes[i][far_end(i)]);
    }
    *process = (struct process){.supervisor = supervisor,
                                .lifeline = pipes[LIFELINE][WRITE_END],
                                .input = pipes[INPUT][WRITE_END],
                                .input_anchor = pipes[INPUT][READ_END],
                                .output = pipes[OUTPUT][READ_END],
                                .errors = pipes[ERRORS][READ_END],
                                .fate = pipes[FATE][READ_END]};

    /* A successful exec closes this pipe with nothing in it. */
    read_number(pipes[START_ERROR][READ_END], &error);
    close(pipes[START_ERROR][READ_END]);
    if (error != 0) {
        process_end(process, 0);
        return refuse_start(words[0], error, fault);
    }
    return DMK_OK;
}

void process_close_input(struct process *process)
{
    if (process->input >= 0) {
        close(process->input);
        process->input = -1;
    }
}

struct process_fate process_end(struct process *process, int grace_ms)
{
    struct pollfd fate = {.fd = process->fate, .events = POLLIN};
    const bool ended_by_itself = poll(&fate, 1, grace_ms) > 0;
    close(process->lifeline);

    /* The supervisor's own status stands in for the child's if it was killed before it could tell.
     */
    int status = 0;
    while (waitpid(process->supervisor, &status, 0) < 0 && errno == EINTR) {
    }
    read_number(process->fate, &status);
    process_close_input(process);
    close(process->input_anchor);
    close(process->output);
    close(process->errors);
    close(process->fate);

    if (WIFEXITED(status)) {
        return (struct process_fate){PROCESS_EXITED, WEXITSTATUS(status)};
    }
    const bool was_us = !ended_by_itself && WTERMSIG(status) == SIGKILL;
    return (struct process_fate){was_us ? PROCESS_KILLED_BY_US : PROCESS_CRASHED, WTERMSIG(status)};
}
