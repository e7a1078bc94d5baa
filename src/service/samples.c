#include "service/samples.h"

#include <stdlib.h>

#include "games/catalogue.h"
#include "search/engine.h"

enum { SAMPLE_SEED = 7, SAMPLE_NODES = 200, SAMPLE_HASH_MB = 1 };

static const int sample_plies[] = {
    [SURFACE_CHEQUERED] = 6, [SURFACE_PLAIN] = 4, [SURFACE_POINTS] = 13, [SURFACE_TILES] = 4};

/* The engine plays both sides, and stops short of the end. */
static dmk_status play_sample(struct engine *engine, const struct game *game, struct view *sample,
                              struct fault *fault)
{
    const struct settings settings = settings_preset(game, SAMPLE_SEED);
    struct position position;
    TRY(position_start(&position, &settings, fault));
    for (int ply = 0; ply < sample_plies[game->surface]; ply++) {
        const struct search_request request = {
            .position = &position, .limits.nodes = SAMPLE_NODES, .seed = SAMPLE_SEED};
        struct report report;
        struct position next = position;
        TRY(engine_search(engine, &request, &report, fault));
        TRY(position_advance(&next, report_best_move(&report), fault));
        if (position_outcome(&next, 1).ending != NULL) {
            break;
        }
        position = next;
    }
    view_of_setup(sample, &position.setup);
    return DMK_OK;
}

dmk_status samples_make(struct view **made, struct fault *fault)
{
    struct engine *engine = NULL;
    TRY(engine_create(&engine, fault));
    struct view *samples = calloc((size_t)catalogue_count(), sizeof *samples);
    dmk_status status =
        samples != NULL ? engine_set_hash(engine, SAMPLE_HASH_MB, fault) : fault_no_memory(fault);
    /* A picture needs no trained play, and a browser would have to fetch every game's weights. */
    status = status == DMK_OK ? engine_set_weights(engine, "none", fault) : status;
    for (int i = 0; status == DMK_OK && i < catalogue_count(); i++) {
        status = play_sample(engine, catalogue_game(i), &samples[i], fault);
    }
    engine_destroy(engine);
    if (status != DMK_OK) {
        free(samples);
        return status;
    }
    *made = samples;
    return DMK_OK;
}
