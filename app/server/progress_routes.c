/* How the drills stand, and which motifs recur. */
#include <time.h>

#include "protocols/review_json.h"
#include "server/routes.h"
#include "server/shapes.h"
#include "store/drill_progress.h"

static json_t *list_motifs(const struct drill_progress *progress, const struct language *language)
{
    json_t *motifs = json_array();
    for (int i = 0; i < progress->motif_count; i++) {
        const struct motif_progress *row = &progress->motifs[i];
        motifs = json_with_item(motifs, SHAPE({"kind", json_string(row->motif->code)},
                                              {"title", shape_phrase(row->motif->title, language)},
                                              {"family", json_string(row->game->family)},
                                              {"tally", json_of_drill_tally(&row->tally)}));
    }
    return motifs;
}

static dmk_status show_progress(struct exchange *exchange, struct store *store,
                                struct record *record, struct fault *fault)
{
    (void)record;
    const int64_t now = time(NULL);
    const struct game *game = NULL;
    struct drill_progress progress;
    TRY(exchange_game(exchange, &game, fault));
    TRY(store_drill_progress(store, game, now, &progress, fault));
    const struct message wait =
        progress.next_due != 0 ? describe_wait(progress.next_due - now) : (struct message){0};
    json_t *shaped = SHAPE({"tally", json_of_drill_tally(&progress.total)},
                           {"wait", shape_message(&wait, exchange->language)},
                           {"motifs", list_motifs(&progress, exchange->language)});
    return exchange_reply(exchange, shaped, fault);
}

dmk_status progress_answer(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, show_progress, fault);
}
