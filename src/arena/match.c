#include "arena/match.h"

#include <stdlib.h>

#include "arena/file/match_digest.h"
#include "arena/file/resume.h"
#include "arena/match_worker.h"
#include "base/thread.h"

/* A tournament gives up on a player that is late in this many games before it has finished one. */
enum { MOST_LATE_GAMES = 4 };

/* A game that waits for those before it. */
struct finished_game {
    struct finished_game *next; /* in the order of the schedule */
    int64_t turn;               /* among the games of this run, from 0 */
    struct game_result result;
    bool was_late;
    struct buffer text;
};

/* What the jobs share. The lock guards the fields after it, the openings and the standings. */
struct run {
    struct match *match;
    struct message ban;
    pthread_mutex_t lock;
    struct match_file match_file;
    struct game_numbers held; /* by the file already */
    int64_t next_index;       /* in the shard */
    int64_t begun;
    int64_t counted;
    struct finished_game *waiting;
    int late_games[MAX_PLAYERS];
    struct fault fault; /* the first that any job met */
};

struct job {
    struct run *run;
    pthread_t thread;
    struct match_worker worker;
};

bool match_is_finished(const struct match *match)
{
    return match->games_left == 0 ||
           sprt_judge(match->sprt, &match->standings.players[0].tally) != SPRT_OPEN;
}

/* Players that hang */

static void count_late_game(struct run *run, const struct game_result *result)
{
    const int player = result->players[result->forfeiter];
    const struct standing *standing = &run->match->standings.players[player];
    const bool has_finished_one =
        tally_games(&standing->tally) > standing->forfeits + standing->opponent_forfeits;
    if (match_is_tournament(run->match) && !has_finished_one &&
        ++run->late_games[player] == MOST_LATE_GAMES) {
        match_note(run->match, MESSAGE("{0} forfeits its remaining games: {1}",
                                       as_text(standing->name.text), as_message(&run->ban)));
    }
}

static const struct message *ban_of(const struct run *run, int player)
{
    return run->late_games[player] >= MOST_LATE_GAMES ? &run->ban : NULL;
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
    while (*place != NULL && (*place)->turn < game->turn) {
        place = &(*place)->next;
    }
    game->next = *place;
    *place = game;

    while (run->waiting != NULL && run->waiting->turn == run->counted &&
           !atomic_load(&match->signals->stop)) {
        TRY(match_file_add(&run->match_file, span_of_buffer(&run->waiting->text), fault));
        standings_add(&match->standings, &run->waiting->result);
        run->counted++;
        match->games_left--;
        if (match->on_game != NULL) {
            match->on_game(match, &run->waiting->result, match->context);
        }
        if (run->waiting->was_late) {
            count_late_game(run, &run->waiting->result);
        }
        drop_first_waiting(run);
        if (match_is_finished(match)) {
            atomic_store(&match->signals->stop, true);
        }
    }
    return DMK_OK;
}

/* It is called with the lock held, and lets go of it for the length of the game. */
static dmk_status take_turn(struct job *job, struct scheduled_game scheduled, struct fault *fault)
{
    struct run *run = job->run;
    struct match *match = run->match;
    const int64_t turn = run->begun++;
    const struct message *const bans[] = {ban_of(run, scheduled.first),
                                          ban_of(run, scheduled.second)};
    TRY(openings_play(&match->openings, scheduled.round, match->mark.seed,
                      &job->worker.refereed.live.record, fault));
    struct finished_game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        return fault_no_memory(fault);
    }

    pthread_mutex_unlock(&run->lock);
    dmk_status status = match_worker_play(&job->worker, scheduled, bans, fault);
    const bool is_finished = status == DMK_OK && live_is_over(&job->worker.refereed.live);
    if (is_finished) {
        game->turn = turn;
        game->result = match_worker_result(&job->worker, scheduled);
        game->was_late = game->result.forfeiter != DMK_NOBODY && job->worker.refereed.was_late;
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
        const struct scheduled_game scheduled =
            schedule_game_at(&match->schedule, run->next_index++);
        struct fault fault = {0};
        if (!game_numbers_hold(&run->held, scheduled.number) &&
            take_turn(job, scheduled, &fault) != DMK_OK && run->fault.status == DMK_OK) {
            run->fault = fault;
            atomic_store(&match->signals->stop, true);
        }
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

/* The whole */

static dmk_status open_file(struct run *run, struct fault *fault)
{
    struct match *match = run->match;
    for (int i = 0; i < match->schedule.player_count; i++) {
        entry_read_version(&match->entries[i]);
    }
    TRY(match_file_open(&run->match_file, match->path, match->starts_anew, fault));
    return resume_match(match, &run->match_file, &run->held, fault);
}

static dmk_status run_jobs(struct run *run, struct job *jobs, struct fault *fault)
{
    struct match *match = run->match;
    TRY(match_worker_check_players(&jobs[0].worker, match, fault));
    if (atomic_load(&match->signals->stop)) {
        return DMK_OK;
    }
    TRY(match->path != NULL ? open_file(run, fault) : DMK_OK);
    for (int i = 0; i < match->schedule.player_count; i++) {
        match->standings.players[i].name = match->entries[i].name;
    }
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

static dmk_status enter_players(struct match *match, struct fault *fault)
{
    const int count = match->schedule.player_count;
    match->entries = calloc((size_t)count, sizeof *match->entries);
    if (match->entries == NULL) {
        return fault_no_memory(fault);
    }
    TRY(entries_read(match->entries, match->players, count, fault));
    match->mark.id = match_digest(match, NO_PLAYER);
    match->mark.terms = match_digest_of_terms(match);
    match->mark.games = schedule_match_games(&match->schedule);
    match->games_left = schedule_shard_games(&match->schedule);
    return standings_start(&match->standings, count, fault);
}

dmk_status match_run(struct match *match, struct fault *fault)
{
    TRY(enter_players(match, fault));
    const int job_count = match->jobs;
    struct job *jobs = calloc((size_t)job_count, sizeof *jobs);
    if (jobs == NULL) {
        return fault_no_memory(fault);
    }
    struct run run = {
        .match = match,
        .ban = MESSAGE("it was given up, having run out of time in {0} games and finished none",
                       as_number(MOST_LATE_GAMES)),
        .lock = PTHREAD_MUTEX_INITIALIZER};
    for (int i = 0; i < job_count; i++) {
        jobs[i].run = &run;
        match_worker_open(&jobs[i].worker, match);
    }
    const dmk_status status = run_jobs(&run, jobs, fault);

    for (int i = 0; i < job_count; i++) {
        match_worker_close(&jobs[i].worker);
    }
    free(jobs);
    free(run.held.numbers);
    while (run.waiting != NULL) {
        drop_first_waiting(&run);
    }
    const dmk_status closing = match_file_close(&run.match_file, status == DMK_OK ? fault : NULL);
    return status != DMK_OK ? status : closing;
}

void match_free(struct match *match)
{
    openings_free(&match->openings);
    standings_free(&match->standings);
    free(match->entries);
}
