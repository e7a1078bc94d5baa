#include "search/score_text.h"

#include <stdlib.h>

#include "search/score.h"

struct score_text score_text(int score)
{
    struct score_text written;
    struct buffer out = buffer_over(written.text, sizeof written.text);
    if (score_is_mate(score)) {
        buffer_printf(&out, "#%d", score_mate_moves(score));
    } else {
        buffer_add(&out, score > 0 ? "+" : "");
        buffer_printf(&out, "%s%d.%02d", score < 0 ? "-" : "", abs(score) / 100, abs(score) % 100);
    }
    return written;
}

struct message score_describe(const struct position *position, int score)
{
    const bool white_acts = position_acting_colour(position) == DMK_WHITE;
    const bool white_leads = white_acts == (score > 0);
    if (score_is_mate(score)) {
        const struct argument moves =
            as_count(abs(score_mate_moves(score)), "{0} move", "{0} moves");
        return white_leads ? MESSAGE("White wins in {0}", moves)
                           : MESSAGE("Black wins in {0}", moves);
    }
    if (score_is_decisive(score)) {
        return white_leads ? MESSAGE("White is winning") : MESSAGE("Black is winning");
    }
    if (score == SCORE_DRAW) {
        return MESSAGE("the game is level");
    }
    const struct score_text lead = score_text(abs(score));
    return white_leads ? MESSAGE("{0} for White", as_text(lead.text))
                       : MESSAGE("{0} for Black", as_text(lead.text));
}
