/* The games are listed twice: to choose the format, and to write them. Nearly all damage shows in
 * the first list, before anything is written, and both are then made from a salvaged copy. */
#include "store/games/export.h"

#include "store/file.h"
#include "store/salvage/salvage.h"

struct job {
    const struct export_request *request;
    struct export_tally *tally;
    struct store *store;
    enum format format;
    struct record record;
    bool is_salvaged;
};

static bool is_wanted(const struct job *job, const struct listed_game *game)
{
    return job->request->wants == NULL || job->request->wants(game);
}

static dmk_status widen_format(const struct listed_game *game, void *context, struct fault *fault)
{
    (void)fault;
    struct job *job = context;
    if (is_wanted(job, game)) {
        job->format = format_with_game(job->format, game->game);
    }
    return DMK_OK;
}

static dmk_status write_game(const struct listed_game *game, void *context, struct fault *fault)
{
    struct job *job = context;
    if (!is_wanted(job, game)) {
        return DMK_OK;
    }
    const dmk_status status = store_load(job->store, game->id, &job->record, fault);
    if (status == DMK_BAD_FILE) {
        job->tally->is_damaged = true;
        job->tally->lost++;
        return DMK_OK;
    }
    TRY(status);
    job->tally->games++;
    return job->request->write(game->id, &job->record, job->request->context, fault);
}

/* `missing` counts the ids that a salvaged copy lacks. */
static dmk_status list_games(struct job *job, listed_game_visitor *visit, int64_t *missing,
                             struct fault *fault)
{
    const struct export_request *request = job->request;
    *missing = 0;
    if (request->id_count == 0) {
        return store_list(job->store, &request->filter, visit, job, fault);
    }
    for (size_t i = 0; i < request->id_count; i++) {
        const int64_t id = request->ids[i];
        if (job->is_salvaged && store_list_one(job->store, id, widen_format, job, NULL) != DMK_OK) {
            ++*missing;
        } else {
            TRY(store_list_one(job->store, id, visit, job, fault));
        }
    }
    return DMK_OK;
}

/* A damaged file is left as it is, so its log is not folded into it. */
static void close_store(struct job *job, bool is_damaged)
{
    if (job->store != NULL && is_damaged) {
        sqlite3_db_config(job->store->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    store_close(job->store);
}

/* `fault` tells of the damage, and still does if nothing can be salvaged. */
static dmk_status turn_to_salvage(struct job *job, const char *path, struct fault *fault)
{
    struct salvage salvage = {0};
    struct fault own;
    const dmk_status status = store_salvage(path, &salvage, &own);
    close_store(job, true);
    job->store = salvage.store;
    job->is_salvaged = true;
    job->format = FORMAT_UNKNOWN;
    job->tally->is_damaged = true;
    job->tally->lost = salvage.lost;
    job->tally->lost_is_at_most = !salvage.is_exact;
    if (status != DMK_OK && status != DMK_BAD_FILE && fault != NULL) {
        *fault = own;
    }
    return status;
}

static bool has_reviews_or_drills(struct store *store)
{
    int64_t has = 0;
    const char *sql = "SELECT EXISTS (SELECT 1 FROM reviews) OR EXISTS (SELECT 1 FROM attempts)"
                      " OR EXISTS (SELECT 1 FROM puzzles WHERE origin != 'shipped')";
    return file_read_number(store, sql, &has, NULL) == DMK_OK && has != 0;
}

/* A page that has lost some of its rows can look sound. The index still counts them. */
static dmk_status check_count(struct store *store, struct fault *fault)
{
    int64_t missing = 0;
    const char *sql = "SELECT (SELECT count(id) FROM games INDEXED BY games_by_fingerprint)"
                      " - (SELECT count(id) FROM games NOT INDEXED)";
    const bool is_known = file_read_number(store, sql, &missing, NULL) == DMK_OK;
    return is_known && missing > 0 ? database_damaged(store, fault) : DMK_OK;
}

static dmk_status run(struct job *job, const char *path, struct fault *fault)
{
    const struct export_request *request = job->request;
    int64_t missing = 0;
    dmk_status status = store_open(&job->store, path, fault);
    if (status == DMK_OK) {
        job->tally->has_reviews_or_drills = has_reviews_or_drills(job->store);
        status = list_games(job, widen_format, &missing, fault);
    }
    if (status == DMK_OK && request->id_count == 0) {
        status = check_count(job->store, fault);
    }
    if (status == DMK_BAD_FILE) {
        TRY(turn_to_salvage(job, path, fault));
        status = list_games(job, widen_format, &missing, fault);
    }
    TRY(status);
    if (request->id_count > 0) {
        job->tally->lost = min_int64(job->tally->lost, missing);
    }
    if (job->format == FORMAT_UNKNOWN) {
        return DMK_OK;
    }
    TRY(request->begin(job->format, request->context, fault));
    return list_games(job, write_game, &missing, fault);
}

dmk_status store_export(const char *path, const struct export_request *request,
                        struct export_tally *tally, struct fault *fault)
{
    struct job job = {.request = request, .tally = tally, .format = FORMAT_UNKNOWN};
    *tally = (struct export_tally){0};
    const dmk_status status = run(&job, path, fault);
    record_free(&job.record);
    close_store(&job, tally->is_damaged);
    return status;
}

struct message export_describe_damage(const struct export_tally *tally)
{
    const struct argument games = as_count(tally->games, "{0} game", "{0} games");
    const struct argument lost = as_count(tally->lost, "{0} game", "{0} games");
    if (tally->lost_is_at_most && tally->lost > 0) {
        return MESSAGE("the library is damaged: {0} exported, up to {1} lost", games, lost);
    }
    return MESSAGE("the library is damaged: {0} exported, {1} lost", games, lost);
}
