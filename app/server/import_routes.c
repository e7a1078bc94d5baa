/* Reads files, packed or not: games into a study or the library, and puzzles. */
#include "media/game_file.h"
#include "server/routes.h"
#include "server/study.h"
#include "store/drills/puzzle_import.h"
#include "store/games/import.h"
#include "json/board.h"

enum { LISTED_ERRORS = 20 };

static dmk_status open_body(const struct exchange *exchange, struct game_file *file,
                            struct fault *fault)
{
    const struct game *game = NULL;
    struct read_options options = {0};
    TRY(exchange_game(exchange, &game, fault));
    if (game != NULL) {
        options.settings = settings_preset(game, 0);
    }
    return game_file_open_bytes(file, exchange->body, &options, fault);
}

static dmk_status read_study(struct exchange *exchange, struct record *record, struct fault *fault)
{
    struct game_file file;
    TRY(open_body(exchange, &file, fault));
    const enum read_step step = reader_next(file.reader, record, fault);
    game_file_close(&file);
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

dmk_status import_answer_study(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_record(exchange, read_study, fault);
}

/* Imports */

/* What a file holds that cannot be read. */
struct rejects {
    const struct language *language;
    int64_t count;
    json_t *errors; /* the first of them */
};

static struct rejects no_rejects(const struct exchange *exchange)
{
    return (struct rejects){.language = exchange->language, .errors = json_array()};
}

static void reject(const struct fault *error, struct rejects *rejects)
{
    if (rejects->count++ < LISTED_ERRORS) {
        json_t *entry = OBJECT({"line", json_integer(error->line)},
                               {"message", json_of_message(&error->cause, rejects->language)});
        rejects->errors = json_with_item(rejects->errors, entry);
    }
}

/* Releases the errors. */
static void summarise(struct exchange *exchange, int64_t added, int64_t present,
                      const struct rejects *rejects)
{
    json_t *summary = OBJECT({"added", json_integer(added)}, {"present", json_integer(present)},
                             {"faults", json_integer(rejects->count)}, {"errors", rejects->errors});
    json_write(summary, 0, &exchange->reply.body);
}

static dmk_status check_not_closing(const struct exchange *exchange, struct fault *fault)
{
    return exchange->site->closing ? FAIL(fault, STATUS_BUSY, "the server is stopping") : DMK_OK;
}

/* Games */

struct intake {
    struct import import;
    struct rejects rejects;
};

/* Writes the last games unless `status` is a failure, replies, and frees the intake. */
static dmk_status finish_intake(struct exchange *exchange, struct intake *intake, dmk_status status,
                                struct fault *fault)
{
    if (status == DMK_OK) {
        status = import_flush(&intake->import, fault);
    }
    summarise(exchange, intake->import.added, intake->import.present, &intake->rejects);
    import_free(&intake->import);
    return status;
}

static dmk_status import_games(const struct exchange *exchange, struct reader *reader,
                               struct intake *intake, struct record *record, struct fault *fault)
{
    for (enum read_step step; (step = reader_next(reader, record, fault)) != READ_END;) {
        TRY(check_not_closing(exchange, fault));
        if (step == READ_OK) {
            TRY(import_add(&intake->import, record, fault));
        } else {
            reject(fault, &intake->rejects);
        }
    }
    return DMK_OK;
}

static dmk_status import_file(struct exchange *exchange, struct store *store, struct record *record,
                              struct fault *fault)
{
    struct game_file file;
    TRY(open_body(exchange, &file, fault));
    struct intake intake = {.import.store = store, .rejects = no_rejects(exchange)};
    const dmk_status status = import_games(exchange, file.reader, &intake, record, fault);
    game_file_close(&file);
    return finish_intake(exchange, &intake, status, fault);
}

dmk_status import_answer_games(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, import_file, fault);
}

static dmk_status keep_study(struct exchange *exchange, struct store *store, struct record *record,
                             struct fault *fault)
{
    TRY(study_read(exchange->json, record, fault));
    struct intake intake = {.import.store = store, .rejects = no_rejects(exchange)};
    return finish_intake(exchange, &intake, import_add(&intake.import, record, fault), fault);
}

dmk_status import_answer_keep(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, keep_study, fault);
}

/* Puzzles */

struct puzzle_file {
    const struct exchange *exchange;
    struct input *input;
};

static dmk_status read_until_closing(void *context, char *bytes, size_t capacity, size_t *length,
                                     struct fault *fault)
{
    const struct puzzle_file *file = context;
    const struct source source = input_source(file->input);
    TRY(check_not_closing(file->exchange, fault));
    return source.read(source.context, bytes, capacity, length, fault);
}

static void reject_row(const struct fault *bad_row, void *rejects)
{
    reject(bad_row, rejects);
}

static dmk_status import_puzzles(struct exchange *exchange, struct store *store,
                                 struct record *record, struct fault *fault)
{
    (void)record;
    struct puzzle_file file = {.exchange = exchange};
    TRY(input_open_bytes(&file.input, exchange->body, fault));
    struct rejects rejects = no_rejects(exchange);
    struct puzzle_import import = {.on_fault = reject_row, .context = &rejects};
    const dmk_status status =
        store_import_puzzles(store, (struct source){read_until_closing, &file}, &import, fault);
    input_close(file.input);
    summarise(exchange, import.added, import.present, &rejects);
    return status;
}

dmk_status import_answer_puzzles(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, import_puzzles, fault);
}
