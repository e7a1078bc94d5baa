#include "arena/each_game.h"

#include "media/game_file.h"

static dmk_status visit_all(struct reader *reader, struct record *record, game_visitor *visit,
                            void *context, struct fault *fault)
{
    for (int64_t number = 1;; number++) {
        const enum read_step step = reader_next(reader, record, fault);
        if (step != READ_OK) {
            return step == READ_END ? DMK_OK : fault->status;
        }
        const dmk_status status = visit(record, context, fault);
        if (status != DMK_OK) {
            return FAIL(fault, status, "game {0}: {1}", as_number(number),
                        as_message(&fault->cause));
        }
    }
}

dmk_status each_game_in(const char *path, const struct read_options *options, game_visitor *visit,
                        void *context, struct fault *fault)
{
    struct game_file file;
    struct record record = {0};
    dmk_status status = game_file_open(&file, path, options, fault);
    if (status == DMK_OK) {
        status = visit_all(file.reader, &record, visit, context, fault);
        game_file_close(&file);
    }
    record_free(&record);
    if (status != DMK_OK) {
        fault->cause = game_file_describe(path, fault);
    }
    return status;
}
