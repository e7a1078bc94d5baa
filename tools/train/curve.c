#include "train/curve.h"

#include <math.h>
#include <stdlib.h>

#include "core/position.h"
#include "search/score.h"

enum { LEAST_SCALE = 10, GREATEST_SCALE = 2000 };

static void add_position(struct curve_data *data, int score, int points)
{
    const int size = abs(score);
    if (size > 0 && size < CURVE_BINS * CURVE_BIN_WIDTH) {
        const int bin = size / CURVE_BIN_WIDTH;
        data->bins[bin].positions++;
        data->bins[bin].scores += size;
        data->bins[bin].points += score > 0 ? points : 2 - points;
    }
}

static dmk_status add_moves(struct curve_data *data, struct position *position, struct span moves,
                            int white_points, struct fault *fault)
{
    for (struct span word = span_take_word(&moves); word.length > 0;
         word = span_take_word(&moves)) {
        const bool white_moves = position_turn(position).colour == DMK_WHITE;
        struct move move;
        int score = 0;
        TRY(position_read_move(position, span_take_until(&word, '='), NULL, &move, fault));
        if (span_to_int(word, -SCORE_MATE, SCORE_MATE, &score)) {
            add_position(data, score, white_moves ? white_points : 2 - white_points);
        }
        position_play(position, move);
    }
    return DMK_OK;
}

dmk_status curve_add_game(struct curve_data *data, struct span line, struct fault *fault)
{
    const struct settings settings = settings_preset(data->game, 0);
    struct position position;
    TRY(position_read(&position, &settings, span_take_until(&line, '\t'), fault));
    const struct span opening = span_take_until(&line, '\t');
    const struct span searched = span_take_until(&line, '\t');
    int white_points = 0;
    if (!span_to_int(span_trim(line), 0, 2, &white_points)) {
        return FAIL(fault, DMK_BAD_FILE, "the game has no result");
    }
    data->games++;
    TRY(add_moves(data, &position, opening, white_points, fault));
    return add_moves(data, &position, searched, white_points, fault);
}

/* Positive if the leaders did better than this scale expects: the slope of the log-likelihood. */
static double surprise(const struct curve_data *data, int scale)
{
    double sum = 0;
    for (int i = 0; i < CURVE_BINS; i++) {
        const double positions = (double)data->bins[i].positions;
        if (positions > 0) {
            const double score = (double)data->bins[i].scores / positions;
            const double expected = positions / (1 + exp(-score / scale));
            sum += score * ((double)data->bins[i].points / 2 - expected);
        }
    }
    return sum;
}

int curve_fit(const struct curve_data *data)
{
    for (int scale = LEAST_SCALE; scale <= GREATEST_SCALE; scale++) {
        if (surprise(data, scale) > 0) {
            return scale;
        }
    }
    return 0;
}
