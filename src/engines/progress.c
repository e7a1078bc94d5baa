#include "engines/progress.h"

int progress_plain_score(int64_t hundredths)
{
    return (int)max_int64(min_int64(hundredths, SCORE_EVALUATION_LIMIT), -SCORE_EVALUATION_LIMIT);
}

int progress_mate_score(int64_t plies)
{
    const int longest = SCORE_MATE - SCORE_MATE_BOUND;
    return plies > 0 ? score_win_at((int)min_int64(plies, longest))
                     : score_loss_at((int)min_int64(-plies, longest));
}

int64_t progress_number(struct span text)
{
    const bool negative = span_starts_with(text, "-");
    if (negative || span_starts_with(text, "+")) {
        text = span_after(text, 1);
    }
    /* The bound leaves room to add and double such numbers. */
    uint64_t size = 0;
    if (!span_take_number(&text, INT64_MAX / 4, &size) || text.length > 0) {
        return 0;
    }
    return negative ? -(int64_t)size : (int64_t)size;
}
