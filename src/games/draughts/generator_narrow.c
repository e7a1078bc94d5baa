/* The generator for any movement on a board that fits one word. */
#define GENERATOR draughts_generator_narrow
#define MOVEMENT(variant) ((variant)->movement)
#define ONE_WORD_BOARDS

#include "draughts/generate_moves.h"
