#include "terminal/commands/coach.h"

#include <time.h>

#include "games/catalogue.h"
#include "terminal/commands/answers.h"
#include "terminal/play/drill_report.h"
#include "terminal/play/drilling.h"
#include "terminal/play/game_list.h"

static bool has_game(const struct play *play)
{
    return play->is_under_way && play->drilling == NULL;
}

/* A file's game is reviewed whole, however far it has been stepped through. */
static dmk_status review_this_game(struct play *play, struct review_request request,
                                   struct fault *fault)
{
    struct record played = {0};
    TRY(play_copy_record(play, &played, fault));
    request.order.record = play->session.options.is_borrowed ? &play_live(play)->record : &played;
    request.order.id = play_is_unsaved(play) ? 0 : play->session.game.id;
    request.flipped = play->flipped;
    const dmk_status status = play->output.review(play->output.context, &request, fault);
    record_free(&played);
    return status;
}

dmk_status coach_command_review(struct play *play, struct span argument, struct fault *fault)
{
    struct review_request request = {0};
    if (argument.length == 0) {
        return has_game(play) ? review_this_game(play, request, fault)
                              : FAIL(fault, DMK_REFUSED,
                                     "type review and the number of a game: games lists them");
    }
    TRY(game_list_read_id(span_take_word(&argument), &request.order.id, fault));
    TRY(argument.length > 0 ? whose_mistakes_read(span_trim(argument), &request.order.whose, fault)
                            : DMK_OK);
    return play->output.review(play->output.context, &request, fault);
}

dmk_status coach_command_annotate(struct play *play, struct span argument, struct fault *fault)
{
    return review_this_game(play, (struct review_request){.saves = true, .path = argument}, fault);
}

dmk_status coach_command_drill(struct play *play, struct span argument, struct fault *fault)
{
    struct drill_filter filter = {.only_own = span_is(argument, "mistakes")};
    if (argument.length > 0 && is_digit(argument.start[0])) {
        TRY(game_list_read_id(argument, &filter.game_id, fault));
        filter.again_before = time(NULL);
    } else if (argument.length > 0 && !filter.only_own) {
        TRY(catalogue_find(argument, &filter.game, fault));
    }
    return drilling_start(play, &filter, fault);
}

dmk_status coach_command_progress(struct play *play, struct span argument, struct fault *fault)
{
    const struct game *game = NULL;
    struct buffer text = {0};
    TRY(argument.length > 0 ? catalogue_find(argument, &game, fault) : DMK_OK);
    struct store *store = NULL;
    TRY(host_store(play->host, &store, fault));
    const dmk_status status = drill_report_write(store, game, play->language, &text, fault);
    if (status != DMK_OK) {
        buffer_free(&text);
        return status;
    }
    return answer_with(play, &text, fault);
}
