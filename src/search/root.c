#include "search/root.h"

#include <stdlib.h>

#include "base/pause.h"

enum {
    FIRST_ASPIRATION_DEPTH = 4,
    KNOWN_RESULT_BIAS = 8000, /* more than the few pieces of a known ending are worth */
};

void root_free(struct root *root)
{
    move_list_free(&root->listed);
    free(root->moves);
    free(root->lines);
    root->moves = NULL;
    root->lines = NULL;
    root->capacity = 0;
}

static bool reserve(struct root *root, size_t count)
{
    if (count > root->capacity) {
        free(root->moves);
        free(root->lines);
        root->moves = malloc(count * sizeof *root->moves);
        root->lines = malloc(count * sizeof *root->lines);
        root->capacity = root->moves != NULL && root->lines != NULL ? count : 0;
    }
    return count <= root->capacity;
}

static dmk_status list_moves(const struct position *position, const struct move_list *candidates,
                             struct move_list *listed, struct fault *fault)
{
    if (candidates == NULL) {
        return position_moves(position, listed, fault);
    }
    move_list_clear(listed);
    for (size_t i = 0; i < candidates->count; i++) {
        move_list_add(listed, candidates->moves[i]);
    }
    return listed->failed ? fault_no_memory(fault) : DMK_OK;
}

dmk_status root_open(struct root *root, const struct position *position, struct history history,
                     const struct move_list *candidates, struct fault *fault)
{
    struct move_list *listed = &root->listed;
    TRY(list_moves(position, candidates, listed, fault));
    if (listed->count == 0) {
        return FAIL(fault, DMK_GAME_OVER, "the game is over");
    }
    MAY_PAUSE(root->searcher->prepare(root->worker, root->thread, position, history, listed));
    if (root->thread->out_of_memory || !reserve(root, listed->count)) {
        return fault_no_memory(fault);
    }
    root->count = (int)listed->count;
    for (int i = 0; i < root->count; i++) {
        root->lines[i].length = 1;
        root->lines[i].moves[0] = listed->moves[i];
        root->moves[i] = (struct root_move){
            .move = listed->moves[i], .score = SCORE_NONE, .line = &root->lines[i]};
    }
    return DMK_OK;
}

void root_add_noise(struct root *root, int noise, uint64_t seed)
{
    for (int i = 0; i < root->count; i++) {
        const struct move move = root->moves[i].move;
        struct random random = {random_derive(seed ^ move.extra, move.code)};
        const int up = random_below(&random, noise + 1);
        const int down = random_below(&random, noise + 1);
        root->moves[i].bias += up - down;
    }
}

void root_set_known(struct root *root, int rank, enum known_result known)
{
    root->moves[rank].known = known;
    if (known == KNOWN_WIN || known == KNOWN_LOSS) {
        root->moves[rank].bias += known == KNOWN_WIN ? KNOWN_RESULT_BIAS : -KNOWN_RESULT_BIAS;
    }
}

/* Not even the weakest level misjudges a win that it has seen. */
static int biased(int score, int bias)
{
    return score_is_decisive(score) ? score : score + bias;
}

static int search_in_window(struct root *root, struct root_task task, int bias, struct line *line)
{
    task.alpha = biased(task.alpha, -bias);
    task.beta = biased(task.beta, -bias);
    line->length = 0;
    return biased(MAY_PAUSE(root->searcher->search_move(root->worker, &task, line)), bias);
}

/* A move after the first need only be shown to be no better, which a null window does cheaply. */
static int search_one(struct root *root, struct root_move *candidate, struct root_task task,
                      struct line *line)
{
    const uint64_t nodes_before = root->thread->nodes;
    int score = 0;
    bool needs_full_window = task.rank == 0;
    if (!needs_full_window) {
        struct root_task scout = task;
        scout.beta = task.alpha + 1;
        score = search_in_window(root, scout, candidate->bias, line);
        needs_full_window = score > task.alpha && !root->thread->stopped;
    }
    if (needs_full_window) {
        task.rank = 0;
        score = search_in_window(root, task, candidate->bias, line);
    }
    candidate->nodes += root->thread->nodes - nodes_before;
    return score;
}

static void keep_line(struct root_move *candidate, const struct line *line, bool exact)
{
    candidate->line->length = 1;
    if (exact && line->length > 0) {
        candidate->line->length = line->length;
        memcpy(candidate->line->moves, line->moves, (size_t)line->length * sizeof(struct move));
    }
}

static void bring_forward(struct root *root, int from, int to)
{
    const struct root_move moved = root->moves[from];
    memmove(&root->moves[to + 1], &root->moves[to], (size_t)(from - to) * sizeof moved);
    root->moves[to] = moved;
}

/* Searches the moves from `first` on, and brings the best of them there. */
static int search_moves(struct root *root, int first, int depth, int alpha, int beta)
{
    int best = -SCORE_INFINITE;
    for (int i = first; i < root->count && best < beta; i++) {
        struct root_move *candidate = &root->moves[i];
        const struct root_task task = {candidate->move, i - first, depth, alpha, beta};
        struct line line;
        const int score = search_one(root, candidate, task, &line);
        if (root->thread->stopped) {
            break;
        }
        best = max_int(best, score);
        if (score > alpha) {
            alpha = score;
            candidate->score = score;
            keep_line(candidate, &line, score < beta);
            bring_forward(root, i, first);
        }
    }
    return best;
}

static int widened(int score, int margin)
{
    const int bound = score + margin;
    if (score_is_decisive(score) || abs(bound) > SCORE_EVALUATION_LIMIT) {
        return margin > 0 ? SCORE_INFINITE : -SCORE_INFINITE;
    }
    return bound;
}

/* Guesses that the score stays near the last one, and widens the window until it is right. */
static void search_with_aspiration(struct root *root, int first, int depth)
{
    const int expected = root->moves[first].score;
    int margin = root->searcher->aspiration;
    const bool guesses = margin > 0 && depth >= FIRST_ASPIRATION_DEPTH;
    int alpha = guesses ? widened(expected, -margin) : -SCORE_INFINITE;
    int beta = guesses ? widened(expected, margin) : SCORE_INFINITE;
    for (;;) {
        const int score = search_moves(root, first, depth, alpha, beta);
        if (root->thread->stopped || (score > alpha && score < beta)) {
            return;
        }
        margin += margin / 2 + 1;
        if (score <= alpha) {
            alpha = widened(score, -margin);
        } else {
            beta = widened(score, margin);
        }
    }
}

bool root_iterate(struct root *root, int depth, int lines)
{
    for (int rank = 0; rank < min_int(lines, root->count); rank++) {
        search_with_aspiration(root, rank, depth);
        if (root->thread->stopped) {
            return false;
        }
        /* Searched later and with more in the table, a line can come out above an earlier one. */
        int place = rank;
        while (place > 0 && root->moves[place - 1].score < root->moves[rank].score) {
            place--;
        }
        bring_forward(root, rank, place);
    }
    return true;
}

void root_read_line(const struct root *root, int rank, struct scored_line *out)
{
    const struct root_move *chosen = &root->moves[rank];
    out->score = chosen->score == SCORE_NONE ? SCORE_DRAW : biased(chosen->score, -chosen->bias);
    if (chosen->known != NOT_KNOWN && !score_is_mate(out->score)) {
        out->score = known_result_score(chosen->known, MAX_PLY);
    }
    out->line.length = chosen->line->length;
    memcpy(out->line.moves, chosen->line->moves, (size_t)out->line.length * sizeof(struct move));
}
