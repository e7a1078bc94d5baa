#include <sys/stat.h>
#include <unistd.h>

#include "cli/library/library_call.h"
#include "cli/output_file.h"
#include "command/output.h"
#include "store/backup.h"

static dmk_status write_backup(struct store *store, struct output *output, int64_t *games,
                               struct fault *fault)
{
    const char *file = output_temporary_path(output);
    if (file[0] != '\0') {
        /* A file that is replaced passes on its mode. Some file systems have no modes at all. */
        (void)chmod(file, S_IRUSR | S_IWUSR);
        return store_backup(store, file, games, fault);
    }
    struct buffer bytes = {0};
    dmk_status status = store_backup_bytes(store, &bytes, games, fault);
    if (status == DMK_OK) {
        status = output_write(output, bytes.bytes, bytes.length, fault);
    }
    buffer_free(&bytes);
    return status;
}

static dmk_status back_up(const struct call *call, struct store *store, struct fault *fault)
{
    const char *path = call->operands[0];
    struct output *output = NULL;
    int64_t games = 0;
    TRY(file_refuse_library(path, NULL, fault));
    umask(S_IRWXG | S_IRWXO); /* it holds guests' keys */
    TRY(output_file_open(&output, call, path, fault));
    const bool is_file = output_temporary_path(output)[0] != '\0';
    const dmk_status status = write_backup(store, output, &games, fault);
    if (status != DMK_OK) {
        output_abandon(output);
        return FAIL(fault, status, "no backup was made: {0}", as_message(&fault->cause));
    }
    TRY(output_commit(output, fault));
    if (is_file) {
        output_message(call, MESSAGE("The library, with {0}, is backed up in {1}",
                                     as_count(games, "{0} game", "{0} games"), as_text(path)));
    }
    return DMK_OK;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    if (strcmp(call->operands[0], "-") == 0 && isatty(STDOUT_FILENO)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a backup is not text: name a file, or use a pipe");
    }
    return library_run(call, back_up, fault);
}

static const struct flag flags[] = {{"force", NULL, PHRASE("Replace the file if it exists"), 0},
                                    {0}};

static const char *const examples[] = {"damoku library backup damoku.backup", NULL};

const struct command library_backup_command = {
    .name = "backup",
    .summary = PHRASE("Save everything in one file: games, reviews, drills and progress"),
    .description =
        PHRASE("It works while Damoku runs. Only you can read the file, because it holds "
               "the keys of guests' links."),
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .flags = flags,
    .examples = examples,
    .run = run,
};
