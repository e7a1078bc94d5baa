#include <stdio.h>

#include "command/call.h"
#include "games/catalogue.h"
#include "media/output.h"
#include "nn/weights.h"
#include "search/minimax.h"
#include "search/searcher.h"
#include "train/commands.h"
#include "train/shard_file.h"
#include "train/trainer.h"

enum { DEFAULT_EPOCHS = 10, DEFAULT_BATCH = 4096, MOST_THOUSANDTHS = 1000000 };

struct fitting {
    struct dataset dataset;
    struct weights start;
    struct model model;
    struct buffer file;
};

static dmk_status read_decimal(const struct call *call, const char *flag, float *value,
                               struct fault *fault)
{
    const char *text = call_text(call, flag);
    int64_t thousandths = 0;
    if (text == NULL) {
        return DMK_OK;
    }
    if (!span_to_thousandths(span_of(text), MOST_THOUSANDTHS, &thousandths)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "--{0} must be a decimal such as 0.25, not \"{1}\"",
                    as_text(flag), as_text(text));
    }
    *value = (float)thousandths / 1000;
    return DMK_OK;
}

static dmk_status read_schedule(const struct call *call, struct schedule *schedule,
                                struct fault *fault)
{
    float rate_in_thousandths = 3;
    *schedule = (struct schedule){.epochs = DEFAULT_EPOCHS,
                                  .batch_size = DEFAULT_BATCH,
                                  .decay = 0.1F,
                                  .direct_boost = 1,
                                  .result_share = 0.2F,
                                  .seed = call_has(call, "seed") ? call->seed : 1};
    TRY(call_int(call, "epochs", 1, INT16_MAX, &schedule->epochs, fault));
    TRY(call_int(call, "batch", 1, INT32_MAX, &schedule->batch_size, fault));
    TRY(read_decimal(call, "rate", &rate_in_thousandths, fault));
    schedule->rate = rate_in_thousandths / 1000;
    TRY(read_decimal(call, "decay", &schedule->decay, fault));
    TRY(read_decimal(call, "boost", &schedule->direct_boost, fault));
    TRY(read_decimal(call, "results", &schedule->result_share, fault));
    if (schedule->result_share > 1) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "--results is a share, from 0 to 1");
    }
    return DMK_OK;
}

/* A slip here would otherwise cost the whole fit, or the hours of play that a shard holds. */
static dmk_status check_output(const char *path, struct fault *fault)
{
    if (path == NULL) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "name a file for the weights with --output");
    }
    if (is_shard_file(path)) {
        return FAIL(fault, DMK_REFUSED, "{0} is a shard, which the weights would replace",
                    as_text(path));
    }
    struct output *trial = NULL;
    TRY(output_open(&trial, path, IF_EXISTS_REPLACE, fault));
    output_abandon(trial);
    return DMK_OK;
}

static dmk_status make_model(const struct call *call, struct fitting *fitting, uint64_t seed,
                             struct fault *fault)
{
    const struct game *game = fitting->dataset.game;
    const struct learner *learner = searcher_of(game)->learner;
    if (learner == NULL) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} uses no network", as_text(game->name));
    }
    struct network_shape shape = learner->shape(game);
    const char *from = call_text(call, "from");
    if (from != NULL) {
        TRY(weights_load(&fitting->start, from, fault));
        TRY(network_check_fit(&fitting->start.network, &shape, fault));
        shape.hidden = fitting->start.network.shape.hidden;
    }
    TRY(call_int(call, "hidden", from != NULL ? shape.hidden : 0, MAX_HIDDEN, &shape.hidden,
                 fault));
    TRY(model_create(&fitting->model, shape, seed, fault));
    if (from != NULL) {
        model_take_weights(&fitting->model, &fitting->start.network);
    }
    return DMK_OK;
}

static void print_epoch(const struct epoch_report *report)
{
    fprintf(stderr, "epoch %2d", report->epoch);
    if (report->epoch > 0) {
        fprintf(stderr, "  loss %.6f", report->training);
    }
    if (report->held_out > 0) {
        fprintf(stderr, "  held out %.6f", report->held_out);
    }
    if (report->held_out_order > 0) {
        fprintf(stderr, "  move order %.4f", report->held_out_order);
    }
    fputc('\n', stderr);
}

static dmk_status fit(const struct call *call, struct fitting *fitting, struct fault *fault)
{
    struct dataset *dataset = &fitting->dataset;
    struct schedule schedule;
    TRY(check_output(call_text(call, "output"), fault));
    TRY(catalogue_find(span_of(call->operands[0]), &dataset->game, fault));
    TRY(read_schedule(call, &schedule, fault));
    TRY(call_int(call, "horizon", 0, INT16_MAX, &dataset->horizon, fault));
    TRY(make_model(call, fitting, schedule.seed, fault));
    for (int i = 1; i < call->operand_count; i++) {
        TRY(dataset_add_file(dataset, call->operands[i], fault));
    }
    printf("%zu games, %zu positions\n", dataset->games,
           dataset->training.count + dataset->held_out.count);
    fflush(stdout);

    TRY(train(&fitting->model, dataset, &schedule, print_epoch, fault));
    model_write(&fitting->model, &fitting->file);
    if (fitting->file.failed) {
        return fault_no_memory(fault);
    }
    return output_save(call_text(call, "output"), fitting->file.bytes, fitting->file.length,
                       IF_EXISTS_REPLACE, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct fitting fitting = {0};
    const dmk_status status = fit(call, &fitting, fault);
    dataset_free(&fitting.dataset);
    weights_free(&fitting.start);
    model_free(&fitting.model);
    buffer_free(&fitting.file);
    return status;
}

static const struct flag flags[] = {
    {"output", "FILE", "Write the quantised weights here, in place of any that are", 'o'},
    {"from", "FILE", "Continue from these weights", 0},
    {"hidden", "N", "The width of the hidden layer; it may grow from that of --from", 0},
    {"epochs", "N", "The passes over the positions (10)", 0},
    {"batch", "N", "The positions in a step (4096)", 0},
    {"rate", "X", "The first learning rate, in thousandths (3)", 0},
    {"decay", "X", "The weight decay (0.1)", 0},
    {"boost", "X", "How many times faster the direct weights of wired features learn (1)", 0},
    {"results", "X", "The share of the game's result in the target, beside the score (0.2)", 0},
    {"horizon", "N", "In place of the result, take the scores of about the next N plies", 0},
    {0},
};

const struct command fit_command = {
    .name = "fit",
    .summary = "Merge shards of self-play, and train a network on them",
    .description = "A game that several files hold counts once.",
    .operands = "GAME FILE...",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .flags = flags,
    .examples = (const char *const[]){"damoku-train fit chess *.games -o chess.nn", NULL},
    .run = run,
};
