#include "players/thinker.h"

#include "base/thread.h"
#include "players/user_endgames.h"

void thinker_new_game(struct thinker *thinker, const char *text, uint64_t seed,
                      struct thinker_alarm alarm)
{
    thinker->text = text;
    thinker->seed = seed;
    thinker->alarm = alarm;
    thinker->knows_game = false;
}

static dmk_status work(struct thinker *thinker, struct fault *fault)
{
    if (thinker->player == NULL) {
        TRY(open_with_endgames(&thinker->player, thinker->text, record_game(&thinker->record),
                               thinker->outside, fault));
    }
    if (!thinker->knows_game) {
        TRY(player_new_game(thinker->player, thinker->seed, fault));
        thinker->knows_game = true;
    }
    if (!thinker->has_question) {
        return DMK_OK;
    }
    return player_ask(thinker->player, &thinker->question, &thinker->answer, fault);
}

static void *run(void *argument)
{
    struct thinker *thinker = argument;
    thinker->status = work(thinker, &thinker->fault);
    thinker->finished = true;
    thinker->alarm.ring(thinker->alarm.context);
    return NULL;
}

dmk_status thinker_begin(struct thinker *thinker, const struct record *record,
                         const struct question *question, struct fault *fault)
{
    TRY(record_copy(&thinker->record, record, fault));
    thinker->has_question = question != NULL;
    if (question != NULL) {
        thinker->question = *question;
        thinker->question.record = &thinker->record;
        thinker->question.signals = &thinker->signals;
    }
    thinker->signals.stop = false;
    thinker->finished = false;
    TRY(thread_start(&thinker->thread, run, thinker, fault));
    thinker->busy = true;
    return DMK_OK;
}

static void stop_and_join(struct thinker *thinker)
{
    if (thinker->busy) {
        thinker->signals.stop = true;
        pthread_join(thinker->thread, NULL);
        thinker->busy = false;
    }
}

bool thinker_collect(struct thinker *thinker)
{
    if (!thinker->busy || !thinker->finished) {
        return false;
    }
    stop_and_join(thinker);
    return true;
}

void thinker_cancel(struct thinker *thinker)
{
    if (thinker->has_question) {
        stop_and_join(thinker);
    }
}

void thinker_free(struct thinker *thinker)
{
    stop_and_join(thinker);
    player_close(thinker->player);
    record_free(&thinker->record);
    *thinker = (struct thinker){0};
}
