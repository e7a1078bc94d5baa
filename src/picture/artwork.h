/* The one set of pieces, which diagrams and the browser app share. */
#pragma once

#include "core/game.h"
#include "picture/canvas.h"

/* Each piece is drawn in a square of this size, which it shares with its cell. */
enum { ARTWORK_SIZE = 100 };

enum { ARTWORK_COUNT = 31 };

/* NULL if the set has no such piece, which a test rules out for the games of the catalogue. */
const struct artwork *artwork_of(const struct piece_type *piece);

/* The set in order, from 0 to ARTWORK_COUNT - 1. */
const struct artwork *artwork_at(int index);
int artwork_index(const struct artwork *artwork);

/* "white-knight", "black-stone", "cross", "flag", "number-3". */
const char *artwork_name(const struct artwork *artwork);

void artwork_draw(struct canvas *canvas, const struct artwork *artwork);
