/* The generator for the international movement on a board that needs two words. */
#define GENERATOR draughts_generator_wide
#define MOVEMENT(variant) ((void)(variant), &international_movement)

#include "draughts/moves/generate_moves.h"
