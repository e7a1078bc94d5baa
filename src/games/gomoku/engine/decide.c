/* The engine under an opening rule. Whoever puts down a stone lets the other choose colours, and
 * so aims at balance; whoever chooses takes the better side. Short searches judge both. */
#include <stdlib.h>

#include "gomoku/engine/evaluate.h"
#include "gomoku/engine/searcher.h"
#include "gomoku/opening.h"

enum {
    CANDIDATES = 24,
    FINALISTS = 4,
    FURTHEST_PROPOSAL = 3 /* from the nearest stone */
};

struct candidate {
    int cell;
    int score; /* for Black, with the stone on the cell */
    int rank;  /* what a list is sorted by, the greatest first */
};

struct candidates {
    int count;
    struct candidate items[MOST_POINTS];
};

static int compare_ranks(const void *first, const void *second)
{
    const struct candidate *a = first;
    const struct candidate *b = second;
    return a->rank != b->rank ? b->rank - a->rank : a->cell - b->cell;
}

static void keep_best(struct candidates *list, int count)
{
    qsort(list->items, (size_t)list->count, sizeof list->items[0], compare_ranks);
    list->count = min_int(list->count, count);
}

/* Black's score if ordinary play began now, or after a stone on `cell`. It claims no mate, since
 * the opening may yet change the colours. */
static int probe(struct search_thread *thread, const struct position *root, int cell, int share)
{
    struct position position = *root;
    struct gomoku *game = gomoku_edit(&position.setup);
    game->opening = (struct opening){0};
    if (cell != DMK_NO_CELL) {
        gomoku_add_stone(game, cell);
    }
    const int score = clamp_int(search_probe(thread, &position, share).score,
                                -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT);
    return game->stones.turn == DMK_BLACK ? score : -score;
}

static void list_allowed(const struct gomoku *game, struct candidates *list)
{
    list->count = 0;
    for (int cell = 0; cell < gomoku_cell_count(game); cell++) {
        if (game->stones.cells[cell] == DMK_EMPTY && gomoku_opening_allows(game, cell)) {
            list->items[list->count++] = (struct candidate){.cell = cell};
        }
    }
}

/* Proposals */

static int distance(int size, int cell, int other)
{
    return max_int(abs(cell / size - other / size), abs(cell % size - other % size));
}

bool gomoku_is_natural(const struct gomoku *game, int cell)
{
    const int size = game->stones.size;
    if (gomoku_count(game, DMK_EMPTY) == gomoku_cell_count(game)) {
        return distance(size, cell, size / 2 * size + size / 2) <= size / 2 - 2;
    }
    for (int other = 0; other < gomoku_cell_count(game); other++) {
        if (game->stones.cells[other] != DMK_EMPTY &&
            distance(size, cell, other) <= FURTHEST_PROPOSAL) {
            return true;
        }
    }
    return false;
}

static void keep_most_even(struct search_thread *thread, const struct position *root,
                           struct candidates *list, int count)
{
    for (int i = 0; i < list->count; i++) {
        list->items[i].score = probe(thread, root, list->items[i].cell, 2 * list->count);
        list->items[i].rank = -abs(list->items[i].score);
    }
    keep_best(list, count);
}

static struct candidate propose(struct search_thread *thread, const struct position *root)
{
    enum { LOTS = 1 << 16 };
    const struct gomoku *game = gomoku_of(&root->setup);
    struct random random = {thread->seed};
    struct candidates list;
    list_allowed(game, &list);
    for (int i = 0; i < list.count; i++) {
        list.items[i].rank =
            random_below(&random, LOTS) + (gomoku_is_natural(game, list.items[i].cell) ? LOTS : 0);
    }
    keep_best(&list, CANDIDATES);

    /* The first two stones are left to chance: the third can still even things out. */
    if (gomoku_stage(game)->stones >= 2) {
        keep_most_even(thread, root, &list, FINALISTS);
        keep_most_even(thread, root, &list, 1);
    }
    return list.items[0];
}

/* Fifth moves */

