/* A host whose time passes, and whose jobs run, only when a test says so. Its library is real. */
#pragma once

#include "session/host.h"
#include "support/program.h"
#include "support/testing.h"

enum library_state {
    LIBRARY_FREE,
    LIBRARY_LOCKED,     /* by another writer; a job gives up at once */
    LIBRARY_UNWRITABLE, /* a newer release has upgraded it, so not even the journal takes a save */
    LIBRARY_MISSING,    /* the host cannot open it */
    LIBRARY_STATES
};

enum { MOST_JOBS = 8 };

struct fake_host {
    struct host host;
    int64_t now_ms;
    int limits[JOB_KINDS]; /* a job beyond them is refused as STATUS_BUSY */
    int started[JOB_KINDS];
    struct job *jobs[MOST_JOBS]; /* oldest first */
    int job_count;

    struct scratch_path path;
    enum library_state library;
    struct store *own;
    struct store *for_jobs;
    struct store *other; /* another program's, through which a test looks */
};

extern struct fake_host fake;
extern struct fault fault;

#define OK(call) assert_ok((call), &fault)

/* Starts afresh, with an empty library. */
void open_host(void);

/* Fails the test if a job is left. */
void close_host(void);

void set_library(enum library_state state);

/* The work of the oldest job, without its `done`: as when a cancel comes just too late. */
void work_on_job(void);

/* Each says whether there was a job. The second also runs the jobs that follow from those. */
bool run_job(void);
bool run_jobs(void);

/* The number that this SQL selects from the library. */
int64_t library_number(const char *sql);

/* while (next_game(&rules, 2)) goes through the games with at least so many seats.
 * If a test fails on the way, `close_host` names the game. */
bool next_game(const struct game **rules, int seats);
