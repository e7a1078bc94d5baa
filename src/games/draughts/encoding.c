/* Draughts for a network. Black sees the board turned round, with its own men at the bottom. An
 * action is a whole move, `from * squares + to`, where only the squares that are played on count.
 */
#include "draughts/encoding.h"

#include <limits.h>

#include "draughts/draws.h"
#include "draughts/moves/generator.h"

enum {
    PLANE_OWN_MEN,
    PLANE_OWN_KINGS,
    PLANE_OTHER_MEN,
    PLANE_OTHER_KINGS,
    PLANE_BLACK,
    PLANE_REPEATED,
    PLANE_NEAR_DRAW,
    PLANES
};

enum { MOST_SQUARES = 72, MOVES_ON_STACK = 64, DRAW_HORIZON_PLIES = 50 };

/* How the side to move sees the board. */
struct viewpoint {
    struct draughts_shape shape;
    int squares;
    bool is_turned;
};

static struct viewpoint viewpoint_of(const struct position *position)
{
    const struct draughts_shape *shape = draughts_variant(position_game(position))->shape;
    return (struct viewpoint){*shape, draughts_square_count(shape),
                              draughts_board(&position->setup)->turn == DMK_BLACK};
}

static ALWAYS_INLINE int seen_cell(const struct viewpoint *view, int square)
{
    const int cell = draughts_cell(&view->shape, square);
    return view->is_turned ? view->shape.size * view->shape.size - 1 - cell : cell;
}

static ALWAYS_INLINE int number(const struct viewpoint *view, int from, int to)
{
    const int halving = !view->shape.every_square;
    return (seen_cell(view, from) >> halving) * view->squares + (seen_cell(view, to) >> halving);
}

static ALWAYS_INLINE int plain_number(const struct viewpoint *view, struct move move)
{
    return number(view, move_from(move), move_to(move));
}

static struct encoding_shape shape(const struct position *start)
{
    const int squares = viewpoint_of(start).squares;
    return (struct encoding_shape){PLANES, squares * squares};
}

/* The legal moves, each with its action in place of its `code`'s upper half. */
struct numbered_moves {
    struct move_list list;
    struct move storage[MOVES_ON_STACK];
};

enum { ACTION_SHIFT = 32 };

static int action_in(struct move numbered)
{
    return (int)(numbered.code >> ACTION_SHIFT);
}

static struct move move_in(struct move numbered)
{
    return (struct move){(uint32_t)numbered.code, numbered.extra};
}

/* A capture with the same two squares as `first`, an earlier one, goes by a piece that only it
 * takes; or else by the next number that is free. */
static int twin_number(const struct viewpoint *view, struct move twin, struct move first,
                       const uint8_t *is_taken)
{
    for (square_set only = move_taken(twin) & ~move_taken(first); only != 0;) {
        const int action = number(view, move_from(twin), set_pop(&only));
        if (!is_taken[action]) {
            return action;
        }
    }
    int action = plain_number(view, twin);
    while (is_taken[action]) {
        action = (action + 1) % (view->squares * view->squares);
    }
    return action;
}

static void renumber_twins(const struct viewpoint *view, struct move_list *list, uint8_t *mask)
{
    for (size_t i = 1; i < list->count; i++) {
        size_t first = 0;
        while (action_in(list->moves[first]) != action_in(list->moves[i])) {
            first++;
        }
        if (first < i) {
            const struct move twin = move_in(list->moves[i]);
            const int action = twin_number(view, twin, move_in(list->moves[first]), mask);
            list->moves[i].code = twin.code | (uint64_t)action << ACTION_SHIFT;
            mask[action] = 1;
        }
    }
}

