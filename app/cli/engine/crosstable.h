/* Each player's points against each other, for people. */
#pragma once

#include "arena/ranking.h"
#include "base/language.h"

/* Adds the table and its legend. Opponents that do not fit in `columns` follow in further blocks.
 */
void crosstable_write(const struct ranking *ranking, const struct language *language, int columns,
                      struct buffer *out);
