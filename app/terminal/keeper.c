#include "terminal/keeper.h"

dmk_status keeper_open(struct keeper *keeper, struct fault *fault)
{
    return keeper->store != NULL ? DMK_OK : store_open(&keeper->store, NULL, fault);
}

void keeper_close(struct keeper *keeper)
{
    store_close(keeper->store);
    keeper->store = NULL;
}

struct message keeper_warning(struct keeper *keeper, const struct fault *fault)
{
    if (keeper->has_warned) {
        return (struct message){0};
    }
    keeper->has_warned = true;
    return MESSAGE("Warning: your games are not being kept ({0}). In a game, type save to write it "
                   "to a file.",
                   as_message(&fault->cause));
}
