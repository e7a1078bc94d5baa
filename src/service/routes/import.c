/* Reads files, packed or not: games into a study or the library, and puzzles. */
#include "store/games/import.h"
#include "media/game_file.h"
#include "service/routes.h"
#include "service/study.h"
#include "store/drills/puzzle_import.h"
#include "json/board.h"
#include "json/library.h"

enum { LISTED_ERRORS = 20 };

static dmk_status open_body(const struct request *request, struct game_file *file,
                            struct fault *fault)
{
    const struct game *game = NULL;
    struct read_options options = {0};
    TRY(request_game(request, &game, fault));
    if (game != NULL) {
        options.settings = settings_preset(game, 0);
    }
    return game_file_open_bytes(file, request->body, &options, fault);
}

static dmk_status read_study(struct request *request, struct record *record, struct fault *fault)
{
    struct game_file file;
    TRY(open_body(request, &file, fault));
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
    return request_reply(request, json_of_study(record, request->language), fault);
}

dmk_status import_post_study_file(struct request *request, struct fault *fault)
{
    return request_with_record(request, read_study, fault);
}

/* Imports */

/* What a file holds that cannot be read. */
struct rejects {
    const struct language *language;
    int64_t count;
    json_t *errors; /* the first of them */
};

static struct rejects no_rejects(const struct request *request)
{
    return (struct rejects){.language = request->language, .errors = json_array()};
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
static void summarise(struct request *request, int64_t added, int64_t present,
                      const struct rejects *rejects)
{
    json_t *summary = OBJECT({"added", json_integer(added)}, {"present", json_integer(present)},
                             {"faults", json_integer(rejects->count)}, {"errors", rejects->errors});
    json_write(summary, 0, &request->reply.body);
}

/* Games */

struct intake {
    struct import import;
    struct rejects rejects;
};

/* Writes the last games unless `status` is a failure, replies, and frees the intake. */
static dmk_status finish_intake(struct request *request, struct intake *intake, dmk_status status,
                                struct fault *fault)
{
    if (status == DMK_OK) {
        status = import_flush(&intake->import, fault);
    }
    summarise(request, intake->import.added, intake->import.present, &intake->rejects);
    import_free(&intake->import);
    return status;
}

static dmk_status import_games(const struct request *request, struct reader *reader,
                               struct intake *intake, struct record *record, struct fault *fault)
{
    for (enum read_step step; (step = reader_next(reader, record, fault)) != READ_END;) {
        TRY(request_check_wanted(request, fault));
        if (step == READ_OK) {
            TRY(import_add(&intake->import, record, fault));
        } else {
            reject(fault, &intake->rejects);
        }
    }
    return DMK_OK;
}

static dmk_status import_file(struct request *request, struct store *store, struct record *record,
                              struct fault *fault)
{
    struct game_file file;
    TRY(open_body(request, &file, fault));
    struct intake intake = {.import.store = store, .rejects = no_rejects(request)};
    const dmk_status status = import_games(request, file.reader, &intake, record, fault);
    game_file_close(&file);
    return finish_intake(request, &intake, status, fault);
}

dmk_status import_post_games(struct request *request, struct fault *fault)
{
    return request_with_library(request, import_file, fault);
}

static dmk_status keep_study(struct request *request, struct store *store, struct record *record,
                             struct fault *fault)
{
    TRY(study_read(request->json, record, fault));
    struct intake intake = {.import.store = store, .rejects = no_rejects(request)};
    return finish_intake(request, &intake, import_add(&intake.import, record, fault), fault);
}

dmk_status import_post_study(struct request *request, struct fault *fault)
{
    return request_with_library(request, keep_study, fault);
}

/* Puzzles */

struct puzzle_file {
    const struct request *request;
    struct input *input;
};

static dmk_status read_while_wanted(void *context, char *bytes, size_t capacity, size_t *length,
                                    struct fault *fault)
{
    const struct puzzle_file *file = context;
    const struct source source = input_source(file->input);
    TRY(request_check_wanted(file->request, fault));
    return source.read(source.context, bytes, capacity, length, fault);
}

static void reject_row(const struct fault *bad_row, void *rejects)
{
    reject(bad_row, rejects);
}

static dmk_status import_puzzles(struct request *request, struct store *store,
                                 struct record *record, struct fault *fault)
{
    (void)record;
    struct puzzle_file file = {.request = request};
    TRY(input_open_bytes(&file.input, request->body, fault));
    struct rejects rejects = no_rejects(request);
    struct puzzle_import import = {.on_fault = reject_row, .context = &rejects};
    const dmk_status status =
        store_import_puzzles(store, (struct source){read_while_wanted, &file}, &import, fault);
    input_close(file.input);
    summarise(request, import.added, import.present, &rejects);
    return status;
}

dmk_status import_post_puzzles(struct request *request, struct fault *fault)
{
    return request_with_library(request, import_puzzles, fault);
}
