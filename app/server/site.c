#include "server/site.h"

#include <stdlib.h>

#include "server/lobby.h"
#include "server/refusal.h"

dmk_status site_open(struct site **site, struct site_options options, struct fault *fault)
{
    struct site *opened = malloc(sizeof *opened);
    if (opened == NULL) {
        return fault_no_memory(fault);
    }
    *opened = (struct site){.options = options, .samples_lock = PTHREAD_MUTEX_INITIALIZER};
    const dmk_status status = lobby_open(&opened->lobby, options.library, options.pace_ms, fault);
    if (status != DMK_OK) {
        free(opened);
        return status;
    }
    *site = opened;
    return DMK_OK;
}

void site_close(struct site *site)
{
    lobby_close(site->lobby);
    free(site->samples);
    free(site);
}

dmk_status site_reserve_search(struct site *site, struct fault *fault)
{
    if (!quota_take(&site->searches, MAX_SEARCHES)) {
        return FAIL(
            fault, STATUS_BUSY,
            "{0} analyses, reviews and hints are running already: stop one, or try again soon",
            as_number(MAX_SEARCHES));
    }
    return DMK_OK;
}
