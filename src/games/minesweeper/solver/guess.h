/* Which cell to risk when none is safe. */
#pragma once

#include "minesweeper/solver/deduce.h"
#include "minesweeper/solver/odds.h"

/* `odds` are exact, and leave unknown cells but no safe one. Returns false if memory runs out. */
bool guess_choose(struct trellis *trellis, const struct knowledge *knowledge,
                  const struct odds *odds, struct finding *finding);
