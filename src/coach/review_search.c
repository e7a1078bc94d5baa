/* The searches of a review, in three passes:
 *   1. every position once;
 *   2. wherever a move seems to lose something, the engine's own choice on the same terms;
 *   3. a close look at the most doubtful moves, a few at a time. What one shows is carried back to
 *      the moves before it, and may put those in doubt.
 * The work is fixed by the game's length, and no search depends on which thread makes it. */
#include <stdlib.h>

#include "coach/chances.h"
#include "coach/crew.h"

enum {
    NOTABLE_DROP = 30, /* less is the search's own noise */
    PLIES_PER_CLOSE_LOOK = 8,
    LEAST_CLOSE_LOOKS = 10,
    CLOSE_LOOKS_AT_ONCE = 2,
    CLOSE_LOOK_COST = 3 * CLOSE_LOOK /* in searches of the first pass */
};

/* What is known about one position of the game. */
struct findings {
    struct scored_line searched; /* by a search of this position */
    struct scored_line rival;    /* what the game's move is compared with */
    bool is_close;               /* the rival is another move, and has had a close look */
};

struct inquiry {
    struct review *review;
    const struct review_options *options;
    struct record game;
    struct crew crew;
    struct findings *findings; /* one more than the moves */
    int *plies;                /* those of the present pass */

    int total_cost;
    int spent;
    int job_cost;
};

static void show_progress(int jobs_done, void *context)
{
    const struct inquiry *inquiry = context;
    const struct review_options *options = inquiry->options;
    if (options->on_progress != NULL) {
        options->on_progress(inquiry->spent + jobs_done * inquiry->job_cost, inquiry->total_cost,
                             options->context);
    }
}

static dmk_status run_pass(struct inquiry *inquiry, struct jobs jobs, int job_cost,
                           struct fault *fault)
{
    jobs.on_progress = show_progress;
    jobs.context = inquiry;
    inquiry->job_cost = job_cost;
    TRY(crew_run(&inquiry->crew, &jobs, fault));
    inquiry->spent += jobs.count * job_cost;
    return DMK_OK;
}

static dmk_status search_position(const struct analyst *analyst, int ply, void *context,
                                  struct fault *fault)
{
    const struct inquiry *inquiry = context;
    struct findings *findings = &inquiry->findings[ply];
    TRY(analyst_search(analyst, scene_of_ply(&inquiry->game, ply), NULL, 1, &findings->searched,
                       fault));
    findings->rival = findings->searched;
    return DMK_OK;
}

static dmk_status score_rival(const struct analyst *analyst, int index, void *context,
                              struct fault *fault)
{
    const struct inquiry *inquiry = context;
    const int ply = inquiry->plies[index];
    struct scored_line *rival = &inquiry->findings[ply].rival;
    return analyst_score_move(analyst, scene_of_ply(&inquiry->game, ply), rival->line.moves[0], 1,
                              rival, fault);
}

static dmk_status look_closely(const struct analyst *analyst, int index, void *context,
                               struct fault *fault)
{
    const struct inquiry *inquiry = context;
    const struct record *game = &inquiry->game;
    const int ply = inquiry->plies[index];
    struct findings *findings = &inquiry->findings[ply];
    TRY(analyst_search(analyst, scene_of_ply(game, ply + 1), NULL, CLOSE_LOOK,
                       &findings[1].searched, fault));
    return analyst_score_rival(analyst, scene_of_ply(game, ply), record_move(game, ply), CLOSE_LOOK,
                               &findings->rival, fault);
}

static int chances_lost(const struct judgement *judgement, const struct scored_line *other)
{
    return chances_of_score(position_game(&judgement->before), other->score) -
           judgement->played_chances;
}

/* The best that is known of the position before a move. The game itself may have shown more than a
 * search of it did: a sacrifice that works, or a win that lay too deep. */
static const struct scored_line *outlook_before(const struct judgement *judgement,
                                                const struct findings *findings)
{
    const struct scored_line *searched = &findings->searched;
    if (move_is_null(judgement->move)) {
        return searched;
    }
    const bool beats_search =
        chances_lost(judgement, searched) <= -NOTABLE_DROP ||
        (judgement->played.score >= SCORE_MATE_BOUND && searched->score < SCORE_MATE_BOUND);
    const bool is_settled = findings->is_close || judgement->label == LABEL_FORCED;
    return is_settled || beats_search ? &judgement->best : searched;
}

/* Judges every move by what is known so far, from the last to the first. */
static void judge_backwards(const struct inquiry *inquiry)
{
    const struct review *review = inquiry->review;
    const struct scored_line *outlook = &inquiry->findings[review->count].searched;
    for (int ply = review->count - 1; ply >= 0; ply--) {
        struct judgement *judgement = &review->moves[ply].judgement;
        judgement->played = *outlook;
        line_respect_outcome(&judgement->played, judgement->outcome);
        line_step_back(&judgement->played, &judgement->before, judgement->move,
                       &inquiry->game.positions[ply + 1]);
        judgement_close(judgement, &inquiry->findings[ply].rival);
        outlook = outlook_before(judgement, &inquiry->findings[ply]);
    }
}

