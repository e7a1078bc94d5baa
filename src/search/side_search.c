/* Short searches of other positions than the root. */
#include <stdlib.h>

#include "base/timer.h"
#include "search/runner.h"

/* The table already holds the proof of a mate, so retracing it takes few nodes. */
enum { COMPLETION_NODES = 400000, HURRIED_COMPLETION_NODES = 4000 };

static bool open_side_search(struct runner *runner, const struct position *position)
{
    const dmk_status status =
        root_open(&runner->side_root, position, (struct history){0}, NULL, NULL);
    if (status == DMK_NO_MEMORY) {
        search_fail_for_memory(&runner->thread);
    }
    return status == DMK_OK;
}

struct verdict search_probe(struct search_thread *thread, const struct position *position,
                            int share)
{
    struct runner *runner = (struct runner *)thread;
    const struct budget *budget = &runner->search->budget;
    const int64_t time_ms = min_int64(budget->planned_ms, budget->hard_ms);
    uint64_t nodes = budget->soft_nodes < budget->nodes ? budget->soft_nodes : budget->nodes;
    if (nodes == UINT64_MAX) {
        nodes = time_ms == INT64_MAX ? DEFAULT_NODES : UINT64_MAX / 2;
    }
    struct verdict verdict = {0};
    if (!open_side_search(runner, position)) {
        return verdict;
    }

    runner_begin_side_search(runner, nodes / (uint64_t)share,
                             time_ms == INT64_MAX ? INT64_MAX : timer_now_ms() + time_ms / share);
    runner_allow_extra_nodes(runner, FIRST_ITERATION_NODES);
    verdict.move = runner->side_root.moves[0].move;
    for (int depth = 1; depth <= budget->depth && !score_is_mate(verdict.score) &&
                        root_iterate(&runner->side_root, depth, 1);
         depth++) {
        verdict.move = runner->side_root.moves[0].move;
        verdict.score = runner->side_root.moves[0].score;
        runner_allow_extra_nodes(runner, 0);
    }
    runner_end_side_search(runner);
    return verdict;
}

/* Finds a line that ends as `expected` says, in as few plies if the nodes last. */
static bool find_mate(struct runner *runner, const struct position *position, int expected,
                      struct scored_line *found)
{
    bool any = false;
    if (!open_side_search(runner, position)) {
        return false;
    }
    for (int depth = 1; depth <= MAX_DEPTH && root_iterate(&runner->side_root, depth, 1); depth++) {
        const int score = runner->side_root.moves[0].score;
        if (score_is_mate(score) && (score > 0) == (expected > 0)) {
            root_read_line(&runner->side_root, 0, found);
            any = true;
            if (abs(score) >= abs(expected)) {
                break;
            }
        }
    }
    return any;
}

/* Follows the line, and lengthens it until the game ends. Returns the winner, if there is one. */
static dmk_colour play_out(struct runner *runner, struct scored_line *mate, bool *searched)
{
    struct line *line = &mate->line;
    struct position position = *runner->search->request->position;
    for (int ply = 0; ply < MAX_PLY; ply++) {
        if (ply == line->length) {
            const int plies_left = max_int(score_mate_plies(mate->score) - ply, 1);
            const bool winner_moves = (mate->score > 0) == (ply % 2 == 0);
            const int expected =
                winner_moves ? score_win_at(plies_left) : score_loss_at(plies_left);
            struct scored_line rest;
            *searched = true;
            if (!find_mate(runner, &position, expected, &rest)) {
                break;
            }
            const int count = min_int(rest.line.length, MAX_PLY - ply);
            memcpy(&line->moves[ply], rest.line.moves, (size_t)count * sizeof(struct move));
            line->length += count;
        }
        position_play(&position, line->moves[ply]);
        const struct outcome outcome = position_outcome(&position, 1);
        if (outcome.ending != NULL) {
            line->length = ply + 1;
            return outcome.winner;
        }
    }
    return DMK_NOBODY;
}

bool complete_mate(struct runner *runner, struct scored_line *mate)
{
    const struct search *search = runner->search;
    const uint64_t nodes = search->budget.hurry ? HURRIED_COMPLETION_NODES : COMPLETION_NODES;
    runner_begin_side_search(runner, nodes, INT64_MAX);
    runner_allow_extra_nodes(runner, nodes);
    bool searched = false;
    const dmk_colour winner = play_out(runner, mate, &searched);
    runner_end_side_search(runner);

    const dmk_colour mover = position_acting_colour(search->request->position);
    const bool wins = mate->score > 0;
    const bool shown = winner == (wins ? mover : opposite(mover));
    const int plies = max_int(score_mate_plies(mate->score), shown ? mate->line.length : 0);
    const int magnitude = (shown ? SCORE_MATE : SCORE_TABLE_WIN) - plies;
    mate->score = wins ? magnitude : -magnitude;
    return searched;
}
