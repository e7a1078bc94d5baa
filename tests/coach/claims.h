/* Each family's check of what a reason says. They fail the test if the board does not bear it out.
 */
#pragma once

#include "core/motif.h"
#include "support/testing.h"

void check_draughts_claim(const struct evidence *evidence, const struct reason *reason);
void check_gomoku_claim(const struct evidence *evidence, const struct reason *reason);
