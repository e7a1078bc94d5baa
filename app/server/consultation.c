#include "server/consultation.h"

dmk_status consultation_begin(struct consultation *consultation, struct site *site,
                              struct fault *fault)
{
    TRY(site_reserve_search(site, fault));
    *consultation = (struct consultation){.site = site, .analyst = consultation->crew.analysts};
    const dmk_status status = crew_hire(&consultation->crew, &(struct review_options){0}, fault);
    if (status != DMK_OK) {
        consultation_end(consultation);
    }
    return status;
}

void consultation_end(struct consultation *consultation)
{
    crew_dismiss(&consultation->crew);
    quota_return(&consultation->site->searches);
}
