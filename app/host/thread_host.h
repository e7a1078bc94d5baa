/* The host of sessions in a native program: the system's clocks, a thread for each job, and a
 * connection to the library for the owner and for each job that asks.
 *
 * The thread that opens it is the owner. It waits for the descriptor, and then collects. */
#pragma once

#include "session/host.h"

struct thread_host_options {
    const char *library; /* a path, or NULL for the user's own; it is opened when first needed */
    player_kinds outside_players;
    int review_threads;
    int most_jobs[JOB_KINDS]; /* at once; 0 is no limit */
};

MUST_CHECK dmk_status thread_host_open(struct host **host, struct thread_host_options options,
                                       struct fault *fault);

/* No job may be running. NULL is allowed. */
void thread_host_close(struct host *host);

/* It can be read once a job has something to tell. */
int thread_host_descriptor(const struct host *host);

/* Passes on the jobs' reports, and finishes those that are done. It never waits. */
void thread_host_collect(struct host *host);

/* Waits and collects until the job has stopped running, with any steps that follow it. */
void thread_host_await(struct host *host, const struct job *job);
