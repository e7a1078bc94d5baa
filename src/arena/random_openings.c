/* Openings of random moves, kept only if a short search finds them balanced. */
#include <stdlib.h>

#include "arena/openings.h"
#include "base/random.h"
#include "core/steps.h"

enum {
    GLANCE_NODES = 200,
    JUDGE_NODES = 2000,
    JUDGE_HASH_MB = 1,
    MOST_ATTEMPTS = 400,
    ATTEMPTS_PER_EXTRA_PLY = 100, /* a small game soon runs out of short openings */
    FIRST_TOLERANCE = 60,
    TOLERANCE_PER_ATTEMPT = 10,
    CENTRE_REACH = 3,
    LEAST_PLIES_BEFORE_A_CHOICE = 3
};

/* New pieces go near the centre of a large board, where they bear on one another. */
static bool is_sensible(const struct position *position, struct move move)
{
    const struct setup *setup = &position->setup;
    const struct route route = steps_of_move(position, move);
    if (route.count != 1) {
        return true;
    }
    const int cell = route.steps[0];
    return step_is_cell(cell) && abs(cell / setup->columns - setup->rows / 2) <= CENTRE_REACH &&
           abs(cell % setup->columns - setup->columns / 2) <= CENTRE_REACH;
}

/* Leaves only the sensible moves in the list, unless there is none. Says whether there was one. */
static bool keep_sensible(const struct position *position, struct move_list *legal)
{
    size_t kept = 0;
    for (size_t i = 0; i < legal->count; i++) {
        if (is_sensible(position, legal->moves[i])) {
            legal->moves[kept++] = legal->moves[i];
        }
    }
    legal->count = kept > 0 ? kept : legal->count;
    return kept > 0;
}

static int usual_plies(const struct position *start)
{
    enum { CELLS_PER_PLY = 4, PLACED_PLIES = 4, MOVED_PLIES = 8 };
    const bool starts_empty = position_game(start)->surface == SURFACE_POINTS;
    return min_int(setup_cell_count(&start->setup) / CELLS_PER_PLY,
                   starts_empty ? PLACED_PLIES : MOVED_PLIES);
}

struct attempt {
    struct random random;
    struct move_list legal;
    int number;
};

static dmk_status play_at_random(const struct openings *openings, struct attempt *attempt,
                                 struct record *record, struct fault *fault)
{
    struct settings settings = openings->settings;
    struct position start;
    settings.seed = random_next(&attempt->random);
    TRY(position_start(&start, &settings, fault));
    TRY(record_start(record, &start, fault));

    const int extra = attempt->number / ATTEMPTS_PER_EXTRA_PLY;
    const bool is_usual = openings->plies == USUAL_PLIES;
    const int plies = is_usual ? usual_plies(&start) + extra : openings->plies;
    while (record->ply < plies && record_board_outcome(record).ending == NULL) {
        struct move_list *legal = &attempt->legal;
        TRY(position_moves(record_position(record), legal, fault));
        /* The choices of an opening rule are best left to the players. */
        if (!keep_sensible(record_position(record), legal) && is_usual &&
            record->ply >= LEAST_PLIES_BEFORE_A_CHOICE + extra) {
            break;
        }
        const int pick = random_below(&attempt->random, (int)legal->count);
        TRY(record_append(record, legal->moves[pick], fault));
    }
    return DMK_OK;
}

static bool is_new(const struct openings *openings, uint64_t key)
{
    for (size_t i = 0; i < openings->count; i++) {
        if (openings->lines[i].key == key) {
            return false;
        }
    }
    return true;
}

static dmk_status weigh(struct openings *openings, const struct record *record, int tolerance,
                        bool *is_balanced, struct fault *fault)
{
    if (openings->judge == NULL) {
        TRY(engine_create(&openings->judge, fault));
        TRY(engine_set_hash(openings->judge, JUDGE_HASH_MB, fault));
    }
    /* A glance is enough to refuse most. */
    static const uint64_t node_limits[] = {GLANCE_NODES, JUDGE_NODES};
    *is_balanced = true;
    for (int i = 0; i < COUNT_OF(node_limits) && *is_balanced; i++) {
        const struct search_request request = {.position = record_position(record),
                                               .history = record_history(record),
                                               .limits = {.nodes = node_limits[i]}};
        struct report report;
        TRY(engine_search(openings->judge, &request, &report, fault));
        *is_balanced = abs(report.lines[0].score) <= tolerance;
    }
    return DMK_OK;
}

static dmk_status search_for_one(struct openings *openings, struct attempt *attempt,
                                 struct record *record, struct fault *fault)
{
    for (; attempt->number < MOST_ATTEMPTS; attempt->number++) {
        TRY(play_at_random(openings, attempt, record, fault));
        if (record_board_outcome(record).ending != NULL ||
            !is_new(openings, record->keys[record->ply])) {
            continue;
        }
        /* Games differ in the scale of their scores, so the standard eases until it is met. */
        const int tolerance = FIRST_TOLERANCE + attempt->number * TOLERANCE_PER_ATTEMPT;
        bool is_fair = record->ply == 0;
        if (!is_fair) {
            TRY(weigh(openings, record, tolerance, &is_fair, fault));
        }
        if (is_fair) {
            return openings_add(openings, record, fault);
        }
    }
    openings->is_complete = true;
    return DMK_OK;
}

dmk_status openings_add_random(struct openings *openings, uint64_t seed, struct record *scratch,
                               struct fault *fault)
{
    struct attempt attempt = {.random = {random_derive(seed, openings->count)}};
    const dmk_status status = search_for_one(openings, &attempt, scratch, fault);
    move_list_free(&attempt.legal);
    return status;
}
