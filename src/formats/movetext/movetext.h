/* PGN, PDN and move lists: tags, then moves with their comments and variations. */
#pragma once

#include "formats/movetext/lexer.h"
#include "formats/reading.h"
#include "formats/writing.h"

bool movetext_starts(struct span text);
struct cut movetext_cut(struct span text, struct cut_memory *memory);

/* Reads the tags, works out the game and the piece letters, and replays the moves. */
MUST_CHECK dmk_status movetext_read(struct reading *reading, struct fault *fault);

/* Replays the moves that `lexer` gives from `start`, and declares the result. */
MUST_CHECK dmk_status movetext_replay(struct reading *reading, struct lexer lexer,
                                      const struct position *start, const char *letters,
                                      struct fault *fault);

/* The length of the point, such as "h8", that a word such as "h8i9j10" starts with, or 0. */
size_t movetext_point_length(struct span word);

bool movetext_looks_like_move(struct span word);

/* Where, on a first line that starts no game, there is something that must not be skipped with it:
 * a tag, the remains of one or, past the file's heading, moves that have lost their game. */
size_t movetext_skippable_length(struct span text, bool seen_game);

/* The two halves of a game in writing. */
void movetext_write_tags(struct writing *writing);
MUST_CHECK dmk_status movetext_write_moves(struct writing *writing, struct fault *fault);

/* What ends the moves of a game in PGN. */
const char *movetext_result(const struct writing *writing);
