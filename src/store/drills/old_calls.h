/* For the front ends that do not go through a session. */
#pragma once

#include "coach/spacing.h"
#include "store/drills/mistakes.h"

#define OF_PEOPLE OF_PLAYER

MUST_CHECK dmk_status store_was_played_here(struct store *store, int64_t game_id, bool *was_played,
                                            struct fault *fault);
MUST_CHECK dmk_status store_make_drills(struct store *store, int64_t game_id,
                                        const struct review *review, enum whose_mistakes whose,
                                        const struct review_options *options, int *count,
                                        struct fault *fault);
MUST_CHECK dmk_status store_note_drill(struct store *store, int64_t id, enum drill_result result,
                                       int64_t now, struct spacing *spacing, struct fault *fault);
