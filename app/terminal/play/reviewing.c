#include "terminal/play/reviewing.h"

#include "coach/review/annotate.h"
#include "terminal/play/files.h"

dmk_status reviewing_check_result(const struct review_session *session, struct fault *fault)
{
    if (session->status != DMK_OK) {
        return FAIL(fault, session->status, "{0}", as_message(&session->fault.cause));
    }
    return session->review.count > 0 ? DMK_OK
                                     : FAIL(fault, DMK_REFUSED, "there is no move to review");
}

struct message reviewing_describe_progress(const struct review_session *session)
{
    const struct argument percent = as_number(session->percent);
    return session->is_making_drills ? MESSAGE("Making drills of the mistakes: {0}%", percent)
                                     : MESSAGE("Reviewing the game: {0}%", percent);
}

dmk_status reviewing_save(const struct review_session *session, struct span path,
                          const struct language *language, struct buffer *said, struct fault *fault)
{
    struct record annotated = {0};
    dmk_status status = record_copy(&annotated, &session->record, fault);
    if (status == DMK_OK) {
        status = review_annotate(&session->review, language, &annotated, fault);
    }
    if (status == DMK_OK) {
        status = files_write(&annotated, path, IF_EXISTS_REFUSE, language, said, fault);
    }
    record_free(&annotated);
    return status;
}
