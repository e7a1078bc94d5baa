/* How a player has lately judged its game, and so whether it would resign or agree to a draw. */
#pragma once

#include "record/record.h"

enum { REMEMBERED_OPINIONS = 4 };

/* A man is worth far more than a pawn, so scores are kept as winning chances. */
struct opinion {
    int ply;
    uint64_t key; /* of the position at that ply */
    int chances;
};

/* Zero it before each game. Opinions of positions that have been taken back do not count. */
struct outlook {
    int count;
    struct opinion opinions[REMEMBERED_OPINIONS]; /* newest first */
};

/* Notes the player's score for the position at the cursor. SCORE_NONE counts as full of hope. */
void outlook_note(struct outlook *outlook, const struct record *record, int score);

bool outlook_is_hopeless(const struct outlook *outlook, const struct record *record);
bool outlook_welcomes_draw(const struct outlook *outlook, const struct record *record);
