#include <stdio.h>

#include "cli/library/library_call.h"
#include "command/output.h"
#include "media/input.h"
#include "store/backup.h"

static dmk_status run(const struct call *call, struct fault *fault)
{
    const char *path = call->operands[0];
    struct input *input = NULL;
    dmk_status status = input_open(&input, path, fault);
    if (status != DMK_OK) {
        return FAIL(fault, status, "{0}: {1}", as_text(path), as_message(&fault->cause));
    }
    struct restoration done;
    const struct backup backup = {.name = path, .is_path = true, .source = input_source(input)};
    status = store_restore(NULL, &backup, &done, fault);
    input_close(input);

    if (status == DMK_OK) {
        output_message(call, MESSAGE("The library, with {0}, is restored from {1}",
                                     as_count(done.games, "{0} game", "{0} games"), as_text(path)));
    }
    if (done.was_moved) {
        output_message(call, MESSAGE("The former library could not be used. If Damoku is still "
                                     "running on it, start it again."));
    }
    if (done.kept.text[0] != '\0') {
        /* A message would cut a long path short. */
        output_message(call, MESSAGE("What the library held before is kept in this file:"));
        puts(done.kept.text);
    }
    return status == DMK_OK
               ? DMK_OK
               : FAIL(fault, status, "nothing was restored: {0}", as_message(&fault->cause));
}

static const char *const examples[] = {"damoku library restore damoku.backup", NULL};

const struct command library_restore_command = {
    .name = "restore",
    .summary = PHRASE("Replace everything with a backup"),
    .description =
        PHRASE("The backup is checked first. What the library held is kept beside it, in "
               "a file that can be restored in turn. It works while Damoku runs."),
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .flags = (const struct flag[]){{0}},
    .examples = examples,
    .run = run,
};
