/* Child processes that cannot outlive this program.
 *
 * Each runs under a supervisor: a small process that holds one end of a pipe from this one. When
 * that pipe closes, as it does even after SIGKILL, the supervisor kills the child and all that it
 * started. It does the same when the child exits. */
#pragma once

#include <sys/types.h>

#include "base/fault.h"

struct process {
    pid_t supervisor;
    int lifeline;
    int input;        /* the child's standard input; writing to it never blocks */
    int input_anchor; /* that pipe's other end, held so that a write never raises SIGPIPE */
    int output;
    int errors;
    int fate; /* the supervisor writes the child's wait status here, once nothing runs any more */
};

struct process_fate {
    enum { PROCESS_EXITED, PROCESS_CRASHED, PROCESS_KILLED_BY_US } how;
    int number; /* the exit status, or the signal */
};

/* `words` are a program, which is sought on the PATH, its arguments and NULL. */
MUST_CHECK dmk_status process_start(struct process *process, char *const *words,
                                    struct fault *fault);

void process_close_input(struct process *process);

/* Gives the child `grace_ms` to end by itself. Then it kills whatever still runs, and waits until
 * that is gone. */
struct process_fate process_end(struct process *process, int grace_ms);