/* The best for Black first. */
static void sort_by_search(struct search_thread *thread, const struct position *root,
                           struct candidates *list)
{
    for (int i = 0; i < list->count; i++) {
        list->items[i].score = probe(thread, root, list->items[i].cell, list->count);
        list->items[i].rank = list->items[i].score;
    }
    keep_best(list, list->count);
}

/* The best fifth moves that may still be offered, no two the same under symmetry. There is at least
 * one. */
static void rank_fifth_moves(struct search_thread *thread, const struct position *root,
                             struct candidates *list)
{
    const struct gomoku *game = gomoku_of(&root->setup);
    struct board board;
    gomoku_board_load(&board, game, gomoku_weights_for(game->rule));
    const struct symmetries symmetries = gomoku_offer_symmetries(game);
    list->count = 0;
    for (int cell = 0; cell < gomoku_cell_count(game); cell++) {
        if (game->stones.cells[cell] == DMK_EMPTY && gomoku_first_twin(&symmetries, cell) == cell &&
            gomoku_twin_offer(game, cell) == DMK_NO_CELL) {
            list->items[list->count++] = (struct candidate){
                .cell = cell, .rank = gomoku_urgency(&board, board_point(&board, cell))};
        }
    }
    keep_best(list, CANDIDATES);
    sort_by_search(thread, root, list);
}

/* White keeps the worst offer, so the number is the one whose last offer is most even. */
static struct verdict declare(struct search_thread *thread, const struct position *root)
{
    struct candidates list;
    rank_fifth_moves(thread, root, &list);
    int best = 0;
    for (int i = 1; i < min_int(list.count, gomoku_offers_announced(STEP_OFFER_EIGHT)); i++) {
        best = abs(list.items[i].score) < abs(list.items[best].score) ? i : best;
    }
    return (struct verdict){.move = gomoku_move(STEP_OFFER_ONE + best),
                            .score = -abs(list.items[best].score)};
}

/* Colours */

static struct verdict choose(struct search_thread *thread, const struct position *root)
{
    const struct gomoku *game = gomoku_of(&root->setup);
    const struct stage *stage = gomoku_stage(game);
    int score = 0;
    if (game->opening.offers_due == 0 && stage->branch != STEP_OFFER_TEN) {
        score = probe(thread, root, DMK_NO_CELL, 1);
    } else {
        struct candidates list;
        rank_fifth_moves(thread, root, &list);
        const int tenth = list.items[min_int(MAX_OFFERS, list.count) - 1].score;
        if (stage->branch == STEP_OFFER_TEN && tenth > 0) {
            return (struct verdict){.move = gomoku_move(STEP_OFFER_TEN), .score = tenth};
        }
        score = list.items[clamp_int(game->opening.offers_due, 1, list.count) - 1].score;
    }
    const dmk_colour better = score > 0 ? DMK_BLACK : DMK_WHITE;
    return (struct verdict){.move = gomoku_move(better == stage->actor ? STEP_STAY : STEP_SWAP),
                            .score = abs(score)};
}

static struct verdict placing(struct candidate candidate, int score)
{
    return (struct verdict){.move = gomoku_move(candidate.cell), .score = score};
}

bool gomoku_decide(struct search_thread *thread, const struct position *root,
                   struct verdict *verdict)
{
    const struct gomoku *game = gomoku_of(&root->setup);
    if (!gomoku_in_opening(game)) {
        return false;
    }
    struct candidates list;
    switch (gomoku_stage(game)->task) {
    case TASK_PLACE:
        list.items[0] = propose(thread, root);
        *verdict = placing(list.items[0], -abs(list.items[0].score));
        break;
    case TASK_CHOOSE:
        *verdict = choose(thread, root);
        break;
    case TASK_DECLARE:
        *verdict = declare(thread, root);
        break;
    case TASK_OFFER:
        rank_fifth_moves(thread, root, &list);
        *verdict = placing(list.items[0], list.items[0].score);
        break;
    default:
        list_allowed(game, &list);
        sort_by_search(thread, root, &list);
        *verdict = placing(list.items[list.count - 1], -list.items[list.count - 1].score);
    }
    return true;
}
