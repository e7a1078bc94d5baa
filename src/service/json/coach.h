/* The coach's findings, in the shapes of docs/api.md. As in json.h, NULL stands for memory that
 * ran out. */
#pragma once

#include "coach/advice.h"
#include "json/board.h"

/* The Frame of the move that led to the cursor. */
json_t *json_of_last_frame(const struct record *record, const struct language *language);

/* The Frame of a move at the cursor, and those of a line from there. The moves join the record,
 * whose cursor stays. */
json_t *json_of_frame(struct record *record, struct move move, const struct language *language);
json_t *json_of_frames(struct record *record, const struct move *moves, int count,
                       const struct language *language);

/* A Reason without its lines. */
json_t *json_of_reason(const struct explanation *explanation, const struct language *language);

/* The whole Reason why a move at the cursor is a fault. Its lines join the record. */
json_t *json_of_fault(struct record *record, struct move move,
                      const struct explanation *explanation, const struct language *language);

/* The "move", "text", "stages" and "reason" of a hint at the cursor. */
json_t *json_of_hint(const struct record *record, const struct hint *hint,
                     const struct language *language);
