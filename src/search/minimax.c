#include "search/minimax.h"

#include <stdlib.h>

#include "search/searcher.h"

enum { NODES_BETWEEN_QUESTIONS = 256 };

struct walk {
    struct minimax options;
    struct search_thread *thread;
    struct position root;
    struct history history;
    uint64_t keys[MAX_DEPTH + 1]; /* of the line being searched, by ply */
    struct move_list moves[MAX_DEPTH + 1];
};

static int static_score(const struct walk *walk, const struct position *position)
{
    const struct minimax *options = &walk->options;
    const int value = options->evaluate != NULL
                          ? options->evaluate(&position->setup, options->context)
                          : position_game(position)->evaluate(&position->setup);
    const int for_white = clamp_int(value, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT);
    return position_acting_colour(position) == DMK_WHITE ? for_white : -for_white;
}

static int final_score(const struct position *position, struct outcome outcome, int ply)
{
    if (outcome.winner == DMK_NOBODY) {
        return SCORE_DRAW;
    }
    return outcome.winner == position_acting_colour(position) ? score_win_at(ply)
                                                              : score_loss_at(ply);
}

static struct outcome outcome_in_line(struct walk *walk, const struct position *position, int ply)
{
    const uint64_t key = position_key(position);
    walk->keys[ply] = key;
    const int in_game = history_occurrences(walk->history, key);
    const int in_line = history_occurrences((struct history){walk->keys, (size_t)ply}, key);
    return position_outcome(position, in_game + in_line - 1);
}

static bool is_cancelled(struct walk *walk)
{
    const struct minimax *options = &walk->options;
    if (options->goes_on != NULL && walk->thread->nodes % NODES_BETWEEN_QUESTIONS == 0) {
        walk->thread->stopped = !options->goes_on(options->context);
    }
    return walk->thread->stopped;
}

static int best_score(struct walk *walk, const struct position *position, int ply, int alpha,
                      int beta, struct line *line);

/* What is good for one seat is bad for the other, so the score and the window change sides
 * whenever the turn does. */
static int move_score(struct walk *walk, const struct position *position, struct move move, int ply,
                      int alpha, int beta, struct line *line)
{
    struct position next = *position;
    position_play(&next, move);
    struct line rest;
    rest.length = 0;
    const int score = position_turn(&next).seat == position_turn(position).seat
                          ? best_score(walk, &next, ply + 1, alpha, beta, &rest)
                          : -best_score(walk, &next, ply + 1, -beta, -alpha, &rest);
    if (score > alpha) {
        line->moves[0] = move;
        memcpy(&line->moves[1], rest.moves, (size_t)rest.length * sizeof move);
        line->length = rest.length + 1;
    }
    return score;
}

/* `alpha` is what the seat to act is already sure of, and `beta` what the other will allow. */
static int best_score(struct walk *walk, const struct position *position, int ply, int alpha,
                      int beta, struct line *line)
{
    if (search_enter_node(walk->thread) || is_cancelled(walk)) {
        return SCORE_DRAW;
    }
    walk->thread->deepest_ply = max_int(walk->thread->deepest_ply, ply);
    const struct outcome outcome = outcome_in_line(walk, position, ply);
    if (outcome.ending != NULL && ply > 0) {
        return final_score(position, outcome, ply);
    }
    if (ply >= walk->options.depth) {
        return static_score(walk, position);
    }
    struct move_list *moves = &walk->moves[ply];
    if (position_moves(position, moves, NULL) != DMK_OK) {
        search_fail_for_memory(walk->thread);
        return SCORE_DRAW;
    }

    int best = -SCORE_INFINITE;
    bool has_overlooked = false;
    for (size_t i = 0; i < moves->count && !walk->thread->stopped; i++) {
        if (search_overlooks(walk->thread, moves->moves[i].code, ply)) {
            has_overlooked = true;
            continue;
        }
        best = max_int(best, move_score(walk, position, moves->moves[i], ply, alpha, beta, line));
        alpha = max_int(alpha, best);
        /* The other seat has something better earlier, and will never come here. */
        if (walk->options.prune && alpha >= beta) {
            break;
        }
    }
    return best == -SCORE_INFINITE || search_has_guessed_loss(has_overlooked, best)
               ? static_score(walk, position)
               : best;
}

static void *create(const struct game *game)
{
    (void)game;
    return calloc(1, sizeof(struct walk));
}

static void destroy(void *worker)
{
    struct walk *walk = worker;
    for (int ply = 0; ply <= MAX_DEPTH; ply++) {
        move_list_free(&walk->moves[ply]);
    }
    free(walk);
}

dmk_status minimax_search(const struct minimax *minimax, const struct position *position,
                          struct history history, struct minimax_result *result,
                          struct fault *fault)
{
    if (position_game(position)->seats != 2) {
        return FAIL(fault, DMK_UNSUPPORTED, "minimax needs a game of two players");
    }
    if (minimax->depth < 1 || minimax->depth > MAX_DEPTH) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the depth must be from 1 to {0}",
                    as_number(MAX_DEPTH));
    }
    struct walk *walk = create(position_game(position));
    if (walk == NULL) {
        return fault_no_memory(fault);
    }
    struct search_thread counter = {.next_poll = UINT64_MAX};
    walk->options = *minimax;
    walk->thread = &counter;
    walk->history = history;
    struct line line = {0};
    const int score = best_score(walk, position, 0, -SCORE_INFINITE, SCORE_INFINITE, &line);
    destroy(walk);

    if (counter.out_of_memory) {
        return fault_no_memory(fault);
    }
    if (counter.stopped) {
        return FAIL(fault, DMK_REFUSED, "the search was cancelled");
    }
    if (line.length == 0) {
        return FAIL(fault, DMK_GAME_OVER, "the game is over");
    }
    *result =
        (struct minimax_result){.best = line.moves[0], .score = score, .nodes = counter.nodes};
    return DMK_OK;
}

/* Nothing lasts from one search to the next. */
static void forget(void *worker)
{
    (void)worker;
}

/* Shuffled, equally good moves take turns at being chosen. */
static void prepare(void *worker, struct search_thread *thread, const struct position *root,
                    struct history history, struct move_list *moves)
{
    struct walk *walk = worker;
    walk->thread = thread;
    walk->root = *root;
    walk->history = history;
    walk->keys[0] = position_key(root);

    struct random random = {thread->seed};
    move_list_shuffle(moves, &random);
}

static int search_move(void *worker, const struct root_task *task, struct line *line)
{
    struct walk *walk = worker;
    walk->options = (struct minimax){.depth = task->depth, .prune = true};
    return move_score(walk, &walk->root, task->move, 0, task->alpha, task->beta, line);
}

static const struct searcher minimax_searcher = {
    .create = create,
    .destroy = destroy,
    .forget = forget,
    .prepare = prepare,
    .search_move = search_move,
    .exhaustive = true,
    .bench_nodes = 200000,
    .review_nodes = 100000,
};

const struct searcher *searcher_of(const struct game *game)
{
    return game->searcher != NULL ? game->searcher : &minimax_searcher;
}
