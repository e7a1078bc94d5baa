#include "cli/review_run.h"

#include <stdio.h>

#include "base/cpu.h"
#include "cli/output.h"
#include "coach/annotate.h"
#include "coach/report.h"
#include "store/games/filter.h"
#include "store/games/reviews.h"
#include "json/review.h"

enum { LONGEST_MOVE_TIME_MS = 3600000 };

static void draw_progress(int done, int total, void *context)
{
    struct review_run *run = context;
    progress_draw(&run->progress, done, total,
                  MESSAGE("Reviewing game {0}", as_number(run->games + run->faults + 1)));
}

static bool exports_to_standard_output(const struct review_run *run)
{
    const char *path = call_text(run->call, "output");
    return run->exports && (path == NULL || strcmp(path, "-") == 0);
}

dmk_status review_run_open(struct review_run *run, const struct call *call, struct fault *fault)
{
    *run = (struct review_run){
        .call = call,
        .options = {.threads = cpu_core_count(), .on_progress = draw_progress, .context = run},
        .exports = call_has(call, "output") || call_has(call, "to")};
    if (call_has(call, "movetime") && call_has(call, "nodes")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "give either --movetime or --nodes, not both");
    }
    if (call_has(call, "json") && exports_to_standard_output(run)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "with --json, the annotated games need -o FILE");
    }
    if (call_has(call, "drill")) {
        TRY(whose_mistakes_read(span_of(call_text(call, "drill")), &run->whose, fault));
    }
    int move_time_ms = 0;
    TRY(call_int(call, "movetime", 1, LONGEST_MOVE_TIME_MS, &move_time_ms, fault));
    run->options.effort.move_time_ms = move_time_ms;
    TRY(call_uint64(call, "nodes", 1, UINT32_MAX, &run->options.effort.nodes, fault));
    return call_int(call, "threads", 1, MAX_THREADS, &run->options.threads, fault);
}

static dmk_status obtain_review(struct review_run *run, int64_t id, struct fault *fault)
{
    const struct call *call = run->call;
    bool found = false;
    if (id != 0 && !call_has(call, "again") && !call_has(call, "movetime") &&
        !call_has(call, "nodes")) {
        TRY(store_load_review(run->store, id, &run->record, &run->review, &found, fault));
    }
    if (found) {
        return DMK_OK;
    }
    run->progress = progress_start(call->language);
    const dmk_status status = review_game(&run->record, &run->options, &run->review, fault);
    progress_clear(&run->progress);
    TRY(status);
    return id != 0 ? store_save_review(run->store, id, &run->review, fault) : DMK_OK;
}

/* A name that --player finds on one side says whose game it is. */
static enum whose_mistakes choose_learner(const struct review_run *run)
{
    const char *player = call_text(run->call, "player");
    if (run->whose != OF_PEOPLE || player == NULL) {
        return run->whose;
    }
    const bool is_white = filter_finds_name(tags_get(&run->record.tags, "White"), player);
    const bool is_black = filter_finds_name(tags_get(&run->record.tags, "Black"), player);
    if (is_white == is_black) {
        return OF_PEOPLE;
    }
    return is_white ? OF_WHITE : OF_BLACK;
}

static dmk_status make_drills(struct review_run *run, int64_t id, struct fault *fault)
{
    run->drill_count = 0;
    if (id == 0) {
        return DMK_OK;
    }
    run->progress = progress_start(run->call->language);
    const dmk_status status = store_make_drills(run->store, id, &run->review, choose_learner(run),
                                                &run->options, &run->drill_count, fault);
    progress_clear(&run->progress);
    return status;
}

static dmk_status point_to_drills(const struct review_run *run, int64_t id, struct fault *fault)
{
    bool was_played_here = false;
    TRY(store_was_played_here(run->store, id, &was_played_here, fault));
    if (run->drill_count > 0) {
        putchar('\n');
        output_message(run->call, MESSAGE("{0} from this game. To begin: damoku drill {1}",
                                          as_count(run->drill_count, "{0} drill", "{0} drills"),
                                          as_number(id)));
    } else if (!was_played_here && choose_learner(run) == OF_PEOPLE) {
        putchar('\n');
        output_message(run->call, MESSAGE("To drill the mistakes of one side: damoku review {0} "
                                          "--drill white, or black",
                                          as_number(id)));
    }
    return DMK_OK;
}

