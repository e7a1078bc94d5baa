#include "train/selfplay.h"

#include <stdlib.h>

#include "search/minimax.h"
#include "search/searcher.h"

enum {
    DEFAULT_RANDOM_PLIES = 6,
    HARD_NODES_FACTOR = 8,
    MOST_OPENING_TRIES = 1000,
    LOPSIDED_OPENING = 400,
    LONGEST_GAME = 500,

    /* Most games stop once their result is plain. The rest teach how to finish. */
    PLAYED_OUT_ONE_IN = 6,
    WINNING_SCORE = 900,
    WINNING_PLIES = 5,
    DRAWN_SCORE = 12,
    DRAWN_PLIES = 12,
    FIRST_DRAWN_PLY = 70
};

static const struct learner *learner_of(const struct selfplay *selfplay)
{
    return searcher_of(selfplay->settings.game)->learner;
}

static bool is_over(const struct record *record)
{
    const struct outcome outcome = record_board_outcome(record);
    return outcome.ending != NULL || outcome.claim != NULL;
}

static dmk_status search(struct selfplay *selfplay, struct report *report, struct fault *fault)
{
    const struct search_request request = {
        .position = record_position(&selfplay->record),
        .history = record_history(&selfplay->record),
        .limits = {.soft_nodes = selfplay->soft_nodes,
                   .nodes = selfplay->soft_nodes * HARD_NODES_FACTOR}};
    return engine_search(selfplay->engine, &request, report, fault);
}

static dmk_status play_random_moves(struct selfplay *selfplay, struct random *random,
                                    struct fault *fault)
{
    const struct learner *learner = learner_of(selfplay);
    const int usual = learner != NULL ? learner->random_plies : DEFAULT_RANDOM_PLIES;
    const int plies = usual + random_below(random, usual + 1);
    struct record *record = &selfplay->record;
    struct move_list *legal = &selfplay->legal;
    struct position start;
    selfplay->settings.seed = random_next(random);
    TRY(position_start(&start, &selfplay->settings, fault));
    TRY(record_start(record, &start, fault));
    while (record->ply < plies && !is_over(record)) {
        TRY(position_moves(record_position(record), legal, fault));
        const struct move move = learner != NULL && learner->random_move != NULL
                                     ? learner->random_move(record_position(record), legal, random)
                                     : legal->moves[random_below(random, (int)legal->count)];
        TRY(record_append(record, move, fault));
    }
    return DMK_OK;
}

static dmk_status find_opening(struct selfplay *selfplay, struct random *random,
                               struct fault *fault)
{
    for (int tries = 0; tries < MOST_OPENING_TRIES; tries++) {
        struct report report;
        TRY(play_random_moves(selfplay, random, fault));
        if (!is_over(&selfplay->record)) {
            TRY(search(selfplay, &report, fault));
            if (abs(report.lines[0].score) <= LOPSIDED_OPENING) {
                return DMK_OK;
            }
        }
    }
    return FAIL(fault, DMK_UNSUPPORTED, "no random opening of this game is playable");
}

static void write_opening(const struct record *record, struct buffer *line)
{
    setup_write(&record->positions[0].setup, FOR_STORAGE, line);
    buffer_add_char(line, '\t');
    for (int ply = 0; ply < record->ply; ply++) {
        const struct move_text move = position_move_text(
            &record->positions[ply], record_move(record, ply), NOTATION_CANONICAL);
        buffer_printf(line, "%s ", move.text);
    }
    buffer_add_char(line, '\t');
}

/* For how many plies the scores have agreed. */
struct streaks {
    int winning[2];
    int drawn;
};

static bool adjudicate(struct streaks *streaks, int white_score, int ply, dmk_colour *winner)
{
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        const int score = colour == DMK_WHITE ? white_score : -white_score;
        streaks->winning[colour] = score >= WINNING_SCORE ? streaks->winning[colour] + 1 : 0;
        if (streaks->winning[colour] >= WINNING_PLIES) {
            *winner = colour;
            return true;
        }
    }
    streaks->drawn = abs(white_score) <= DRAWN_SCORE ? streaks->drawn + 1 : 0;
    return streaks->drawn >= DRAWN_PLIES && ply >= FIRST_DRAWN_PLY;
}

static dmk_status play_on(struct selfplay *selfplay, bool to_the_end, struct buffer *line,
                          dmk_colour *winner, struct fault *fault)
{
    struct record *record = &selfplay->record;
    const bool learns_mates = learner_of(selfplay) != NULL && learner_of(selfplay)->learns_mates;
    struct streaks streaks = {0};
    *winner = DMK_NOBODY;
    while (!is_over(record) && record->ply < LONGEST_GAME) {
        struct report report;
        TRY(search(selfplay, &report, fault));
        const struct position *position = record_position(record);
        const struct move best = report_best_move(&report);
        const int score = report.lines[0].score;
        const int white_score = position_turn(position).colour == DMK_WHITE ? score : -score;
        buffer_printf(line, "%s=%d ", position_move_text(position, best, NOTATION_CANONICAL).text,
                      score);
        if (score_is_mate(score) && !learns_mates) {
            *winner = white_score > 0 ? DMK_WHITE : DMK_BLACK;
            return DMK_OK;
        }
        if (!to_the_end && !score_is_mate(score) &&
            adjudicate(&streaks, white_score, record->ply, winner)) {
            return DMK_OK;
        }
        TRY(record_append(record, best, fault));
    }
    const struct outcome outcome = record_board_outcome(record);
    *winner = outcome.ending != NULL ? outcome.winner : DMK_NOBODY;
    return DMK_OK;
}

dmk_status selfplay_game(struct selfplay *selfplay, uint64_t seed, struct buffer *line,
                         struct fault *fault)
{
    static const int white_points[] = {[DMK_WHITE] = 2, [DMK_BLACK] = 0, [DMK_NOBODY] = 1};
    struct random random = {seed};
    dmk_colour winner = DMK_NOBODY;
    engine_forget(selfplay->engine);
    TRY(find_opening(selfplay, &random, fault));
    write_opening(&selfplay->record, line);
    TRY(play_on(selfplay, random_below(&random, PLAYED_OUT_ONE_IN) == 0, line, &winner, fault));
    buffer_printf(line, "\t%d\n", white_points[winner]);
    return line->failed ? fault_no_memory(fault) : DMK_OK;
}

void selfplay_free(struct selfplay *selfplay)
{
    engine_destroy(selfplay->engine);
    record_free(&selfplay->record);
    move_list_free(&selfplay->legal);
}
