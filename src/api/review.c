#include <stdlib.h>

#include "api/handles.h"
#include "coach/explanation.h"
#include "coach/review/annotate.h"
#include "coach/review/report.h"

struct dmk_review {
    struct review review;
    dmk_game *game; /* a copy, at the end of its main line */
};

/* Where the first release's dmk_review_options ended. */
#define FIRST_OPTIONS_SIZE offsetof(dmk_review_options, is_cancelled)

struct watch {
    const dmk_review_options *options;
    struct search_signals signals;
};

static void tell_progress(int done, int total, void *context)
{
    struct watch *watch = context;
    const dmk_review_options *options = watch->options;
    if (options->progress != NULL && !options->progress(done, total, options->context)) {
        atomic_store(&watch->signals.stop, true);
    }
}

static void poll_cancellation(int64_t now_ms, void *context)
{
    (void)now_ms;
    struct watch *watch = context;
    const dmk_review_options *options = watch->options;
    if (options->is_cancelled != NULL && options->is_cancelled(options->context)) {
        atomic_store(&watch->signals.stop, true);
    }
}

static dmk_status run_review(const dmk_game *game, const dmk_review_options *given,
                             dmk_review *review, struct fault *fault)
{
    TRY(api_check_size(given->size, FIRST_OPTIONS_SIZE, "dmk_review_options", fault));
    dmk_review_options options = {0};
    memcpy(&options, given, given->size >= sizeof options ? sizeof options : FIRST_OPTIONS_SIZE);
    if (options.threads < 0 || options.threads > MAX_THREADS) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the number of threads must be from 1 to {0}",
                    as_number(MAX_THREADS));
    }
    struct watch watch = {.options = &options,
                          .signals = {.on_poll = poll_cancellation, .context = &watch}};
    const struct review_options own = {.effort.nodes = options.nodes,
                                       .threads = options.threads,
                                       .signals = &watch.signals,
                                       .on_progress = tell_progress,
                                       .context = &watch};
    TRY(api_game_new(&game->record, &game->board, &review->game, fault));
    TRY(record_go_to_end(&review->game->record, fault));
    return review_game(&review->game->record, &own, &review->review, fault);
}

dmk_status dmk_review_new(const dmk_game *game, const dmk_review_options *options,
                          dmk_review **review, dmk_error *error)
{
    const dmk_review_options usual = {.size = sizeof usual};
    struct fault fault;
    dmk_review *made = calloc(1, sizeof *made);
    const dmk_status status =
        made != NULL ? run_review(game, options != NULL ? options : &usual, made, &fault)
                     : fault_no_memory(&fault);
    if (status == DMK_OK) {
        *review = made;
    } else {
        dmk_review_free(made);
    }
    return api_report(status, &fault, game->board.language, error);
}

void dmk_review_free(dmk_review *review)
{
    if (review != NULL) {
        review_free(&review->review);
        dmk_game_free(review->game);
        free(review);
    }
}

int dmk_review_plies(const dmk_review *review)
{
    return review->review.count;
}

static double as_percent(int thousandths)
{
    return thousandths / 10.0;
}

double dmk_review_accuracy(const dmk_review *review, dmk_colour colour)
{
    const int accuracy = api_is_side(colour) ? review->review.sides[colour].accuracy : NO_ACCURACY;
    return accuracy != NO_ACCURACY ? as_percent(accuracy) : -1;
}

int dmk_review_turning_point(const dmk_review *review)
{
    return review->review.turning_point;
}

static dmk_status list_refutation(const struct judgement *judgement, const struct line *refutation,
                                  dmk_moves **line, struct fault *fault)
{
    struct position after = judgement->before;
    if (refutation->length > 0) {
        position_play(&after, judgement->move);
    }
    return api_moves_new((struct moves_to_list){&after, refutation->moves,
                                                (size_t)refutation->length, MOVES_ARE_A_LINE,
                                                DMK_CANONICAL, NULL},
                         line, fault);
}

static dmk_status give_verdict(const struct review *review, const struct language *language,
                               int ply, dmk_verdict *verdict, dmk_moves **line, struct fault *fault)
{
    TRY(api_check_size(verdict->size, sizeof *verdict, "dmk_verdict", fault));
    if (ply < 1 || ply > review->count) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the game has only {0}",
                    as_count(review->count, "{0} move", "{0} moves"));
    }
    const struct reviewed_move *move = &review->moves[ply - 1];
    const struct judgement *judgement = &move->judgement;
    struct explanation explanation = {0};
    if (label_is_fault(judgement->label)) {
        TRY(explain_move(judgement, &explanation, fault));
    }
    if (line != NULL) {
        TRY(list_refutation(judgement, &explanation.refutation, line, fault));
    }

    const struct move best = judgement->best.line.moves[0];
    api_copy_text(position_move_text(&judgement->before, best, NOTATION_CANONICAL).text,
                  verdict->best, sizeof verdict->best);
    verdict->label = label_code(judgement->label);
    verdict->white_chances = as_percent(move->white_chances);
    verdict->kind = explanation.reason.motif != NULL ? explanation.reason.motif->code : NULL;
    struct buffer reason = buffer_over(verdict->reason, sizeof verdict->reason);
    if (verdict->kind != NULL) {
        message_write(&explanation.text, language, &reason);
    }
    return DMK_OK;
}

dmk_status dmk_review_verdict(const dmk_review *review, int ply, dmk_verdict *verdict,
                              dmk_moves **line, dmk_error *error)
{
    struct fault fault;
    const struct language *language = review->game->board.language;
    const dmk_status status = give_verdict(&review->review, language, ply, verdict, line, &fault);
    return api_report(status, &fault, language, error);
}

dmk_status dmk_review_game(const dmk_review *review, dmk_game **game, dmk_error *error)
{
    const struct language *language = review->game->board.language;
    dmk_game *made = NULL;
    TRY(dmk_game_copy(review->game, &made, error));
    struct fault fault;
    const dmk_status status = review_annotate(&review->review, language, &made->record, &fault);
    if (status == DMK_OK) {
        api_game_settle(made);
        *game = made;
    } else {
        dmk_game_free(made);
    }
    return api_report(status, &fault, language, error);
}

dmk_status dmk_review_write(const dmk_review *review, char **text, dmk_error *error)
{
    const struct language *language = review->game->board.language;
    struct buffer out = {0};
    struct fault fault;
    const dmk_status status =
        report_write(&review->game->record, 0, &review->review, language, &out, &fault);
    return api_report(api_give_text(status, &out, text, &fault), &fault, language, error);
}
