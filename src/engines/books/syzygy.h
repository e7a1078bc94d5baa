/* Syzygy endgame tables for chess, through libfathom. It has one set of tables for the
 * whole process, so neither opening nor closing may happen while any engine searches with them. */
#pragma once

#include "search/oracle.h"

bool syzygy_is_built_in(void);

/* `folders` are parted by colons. It fails if they hold no table. */
MUST_CHECK dmk_status syzygy_open(const char *folders, const struct oracle **oracle,
                                  struct fault *fault);
void syzygy_close(void);