/* The caller frees the list, also after a failure. */
static dmk_status number_moves(const struct position *position, struct numbered_moves *moves,
                               uint8_t *mask, struct fault *fault)
{
    const struct viewpoint view = viewpoint_of(position);
    const size_t actions = (size_t)view.squares * (size_t)view.squares;
    struct move_list *list = &moves->list;
    *list = (struct move_list){moves->storage, .capacity = MOVES_ON_STACK, .borrowed = true};
    TRY(position_moves(position, list, fault));
    if (list->count > actions) {
        return FAIL(fault, DMK_TOO_LARGE, "the position has more moves than there are actions");
    }
    memset(mask, 0, actions);
    bool has_twins = false;
    for (size_t i = 0; i < list->count; i++) {
        const int action = plain_number(&view, list->moves[i]);
        list->moves[i].code |= (uint64_t)action << ACTION_SHIFT;
        has_twins |= mask[action];
        mask[action] = 1;
    }
    if (UNLIKELY(has_twins)) {
        renumber_twins(&view, list, mask);
    }
    return DMK_OK;
}

/* The legal move that is `move` or has the number `action`, with its number; or NO_MOVE. */
static struct move find(const struct position *position, struct move move, int action)
{
    uint8_t mask[MOST_SQUARES * MOST_SQUARES];
    struct numbered_moves moves;
    struct move found = NO_MOVE;
    const size_t count =
        number_moves(position, &moves, mask, NULL) == DMK_OK ? moves.list.count : 0;
    for (size_t i = 0; i < count && !move_exists(found); i++) {
        const struct move numbered = moves.list.moves[i];
        if (action_in(numbered) == action || move_equals(move_in(numbered), move)) {
            found = numbered;
        }
    }
    move_list_free(&moves.list);
    return found;
}

static struct move move_of(const struct position *position, int action)
{
    return move_in(find(position, NO_MOVE, action));
}

static int action_of(const struct position *position, struct move move)
{
    const struct move found = find(position, move, NO_ACTION);
    return move_exists(found) ? action_in(found) : NO_ACTION;
}

static ALWAYS_INLINE void draw_pieces(const struct viewpoint *view, square_set pieces,
                                      uint8_t *plane)
{
    while (pieces != 0) {
        plane[seen_cell(view, set_pop(&pieces))] = 1;
    }
}

static dmk_status observe(const struct position *position, const struct observation *observation,
                          struct fault *fault)
{
    const struct viewpoint view = viewpoint_of(position);
    const struct draughts_board *board = draughts_board(&position->setup);
    const dmk_colour us = board->turn;
    const size_t cells = (size_t)setup_cell_count(&position->setup);
    uint8_t *planes = observation->planes;
    memset(planes, 0, PLANES * cells);
    draw_pieces(&view, board_men(board, us), &planes[PLANE_OWN_MEN * cells]);
    draw_pieces(&view, board_kings(board, us), &planes[PLANE_OWN_KINGS * cells]);
    draw_pieces(&view, board_men(board, opposite(us)), &planes[PLANE_OTHER_MEN * cells]);
    draw_pieces(&view, board_kings(board, opposite(us)), &planes[PLANE_OTHER_KINGS * cells]);
    memset(&planes[PLANE_BLACK * cells], us == DMK_BLACK, cells);
    memset(&planes[PLANE_REPEATED * cells], observation->has_repeated, cells);
    const int plies_left = draughts_plies_to_draw(draughts_variant(position_game(position)), board);
    plane_fill_share(&planes[PLANE_NEAR_DRAW * cells], (int)cells,
                     max_int(DRAW_HORIZON_PLIES - plies_left, 0), DRAW_HORIZON_PLIES);

    struct numbered_moves moves;
    const dmk_status status = number_moves(position, &moves, observation->mask, fault);
    move_list_free(&moves.list);
    return status;
}

static int reversible_plies(const struct position *position)
{
    const int plies = draughts_board(&position->setup)->reversible;
    return plies < UINT8_MAX ? plies : INT_MAX;
}

const struct encoding draughts_encoding = {shape, observe, move_of, action_of, reversible_plies};
