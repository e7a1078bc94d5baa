#include "arena/match.h"

#include <stdlib.h>

#include "arena/match_file.h"
#include "arena/match_worker.h"
#include "base/random.h"
#include "base/thread.h"

/* A game that waits for those before it. */
struct finished_game {
    struct finished_game *next; /* in the order of the schedule */
    int64_t index;
    struct game_result result;
    struct buffer text;
};

/* What the jobs share. The lock guards the fields after it, the openings and the standings. */
struct run {
    struct match *match;
    pthread_mutex_t lock;
    struct match_file match_file;
    int64_t next_index;
    struct finished_game *waiting;
    struct fault fault; /* the first that any job met */
};

struct job {
    struct run *run;
    pthread_t thread;
    struct match_worker worker;
};

bool match_is_finished(const struct match *match)
{
    return match->standings.games == schedule_shard_games(&match->schedule) ||
           sprt_judge(match->sprt, &match->standings.players[0].tally) != SPRT_OPEN;
}

/* All that makes games of two runs comparable. The number of games is left out, so that a match
 * can be made longer. */
static uint64_t digest_of(const struct match *match)
{
    const struct terms *terms = &match->terms;
    const struct adjudication *rules = &terms->adjudication;
    const struct openings *openings = &match->openings;
    const int64_t facts[] = {
        match->schedule.gauntlet,   terms->clock.base_ms, terms->clock.increment_ms,
        terms->limits.move_time_ms, terms->limits.depth,  (int64_t)terms->limits.nodes,
        rules->win_score,           rules->win_moves,     rules->draw_score,
        rules->draw_moves,          rules->draw_after,    rules->most_moves,
        openings->awaits_shuffle,   openings->plies};
    uint64_t digest = openings->fingerprint;
    for (int i = 0; i < COUNT_OF(facts); i++) {
        digest = random_derive(digest, (uint64_t)facts[i]);
    }
    for (int i = 0; i < match_game(match)->option_count; i++) {
        digest = random_derive(digest, (uint64_t)openings->settings.values[i]);
    }
    for (int i = -1; i < match->schedule.player_count; i++) {
        const char *text = i < 0 ? match_game(match)->name : match->players[i];
        do {
            digest = random_derive(digest, (unsigned char)*text);
        } while (*text++ != '\0');
    }
    return digest;
}

/* Keeping order */

static void drop_first_waiting(struct run *run)
{
    struct finished_game *game = run->waiting;
    run->waiting = game->next;
    buffer_free(&game->text);
    free(game);
}

/* Takes over `game`, and enters every game whose turn has come. */
static dmk_status hand_in(struct run *run, struct finished_game *game, struct fault *fault)
{
    struct match *match = run->match;
    struct finished_game **place = &run->waiting;
    while (*place != NULL && (*place)->index < game->index) {
        place = &(*place)->next;
    }
    game->next = *place;
    *place = game;

    while (run->waiting != NULL && run->waiting->index == match->standings.games &&
           !atomic_load(&match->signals->stop)) {
        TRY(match_file_add(&run->match_file, span_of_buffer(&run->waiting->text), fault));
        standings_add(&match->standings, &run->waiting->result);
        if (match->on_game != NULL) {
            match->on_game(match, &run->waiting->result, match->context);
        }
        drop_first_waiting(run);
        if (match_is_finished(match)) {
            atomic_store(&match->signals->stop, true);
        }
    }
    return DMK_OK;
}

/* It is called with the lock held, and lets go of it for the length of the game. */
static dmk_status take_turn(struct job *job, struct fault *fault)
{
    struct run *run = job->run;
    struct match *match = run->match;
    const int64_t index = run->next_index++;
    const struct scheduled_game scheduled = schedule_game_at(&match->schedule, index);
    TRY(openings_play(&match->openings, scheduled.round, match->mark.seed,
                      &job->worker.refereed.live.record, fault));
    struct finished_game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        return fault_no_memory(fault);
    }

    pthread_mutex_unlock(&run->lock);
    dmk_status status = match_worker_play(&job->worker, scheduled, fault);
    const bool is_finished = status == DMK_OK && live_is_over(&job->worker.refereed.live);
    if (is_finished) {
        game->index = index;
        game->result = match_worker_result(&job->worker, scheduled.number);
        status = match->path != NULL
                     ? match_worker_write_game(&job->worker, &game->result, &game->text, fault)
                     : DMK_OK;
    }
    pthread_mutex_lock(&run->lock);

    if (is_finished && status == DMK_OK) {
        return hand_in(run, game, fault);
    }
    buffer_free(&game->text);
    free(game);
    return status;
}

static void *work(void *argument)
{
    struct job *job = argument;
    struct run *run = job->run;
    const struct match *match = run->match;
    pthread_mutex_lock(&run->lock);
    while (run->next_index < schedule_shard_games(&match->schedule) &&
           !atomic_load(&match->signals->stop)) {
        struct fault fault = {0};
        if (take_turn(job, &fault) != DMK_OK && run->fault.status == DMK_OK) {
            run->fault = fault;
            atomic_store(&match->signals->stop, true);
        }
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

/* The whole */

static dmk_status open_journal(struct run *run, struct fault *fault)
{
    struct match *match = run->match;
    struct resumption resumption = {&match->openings.settings, &match->schedule, match->mark,
                                    match->adopts_seed, match->starts_anew};
    TRY(match_file_open(&run->match_file, match->path, &resumption, &match->standings, fault));
    match->mark = resumption.mark;
    run->next_index = match->standings.games;
    return DMK_OK;
}

static dmk_status run_jobs(struct run *run, struct job *jobs, struct fault *fault)
{
    struct match *match = run->match;
    TRY(match_worker_check_players(&jobs[0].worker, match, fault));
    TRY(match->path != NULL ? open_journal(run, fault) : DMK_OK);
    if (match->on_start != NULL) {
        match->on_start(match, match->context);
    }
    if (match_is_finished(match)) {
        return DMK_OK;
    }
    /* If a thread cannot be had, the others do its share. */
    int started = 1;
    while (started < match->jobs &&
           thread_start(&jobs[started].thread, work, &jobs[started], NULL) == DMK_OK) {
        started++;
    }
    work(&jobs[0]);
    for (int i = 1; i < started; i++) {
        pthread_join(jobs[i].thread, NULL);
    }
    *fault = run->fault;
    return run->fault.status;
}

dmk_status match_run(struct match *match, struct fault *fault)
{
    const int job_count = match->jobs;
    struct job *jobs = calloc((size_t)job_count, sizeof *jobs);
    if (jobs == NULL) {
        return fault_no_memory(fault);
    }
    match->mark.id = digest_of(match);
    match->mark.games = schedule_match_games(&match->schedule);
    struct run run = {.match = match, .lock = PTHREAD_MUTEX_INITIALIZER};
    for (int i = 0; i < job_count; i++) {
        jobs[i].run = &run;
        match_worker_open(&jobs[i].worker, match);
    }
    const dmk_status status = run_jobs(&run, jobs, fault);

    for (int i = 0; i < job_count; i++) {
        match_worker_close(&jobs[i].worker);
    }
    free(jobs);
    while (run.waiting != NULL) {
        drop_first_waiting(&run);
    }
    const dmk_status closing = match_file_close(&run.match_file, status == DMK_OK ? fault : NULL);
    return status != DMK_OK ? status : closing;
}
