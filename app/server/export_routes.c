/* Writes a study, or games of the library, as a file. */
#include "coach/annotate.h"
#include "formats/writer.h"
#include "server/limits.h"
#include "server/routes.h"
#include "server/shelf.h"
#include "server/study.h"
#include "store/games/reviews.h"

/* FORMAT_UNKNOWN if none is asked for. */
static dmk_status read_format(const struct exchange *exchange, enum format *format,
                              struct fault *fault)
{
    struct parameter name;
    TRY(exchange_parameter(exchange, "format", &name, fault));
    *format = FORMAT_UNKNOWN;
    return name.text[0] != '\0' ? format_find(span_of(name.text), format, fault) : DMK_OK;
}

static dmk_status add_game(struct exchange *exchange, const struct record *record,
                           enum format format, struct fault *fault)
{
    struct reply *reply = &exchange->reply;
    const int megabytes = exchange->site->options.export_megabytes;
    format = format != FORMAT_UNKNOWN ? format : format_of_game(record_game(record));
    if (format == FORMAT_PSQ && reply->body.length > 0) {
        return FAIL(fault, DMK_UNSUPPORTED, "a PSQ file holds only one game");
    }
    reply->type = "text/plain; charset=utf-8";
    reply->extension = format_extension(format);
    TRY(writer_add_game(&reply->body, record, format, NULL, fault));
    if (reply->body.length > (size_t)megabytes * MEGABYTE) {
        return FAIL(fault, DMK_TOO_LARGE,
                    "an export may have at most {0} MB: narrow the search, or use damoku library "
                    "export",
                    as_number(megabytes));
    }
    return DMK_OK;
}

static dmk_status write_study(struct exchange *exchange, struct record *record, struct fault *fault)
{
    enum format format;
    TRY(read_format(exchange, &format, fault));
    TRY(study_read(exchange->json, record, fault));
    return add_game(exchange, record, format, fault);
}

dmk_status export_answer_study(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_record(exchange, write_study, fault);
}

struct export_job {
    struct store *store;
    struct record *record;
    enum format format;
    struct exchange *exchange;
};

static dmk_status widen_format(const struct listed_game *game, void *context, struct fault *fault)
{
    (void)fault;
    enum format *format = context;
    if (!shelf_is_secret(game)) {
        *format = format_with_game(*format, game->game);
    }
    return DMK_OK;
}

static dmk_status export_game(const struct listed_game *game, void *context, struct fault *fault)
{
    const struct export_job *job = context;
    if (shelf_is_secret(game)) {
        return DMK_OK;
    }
    TRY(store_load(job->store, game->id, job->record, fault));
    return add_game(job->exchange, job->record, job->format, fault);
}

static dmk_status add_review(const struct export_job *job, int id, struct fault *fault)
{
    struct review review = {0};
    bool is_stored = false;
    dmk_status status = store_load_review(job->store, id, job->record, &review, &is_stored, fault);
    if (status == DMK_OK) {
        status = is_stored
                     ? review_annotate(&review, job->exchange->language, job->record, fault)
                     : FAIL(fault, STATUS_NOT_FOUND, "game {0} has no review yet", as_number(id));
    }
    review_free(&review);
    return status;
}

static dmk_status export_one(const struct export_job *job, int id, struct fault *fault)
{
    int with_review = 0;
    TRY(exchange_number(job->exchange, "review", 0, 1, &with_review, fault));
    TRY(shelf_load(job->store, id, job->record, fault));
    TRY(with_review ? add_review(job, id, fault) : DMK_OK);
    return add_game(job->exchange, job->record, job->format, fault);
}

static dmk_status export_games(struct exchange *exchange, struct store *store,
                               struct record *record, struct fault *fault)
{
    struct export_job job = {.store = store, .record = record, .exchange = exchange};
    struct shelf_search wanted;
    int id = 0;
    TRY(read_format(exchange, &job.format, fault));
    TRY(exchange_number(exchange, "id", 1, INT32_MAX, &id, fault));
    if (id != 0) {
        return export_one(&job, id, fault);
    }
    TRY(shelf_read_search(exchange, &wanted, fault));
    if (job.format == FORMAT_UNKNOWN) {
        TRY(store_list(store, &wanted.filter, widen_format, &job.format, fault));
    }
    TRY(store_list(store, &wanted.filter, export_game, &job, fault));
    if (exchange->reply.extension == NULL) {
        return FAIL(fault, STATUS_NOT_FOUND, "there is no game to export");
    }
    return DMK_OK;
}

dmk_status export_answer_games(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, export_games, fault);
}
