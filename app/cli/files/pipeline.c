#include "cli/files/pipeline.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cpu.h"
#include "cli/files/batches.h"
#include "cli/progress.h"
#include "media/game_file.h"

enum { MAX_READ_THREADS = 256 };

struct run {
    struct pipeline *pipeline;
    const struct call *call;
    struct batches batches;
    struct progress progress;
    int64_t total_bytes; /* 0 if a pipe makes it unknown */
    int64_t finished_bytes;
};

static bool look_up_input(const char *path, struct stat *file)
{
    return (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, file) : stat(path, file)) == 0;
}

bool call_reads_file(const struct call *call, const char *path)
{
    struct stat target;
    struct stat input;
    for (int i = 0; i < call->operand_count && stat(path, &target) == 0; i++) {
        if (look_up_input(call->operands[i], &input) && input.st_dev == target.st_dev &&
            input.st_ino == target.st_ino) {
            return true;
        }
    }
    return false;
}

static int64_t total_size(const struct call *call)
{
    int64_t total = 0;
    for (int i = 0; i < call->operand_count; i++) {
        struct stat file;
        if (!look_up_input(call->operands[i], &file)) {
            continue;
        }
        if (!S_ISREG(file.st_mode)) {
            return 0;
        }
        total += file.st_size;
    }
    return total;
}

static void tell(struct run *run, struct message report)
{
    progress_clear(&run->progress);
    fprintf(stderr, "%s\n", message_words(&report, run->call->language).text);
}

static dmk_status deliver_item(struct run *run, const struct batch *batch,
                               const struct batch_item *item, struct fault *fault)
{
    struct pipeline *pipeline = run->pipeline;
    const char *result = buffer_text(&batch->results) + item->result_offset;
    struct delivery delivery = {.path = item->path};
    struct fault found;
    if (item->warning.phrase != NULL) {
        tell(run, game_file_describe_warning(item->path, item->warning));
    }
    if (item->failed) {
        memcpy(&found, result, sizeof found);
        tell(run, game_file_describe(item->path, &found));
        delivery.fault = &found;
        pipeline->faults++;
    } else {
        delivery.prepared = (struct span){result, item->result_length};
        pipeline->games++;
    }
    return pipeline->deliver != NULL ? pipeline->deliver(pipeline->context, &delivery, fault)
                                     : DMK_OK;
}

/* Delivers the oldest batches until no more than `most` are under way. */
static dmk_status drain(struct run *run, int most, struct fault *fault)
{
    struct batches *batches = &run->batches;
    while (batches->submitted - batches->released > most) {
        const struct batch *batch = batches_await(batches);
        if (batch->texts.failed || batch->results.failed) {
            return fault_no_memory(fault);
        }
        for (int i = 0; i < batch->count; i++) {
            TRY(deliver_item(run, batch, &batch->items[i], fault));
        }
        batches_release(batches);
    }
    return DMK_OK;
}

static dmk_status send_if_full(struct run *run, int64_t offset, struct fault *fault)
{
    const struct batch *batch = batches_current(&run->batches);
    if (!batch_is_full(batch)) {
        return DMK_OK;
    }
    /* Giant games go one at a time, so that a file of them needs no more memory than one. */
    const bool giant = batch->texts.length > (size_t)run->batches.size * BATCH_BYTES;
    batches_submit(&run->batches);
    if (progress_is_due(&run->progress)) {
        const struct argument games = as_count(run->pipeline->games, "{0} game", "{0} games");
        progress_draw(&run->progress, run->finished_bytes + offset, run->total_bytes,
                      MESSAGE("{0}", games));
    }
    return drain(run, giant ? 0 : run->batches.size - 1, fault);
}

static dmk_status read_file(struct run *run, const char *path, struct fault *fault)
{
    struct game_file file;
    struct game_text game;
    struct fault found;
    if (game_file_open(&file, path, &run->pipeline->options, &found) != DMK_OK) {
        batch_add_fault(batches_current(&run->batches), path, &found);
        return send_if_full(run, 0, fault);
    }
    dmk_status status = DMK_OK;
    for (enum read_step step;
         status == DMK_OK && (step = reader_cut(file.reader, &game, &found)) != READ_END;) {
        if (step == READ_OK) {
            batch_add_game(batches_current(&run->batches), path, &game);
        } else {
            batch_add_fault(batches_current(&run->batches), path, &found);
        }
        status = send_if_full(run, input_offset(file.input), fault);
    }
    run->finished_bytes += input_offset(file.input);
    game_file_close(&file);
    return status;
}

static dmk_status read_files(struct run *run, int threads, struct fault *fault)
{
    TRY(batches_open(&run->batches, run->pipeline, threads, fault));
    for (int i = 0; i < run->call->operand_count; i++) {
        TRY(read_file(run, run->call->operands[i], fault));
    }
    batches_submit(&run->batches);
    return drain(run, 0, fault);
}

dmk_status pipeline_run(struct pipeline *pipeline, const struct call *call, struct fault *fault)
{
    int threads = min_int(cpu_core_count(), MAX_READ_THREADS);
    TRY(call_int(call, "threads", 1, MAX_READ_THREADS, &threads, fault));
    TRY(call_read_options(call, &pipeline->options, fault));
    struct run run = {.pipeline = pipeline,
                      .call = call,
                      .progress = progress_start(call->language),
                      .total_bytes = total_size(call)};
    run.progress.enabled &= !pipeline->without_bar;
    const dmk_status status = read_files(&run, threads, fault);
    progress_clear(&run.progress);
    batches_close(&run.batches);
    return status;
}

dmk_status pipeline_status(const struct pipeline *pipeline, struct fault *fault)
{
    if (pipeline->faults == 0) {
        return DMK_OK;
    }
    *fault = (struct fault){.status = DMK_BAD_FILE};
    return DMK_BAD_FILE;
}
