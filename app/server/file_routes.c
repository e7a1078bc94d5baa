/* Games as files: read into a study or the library, and written from either. */
#include "coach/annotate.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "server/limits.h"
#include "server/routes.h"
#include "server/shapes.h"
#include "server/shelf.h"
#include "server/study.h"
#include "store/import.h"
#include "store/reviews.h"

enum { LISTED_ERRORS = 20 };

static dmk_status open_body(const struct exchange *exchange, struct reader **reader,
                            struct fault *fault)
{
    const struct game *game = NULL;
    struct read_options options = {0};
    TRY(exchange_game(exchange, &game, fault));
    if (game != NULL) {
        options.settings = settings_preset(game, 0);
    }
    return reader_open_text(reader, exchange->body, &options, fault);
}

static dmk_status read_study(struct exchange *exchange, struct record *record, struct fault *fault)
{
    struct reader *reader = NULL;
    TRY(open_body(exchange, &reader, fault));
    const enum read_step step = reader_next(reader, record, fault);
    reader_close(reader);
    if (step == READ_END) {
        return FAIL(fault, DMK_BAD_FILE, "the file holds no game");
    }
    if (step == READ_FAULT && fault->line > 0) {
        return FAIL(fault, DMK_BAD_FILE, "line {0}: {1}", as_number(fault->line),
                    as_message(&fault->cause));
    }
    if (step == READ_FAULT) {
        return DMK_BAD_FILE;
    }
    return exchange_reply(exchange, study_of_record(record, exchange->language), fault);
}

dmk_status file_answer_read(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_record(exchange, read_study, fault);
}

/* Imports */

struct intake {
    struct import import;
    int64_t failed;
    json_t *errors;
};

/* Writes the last games unless `status` is a failure, replies, and frees the intake. */
static dmk_status finish_intake(struct exchange *exchange, struct intake *intake, dmk_status status,
                                struct fault *fault)
{
    if (status == DMK_OK) {
        status = import_flush(&intake->import, fault);
    }
    json_t *summary = SHAPE({"added", json_integer(intake->import.added)},
                            {"present", json_integer(intake->import.present)},
                            {"failed", json_integer(intake->failed)}, {"errors", intake->errors});
    shape_write(summary, &exchange->reply.body);
    import_free(&intake->import);
    return status;
}

static void note_error(struct intake *intake, const struct fault *error,
                       const struct language *language)
{
    if (intake->failed++ < LISTED_ERRORS) {
        json_t *entry = SHAPE({"line", json_integer(error->line)},
                              {"message", shape_message(&error->cause, language)});
        intake->errors = json_with_item(intake->errors, entry);
    }
}

static dmk_status import_games(const struct exchange *exchange, struct reader *reader,
                               struct intake *intake, struct record *record, struct fault *fault)
{
    for (enum read_step step; (step = reader_next(reader, record, fault)) != READ_END;) {
        if (exchange->site->closing) {
            return FAIL(fault, STATUS_BUSY, "the server is stopping");
        }
        if (step == READ_OK) {
            TRY(import_add(&intake->import, record, fault));
        } else {
            note_error(intake, fault, exchange->language);
        }
    }
    return DMK_OK;
}

static dmk_status import_file(struct exchange *exchange, struct store *store, struct record *record,
                              struct fault *fault)
{
    struct reader *reader = NULL;
    TRY(open_body(exchange, &reader, fault));
    struct intake intake = {.import.store = store, .errors = json_array()};
    const dmk_status status = import_games(exchange, reader, &intake, record, fault);
    reader_close(reader);
    return finish_intake(exchange, &intake, status, fault);
}

dmk_status file_answer_import(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, import_file, fault);
}

static dmk_status keep_study(struct exchange *exchange, struct store *store, struct record *record,
                             struct fault *fault)
{
    TRY(study_read(exchange->json, record, fault));
    struct intake intake = {.import.store = store, .errors = json_array()};
    return finish_intake(exchange, &intake, import_add(&intake.import, record, fault), fault);
}

dmk_status file_answer_keep(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, keep_study, fault);
}

/* Exports */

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

dmk_status file_answer_write(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_record(exchange, write_study, fault);
}

struct export
{
    struct store *store;
    struct record *record;
    enum format format;
    struct exchange *exchange;
};

static dmk_status widen_format(const struct listed_game *game, void *context, struct fault *fault)
{
    (void)fault;
    enum format *format = context;
    const enum format usual = format_of_game(game->game);
    if (!shelf_is_secret(game)) {
        *format = *format == FORMAT_UNKNOWN || *format == usual ? usual : FORMAT_MOVES;
    }
    return DMK_OK;
}

static dmk_status export_game(const struct listed_game *game, void *context, struct fault *fault)
{
    const struct export *export = context;
    if (shelf_is_secret(game)) {
        return DMK_OK;
    }
    TRY(store_load(export->store, game->id, export->record, fault));
    return add_game(export->exchange, export->record, export->format, fault);
}

static dmk_status add_review(const struct export *export, int id, struct fault *fault)
{
    struct review review = {0};
    bool is_stored = false;
    dmk_status status =
        store_load_review(export->store, id, export->record, &review, &is_stored, fault);
    if (status == DMK_OK) {
        status = is_stored
                     ? review_annotate(&review, export->exchange->language, export->record, fault)
                     : FAIL(fault, STATUS_NOT_FOUND, "game {0} has no review yet", as_number(id));
    }
    review_free(&review);
    return status;
}

static dmk_status export_one(const struct export *export, int id, struct fault *fault)
{
    int with_review = 0;
    TRY(exchange_number(export->exchange, "review", 0, 1, &with_review, fault));
    TRY(shelf_load(export->store, id, export->record, fault));
    TRY(with_review ? add_review(export, id, fault) : DMK_OK);
    return add_game(export->exchange, export->record, export->format, fault);
}

static dmk_status export_games(struct exchange *exchange, struct store *store,
                               struct record *record, struct fault *fault)
{
    struct export export = {.store = store, .record = record, .exchange = exchange};
    struct shelf_search wanted;
    int id = 0;
    TRY(read_format(exchange, &export.format, fault));
    TRY(exchange_number(exchange, "id", 1, INT32_MAX, &id, fault));
    if (id != 0) {
        return export_one(&export, id, fault);
    }
    TRY(shelf_read_search(exchange, &wanted, fault));
    if (export.format == FORMAT_UNKNOWN) {
        TRY(store_list(store, &wanted.filter, widen_format, &export.format, fault));
    }
    TRY(store_list(store, &wanted.filter, export_game, &export, fault));
    if (exchange->reply.extension == NULL) {
        return FAIL(fault, STATUS_NOT_FOUND, "there is no game to export");
    }
    return DMK_OK;
}

dmk_status file_answer_export(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, export_games, fault);
}
