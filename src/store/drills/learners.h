/* The stored choice of whose mistakes count in a game. */
#pragma once

#include "store/database.h"
#include "store/drills/mistakes.h"

/* Gives OF_PLAYER if none was made. */
MUST_CHECK dmk_status learners_read_choice(struct store *store, int64_t game_id,
                                           enum whose_mistakes *choice, struct fault *fault);

/* Call it inside a change. */
MUST_CHECK dmk_status learners_write_choice(struct store *store, int64_t game_id,
                                            enum whose_mistakes choice, struct fault *fault);
