/* A player's last few scores, which decide whether it resigns or agrees to a draw. */
#pragma once

#include "record/record.h"

enum { MAX_RECENT_SCORES = 4 };

/* A man is worth far more than a pawn, so scores are kept as winning chances. */
struct recent_score {
    int ply;
    uint64_t key; /* of the position at that ply */
    int chances;
};

/* Zero it before each game. Scores of positions that have been taken back do not count. */
struct recent_scores {
    int count;
    struct recent_score scores[MAX_RECENT_SCORES]; /* newest first */
};

/* Notes the player's score for the position at the cursor. SCORE_NONE counts as a won position. */
void recent_scores_add(struct recent_scores *recent, const struct record *record, int score);

bool recent_scores_are_hopeless(const struct recent_scores *recent, const struct record *record);
bool recent_scores_favour_draw(const struct recent_scores *recent, const struct record *record);
