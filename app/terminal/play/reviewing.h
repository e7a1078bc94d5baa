/* What both modes do with a review session. */
#pragma once

#include "base/language.h"
#include "session/review.h"

/* A review that the person has asked for. */
struct review_request {
    struct review_order order;
    bool flipped;
    bool saves;       /* the annotated game, when it is done */
    struct span path; /* as typed; empty for a new name */
};

/* Fails unless the finished session has a review to show. */
MUST_CHECK dmk_status reviewing_check_result(const struct review_session *session,
                                             struct fault *fault);

/* "Reviewing the game: 40%" */
struct message reviewing_describe_progress(const struct review_session *session);

/* Writes the game with the review's notes, and adds a paragraph that says so. */
MUST_CHECK dmk_status reviewing_save(const struct review_session *session, struct span path,
                                     const struct language *language, struct buffer *said,
                                     struct fault *fault);
