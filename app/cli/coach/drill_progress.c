#include <time.h>

#include "cli/coach/drill_commands.h"
#include "cli/library/library_call.h"
#include "cli/output_json.h"
#include "command/output.h"
#include "games/catalogue.h"
#include "terminal/play/drill_report.h"
#include "json/review.h"

static dmk_status print_progress(const struct call *call, struct store *store, struct fault *fault)
{
    const struct game *game = NULL;
    if (call->operand_count > 0) {
        TRY(catalogue_find(span_of(call->operands[0]), &game, fault));
    }
    if (call_has(call, "json")) {
        struct drill_progress progress;
        TRY(store_drill_progress(store, game, time(NULL), &progress, fault));
        return output_json(json_of_drill_progress(&progress, time(NULL), call->language), fault);
    }
    struct buffer page = {0};
    const dmk_status status = drill_report_write(store, game, call->language, &page, fault);
    if (status != DMK_OK) {
        buffer_free(&page);
        return status;
    }
    return output_buffer(&page, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    return library_run(call, print_progress, fault);
}

const struct command drill_progress_command = {
    .name = "progress",
    .summary = PHRASE("Show what is due, and which mistakes recur"),
    .operands = "[GAME]",
    .most_operands = 1,
    .flags = (const struct flag[]){FLAG_JSON, {0}},
    .examples = (const char *const[]){"damoku drill progress chess", NULL},
    .run = run,
};
