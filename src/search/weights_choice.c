#include "search/weights_choice.h"

#include "search/minimax.h"
#include "search/searcher.h"

dmk_status weights_choice_read(struct weights_choice *choice, const char *path, struct fault *fault)
{
    *choice = (struct weights_choice){.untrained = strcmp(path, "none") == 0};
    if (choice->untrained || path[0] == '\0') {
        return DMK_OK;
    }
    const dmk_status status = weights_load(&choice->loaded, path, fault);
    if (status != DMK_OK) {
        weights_choice_free(choice);
    }
    return status;
}

void weights_choice_free(struct weights_choice *choice)
{
    weights_free(&choice->loaded);
}

dmk_status weights_choice_network(struct weights_choice *choice, const struct game *game,
                                  const struct network **network, struct fault *fault)
{
    const struct learner *learner = searcher_of(game)->learner;
    *network = NULL;
    if (learner == NULL || choice->untrained) {
        return DMK_OK;
    }
    const bool is_loaded = choice->loaded.bytes != NULL;
    TRY(is_loaded ? DMK_OK : weights_built_in(game, &choice->built_in, fault));
    if (!is_loaded && choice->built_in.rows == NULL) {
        return DMK_OK;
    }
    *network = is_loaded ? &choice->loaded.network : &choice->built_in;
    const struct network_shape wanted = learner->shape(game);
    return network_check_fit(*network, &wanted, fault);
}
