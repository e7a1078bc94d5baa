#include "terminal/coach_verbs.h"

#include <time.h>

#include "games/catalogue.h"
#include "terminal/answers.h"
#include "terminal/drill_report.h"
#include "terminal/drilling.h"
#include "terminal/shelf.h"

static bool has_game(const struct play *play)
{
    return play->is_under_way && play->drilling == NULL;
}

static struct review_order order_of_game(const struct play *play)
{
    return (struct review_order){.record = &play->live.record,
                                 .id = play->is_unsaved ? 0 : play->sitting.id,
                                 .flipped = play->flipped};
}

dmk_status coach_verb_review(struct play *play, struct span argument, struct fault *fault)
{
    struct review_order order = {0};
    if (argument.length > 0) {
        TRY(shelf_read_id(span_take_word(&argument), &order.id, fault));
        TRY(argument.length > 0 ? whose_mistakes_read(span_trim(argument), &order.whose, fault)
                                : DMK_OK);
        TRY(keeper_open(play->keeper, fault));
    } else if (has_game(play)) {
        order = order_of_game(play);
    } else {
        return FAIL(fault, DMK_REFUSED, "type review and the number of a game: games lists them");
    }
    return play->listener.review(play->listener.context, &order, fault);
}

dmk_status coach_verb_annotate(struct play *play, struct span argument, struct fault *fault)
{
    struct review_order order = order_of_game(play);
    order.saves = true;
    order.path = argument;
    return play->listener.review(play->listener.context, &order, fault);
}

dmk_status coach_verb_drill(struct play *play, struct span argument, struct fault *fault)
{
    struct drill_filter filter = {.only_own = span_is(argument, "mistakes")};
    if (argument.length > 0 && is_digit(argument.start[0])) {
        TRY(shelf_read_id(argument, &filter.game_id, fault));
        filter.again_before = time(NULL);
    } else if (argument.length > 0 && !filter.only_own) {
        TRY(catalogue_find(argument, &filter.game, fault));
    }
    return drilling_start(play, &filter, fault);
}

dmk_status coach_verb_progress(struct play *play, struct span argument, struct fault *fault)
{
    const struct game *game = NULL;
    struct buffer text = {0};
    TRY(argument.length > 0 ? catalogue_find(argument, &game, fault) : DMK_OK);
    TRY(keeper_open(play->keeper, fault));
    const dmk_status status =
        drill_report_write(play->keeper->store, game, play->language, &text, fault);
    if (status != DMK_OK) {
        buffer_free(&text);
        return status;
    }
    return answer_with(play, &text, fault);
}