static dmk_status print_report(const struct review_run *run, int64_t id, struct fault *fault)
{
    struct buffer page = {0};
    buffer_add(&page, run->games > 0 ? "\n\n" : "");
    page.failed |=
        report_write(&run->record, id, &run->review, run->call->language, &page, fault) != DMK_OK;
    TRY(output_buffer(&page, fault));
    return id != 0 ? point_to_drills(run, id, fault) : DMK_OK;
}

static dmk_status print_review(struct review_run *run, int64_t id, struct fault *fault)
{
    if (!call_has(run->call, "json")) {
        return print_report(run, id, fault);
    }
    json_t *review = json_of_review(&run->record, &run->review, MOVES_AS_TEXT, run->call->language);
    return output_json(json_with(review, "id", id != 0 ? json_integer(id) : json_null()), fault);
}

static dmk_status export_game(struct review_run *run, struct fault *fault)
{
    struct buffer prepared = {0};
    TRY(review_annotate(&run->review, run->call->language, &run->record, fault));
    dmk_status status = conversion_prepare(&run->conversion, &run->record, &prepared, fault);
    if (status == DMK_OK) {
        const struct delivery delivery = {.prepared = span_of_buffer(&prepared)};
        status = prepared.failed ? fault_no_memory(fault)
                                 : conversion_deliver(&run->conversion, &delivery, fault);
    }
    buffer_free(&prepared);
    return status;
}

dmk_status review_run_skip(struct review_run *run, struct message why, int64_t line,
                           struct fault *fault)
{
    run->faults++;
    output_error(run->call, &why);
    if (!call_has(run->call, "json")) {
        return DMK_OK;
    }
    return output_json(json_pack("{s{sI ss}}", "error", "line", (json_int_t)line, "message",
                                 message_words(&why, run->call->language).text),
                       fault);
}

dmk_status review_run_game(struct review_run *run, int64_t id, struct fault *fault)
{
    if (id == 0 && run->whose != OF_PEOPLE) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "--drill needs games of the library: \"damoku library import\" adds a file");
    }
    if (run->exports && !run->has_output) {
        TRY(conversion_open(&run->conversion, run->call, format_of_game(record_game(&run->record)),
                            fault));
        run->has_output = true;
    }
    dmk_status status = obtain_review(run, id, fault);
    if (status == DMK_OK) {
        status = make_drills(run, id, fault);
    }
    if (status == DMK_OK && !exports_to_standard_output(run)) {
        status = print_review(run, id, fault);
    }
    if (status == DMK_OK && run->exports) {
        status = export_game(run, fault);
    }
    if (status == DMK_UNSUPPORTED) {
        const int64_t number = id != 0 ? id : run->games + run->faults + 1;
        return review_run_skip(
            run, MESSAGE("game {0} is left out: {1}", as_number(number), as_message(&fault->cause)),
            0, fault);
    }
    TRY(status);
    run->games++;
    /* An interruption then loses only the game in hand. */
    return output_finish(fault);
}

dmk_status review_run_close(struct review_run *run, dmk_status status, struct fault *fault)
{
    record_free(&run->record);
    review_free(&run->review);
    store_close(run->store);
    if (run->has_output) {
        const char *path = run->conversion.path;
        if (status == DMK_OK && run->faults > 0 && call_reads_file(run->call, path)) {
            status =
                FAIL(fault, DMK_REFUSED, "{0} is left as it was, or its faulty games would be lost",
                     as_text(path));
        } else if (status == DMK_OK && run->games == 0) {
            status = FAIL(fault, DMK_UNSUPPORTED, "no game could be written");
        }
        status = conversion_close(&run->conversion, status, fault);
    }
    TRY(status);
    if (run->faults > 0) {
        *fault = (struct fault){.status = DMK_BAD_FILE};
        return DMK_BAD_FILE;
    }
    return run->games > 0 ? DMK_OK : FAIL(fault, DMK_REFUSED, "there is no game to review");
}