static int list_unequal_comparisons(const struct inquiry *inquiry)
{
    int count = 0;
    for (int ply = 0; ply < inquiry->review->count; ply++) {
        const struct judgement *judgement = &inquiry->review->moves[ply].judgement;
        if (judgement_drop(judgement) >= NOTABLE_DROP && !score_is_mate(judgement->best.score)) {
            inquiry->plies[count++] = ply;
        }
    }
    return count;
}

/* How much a move needs a close look; 0 for not at all. */
static int doubt_about(const struct judgement *judgement, const struct findings *findings)
{
    enum { URGENT = 2 * ALL_CHANCES };
    if (!judgement->weighed || findings->is_close) {
        return 0;
    }
    const struct scored_line *rival = &findings->rival;
    const int lost = chances_lost(judgement, rival);
    /* The engine's own choice turned out badly, so no other move has had its due. */
    const bool is_unexplained = move_equals(rival->line.moves[0], judgement->move);
    if (allows_forced_loss(judgement->played.score, rival->score) ||
        (is_unexplained && lost >= INACCURACY_DROP)) {
        return URGENT + lost;
    }
    if (is_unexplained || lost < NOTABLE_DROP) {
        return 0;
    }
    /* A small drop matters little, and a large one is a blunder at any depth. */
    return ALL_CHANCES -
           abs(lost - (MISTAKE_DROP + BLUNDER_DROP) / 2) / (lost > BLUNDER_DROP ? 3 : 1);
}

/* Returns whether there is one, and marks it as taken. */
static bool take_most_doubtful(const struct inquiry *inquiry, int *taken)
{
    int most = 0;
    for (int ply = 0; ply < inquiry->review->count; ply++) {
        const int doubt =
            doubt_about(&inquiry->review->moves[ply].judgement, &inquiry->findings[ply]);
        if (doubt > most) {
            most = doubt;
            *taken = ply;
        }
    }
    if (most > 0) {
        inquiry->findings[*taken].is_close = true;
    }
    return most > 0;
}

static dmk_status settle_doubts(struct inquiry *inquiry, int looks, struct fault *fault)
{
    while (looks > 0) {
        struct jobs jobs = {.run = look_closely};
        while (jobs.count < min_int(looks, CLOSE_LOOKS_AT_ONCE) &&
               take_most_doubtful(inquiry, &inquiry->plies[jobs.count])) {
            jobs.count++;
        }
        if (jobs.count == 0) {
            break;
        }
        TRY(run_pass(inquiry, jobs, CLOSE_LOOK_COST, fault));
        judge_backwards(inquiry);
        looks -= jobs.count;
    }
    return DMK_OK;
}

static dmk_status inquire(struct inquiry *inquiry, struct fault *fault)
{
    const int count = inquiry->review->count;
    const int looks = min_int(count, max_int(count / PLIES_PER_CLOSE_LOOK, LEAST_CLOSE_LOOKS));
    inquiry->total_cost = count + 1 + looks * CLOSE_LOOK_COST;
    inquiry->findings = calloc((size_t)count + 1, sizeof *inquiry->findings);
    inquiry->plies = calloc((size_t)count + 1, sizeof *inquiry->plies);
    if (inquiry->findings == NULL || inquiry->plies == NULL) {
        return fault_no_memory(fault);
    }
    TRY(crew_hire(&inquiry->crew, inquiry->options, fault));

    TRY(run_pass(inquiry, (struct jobs){.count = count + 1, .run = search_position}, 1, fault));
    judge_backwards(inquiry);
    const struct jobs comparisons = {.count = list_unequal_comparisons(inquiry),
                                     .run = score_rival};
    TRY(run_pass(inquiry, comparisons, 0, fault));
    judge_backwards(inquiry);
    TRY(settle_doubts(inquiry, looks, fault));

    review_close(inquiry->review, &inquiry->game);
    inquiry->spent = inquiry->total_cost;
    show_progress(0, inquiry);
    return DMK_OK;
}

dmk_status review_game(const struct record *record, const struct review_options *options,
                       struct review *review, struct fault *fault)
{
    struct inquiry inquiry = {.review = review, .options = options};
    dmk_status status = review_open(review, record, &inquiry.game, fault);
    if (status == DMK_OK) {
        status = inquire(&inquiry, fault);
    }
    crew_dismiss(&inquiry.crew);
    free(inquiry.findings);
    free(inquiry.plies);
    record_free(&inquiry.game);
    if (status != DMK_OK) {
        review_free(review);
    }
    return status;
}
