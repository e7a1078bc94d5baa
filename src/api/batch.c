#include "batch/batch.h"

#include <stdlib.h>

#include "api/handles.h"

struct dmk_batch {
    struct batch batch;
    struct dmk_board board; /* for its options and its language */
};

static dmk_status open_batch(dmk_batch *made, const dmk_start *start, int count, int threads,
                             struct fault *fault)
{
    struct position position;
    TRY(api_board_start(&made->board, start, fault));
    TRY(position_from_setup(&position, &made->board.own, fault));
    return batch_open(&made->batch, &made->board.settings,
                      start->position != NULL ? &position : NULL, count, threads, fault);
}

dmk_status dmk_batch_new(const dmk_start *start, int count, int threads, dmk_batch **batch,
                         dmk_error *error)
{
    struct fault fault;
    dmk_batch *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return api_report(fault_no_memory(&fault), &fault, NULL, error);
    }
    const dmk_status status = open_batch(made, start, count, threads, &fault);
    if (api_report(status, &fault, made->board.language, error) == DMK_OK) {
        *batch = made;
    } else {
        dmk_batch_free(made);
    }
    return status;
}

void dmk_batch_free(dmk_batch *batch)
{
    if (batch != NULL) {
        batch_close(&batch->batch);
        free(batch);
    }
}

dmk_status dmk_batch_reset(dmk_batch *batch, const dmk_arrays *arrays, dmk_error *error)
{
    struct fault fault;
    dmk_status status = api_check_size(arrays->size, sizeof *arrays, "dmk_arrays", &fault);
    status = status == DMK_OK ? batch_reset(&batch->batch, arrays, &fault) : status;
    return api_report(status, &fault, batch->board.language, error);
}

dmk_status dmk_batch_step(dmk_batch *batch, const int64_t *actions, const dmk_arrays *arrays,
                          dmk_error *error)
{
    struct fault fault;
    dmk_status status = api_check_size(arrays->size, sizeof *arrays, "dmk_arrays", &fault);
    status = status == DMK_OK ? batch_step(&batch->batch, actions, arrays, &fault) : status;
    return api_report(status, &fault, batch->board.language, error);
}

dmk_status dmk_batch_sample(dmk_batch *batch, int64_t *actions, dmk_error *error)
{
    struct fault fault;
    return api_report(batch_sample(&batch->batch, actions, &fault), &fault, batch->board.language,
                      error);
}

static dmk_status copy_game(const dmk_batch *batch, int index, dmk_game **game, struct fault *fault)
{
    if (index < 0 || index >= batch->batch.count) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the batch has no game {0}", as_number(index));
    }
    struct record record = {0};
    const dmk_status status =
        episode_replay(&batch->batch.episodes[index], &batch->batch.plan, &record, fault);
    return api_game_adopt(status, &record, &batch->board, game, fault);
}

dmk_status dmk_batch_game(const dmk_batch *batch, int index, dmk_game **game, dmk_error *error)
{
    struct fault fault;
    return api_report(copy_game(batch, index, game, &fault), &fault, batch->board.language, error);
}
