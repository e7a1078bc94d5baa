/* The generator for any movement on a board that fits one word. */
#define GENERATOR draughts_generator_narrow
#define MOVEMENT(variant) ((variant)->movement)
#define ONE_WORD_BOARDS

#include "draughts/moves/generate_moves.h"
