/* The generator for the movement that is played most, with its rules folded in as constants. */
#define GENERATOR draughts_generator_international
#define MOVEMENT(variant) ((void)(variant), &international_movement)
#define ONE_WORD_BOARDS

#include "draughts/moves/generate_moves.h"
