/* Ids are never used again, not even after a restore: a running program may still know them. */
#pragma once

#include "store/store.h"

/* Keeps `staged` from giving out any id that `former` has, as far as that can still be read. */
MUST_CHECK dmk_status ids_carry_over(struct store *former, struct store *staged,
                                     struct fault *fault);
