/* Tactics in words. */
#pragma once

#include "chess/tactics.h"

/* The reason's clause, for one whose proof is set. */
struct message chess_describe_tactic(const struct evidence *evidence, const struct sequel *sequel,
                                     const struct tactic *tactic, const struct reason *reason);
