/* Moves as text and in words, why they are refused, and what an opening rule asks for next. */
#pragma once

#include "gomoku/state.h"

dmk_status gomoku_read_move(const struct position *position, struct span text, const char *letters,
                            struct move *move, struct fault *fault);
void gomoku_write_move(const struct position *position, struct move move, enum notation notation,
                       struct buffer *out);
struct message gomoku_describe_move(const struct position *position, struct move move);
dmk_status gomoku_refuse_route(const struct position *position, const struct route *route,
                               struct fault *fault);

/* Empty in ordinary play, unless a pass would end the game. */
struct message gomoku_prompt(const struct gomoku *game);

/* A prompt to choose, without the codes to type. Empty for any other. */
struct message gomoku_question(const struct gomoku *game);
