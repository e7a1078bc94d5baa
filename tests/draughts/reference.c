#include "reference.h"

#include "base/array.h"
#include "support/testing.h"

enum { JUMPED = '#' };

struct heading {
    int down;
    int right;
};

struct referee {
    const struct reference_rules *rules;
    const struct setup *setup;
    struct reference_routes *legal;
    char man;
    int forwards;
};

static int cell_towards(const struct referee *referee, int cell, struct heading heading)
{
    const int size = referee->setup->columns;
    return cell == DMK_NO_CELL
               ? cell
               : cell_at(referee->setup, cell / size + heading.down, cell % size + heading.right);
}

static bool is_empty(const struct reference_route *move, int cell)
{
    return cell != DMK_NO_CELL && move->after[cell] == DMK_EMPTY;
}

static bool is_far_row(const struct referee *referee, int cell)
{
    return cell / referee->setup->columns == (referee->forwards < 0 ? 0 : referee->setup->rows - 1);
}

static int headings_of(const struct reference_rules *rules, bool capturing, struct heading *out)
{
    int count = 0;
    for (int i = 0; i < 9; i++) {
        const struct heading heading = {i / 3 - 1, i % 3 - 1};
        const bool straight = (heading.down == 0) != (heading.right == 0);
        const bool diagonal = heading.down != 0 && heading.right != 0;
        if (rules->orthogonal ? straight : diagonal) {
            out[count++] = heading;
        } else if (straight && capturing && rules->eight_ways) {
            out[count++] = (struct heading){2 * heading.down, 2 * heading.right};
        }
    }
    return count;
}

static int count_kings(const char *taken)
{
    int kings = 0;
    for (; *taken != '\0'; taken++) {
        kings += *taken == 'k';
    }
    return kings;
}

/* Positive if `a` comes before `b`. */
static int compare(const char *priority, const struct reference_route *a,
                   const struct reference_route *b)
{
    const int pieces = (int)strlen(a->taken) - (int)strlen(b->taken);
    const int kings = count_kings(a->taken) - count_kings(b->taken);
    int order = 0;
    for (; *priority != '\0' && order == 0; priority++) {
        order = *priority == 'p'   ? pieces
                : *priority == 'v' ? 1000 * (pieces - kings) + 1999 * kings
                : *priority == 'b' ? a->by_king - b->by_king
                : *priority == 'k' ? kings
                                   : strcmp(b->taken, a->taken);
    }
    return order;
}

static void finish(const struct referee *referee, struct reference_route move, bool is_king)
{
    struct reference_routes *legal = referee->legal;
    const int to = move.route.steps[move.route.count - 1];
    move.after[to] = is_king || is_far_row(referee, to) ? to_upper(referee->man) : referee->man;
    for (int cell = 0; cell < REFERENCE_CELLS; cell++) {
        move.after[cell] = move.after[cell] == JUMPED ? DMK_EMPTY : move.after[cell];
    }
    const bool has_rival = legal->count > 0 && move.taken[0] != '\0';
    const int order = has_rival ? compare(referee->rules->priority, &move, &legal->items[0]) : 0;
    if (order >= 0) {
        legal->count = order > 0 ? 0 : legal->count;
        legal->items = array_reserve(legal->items, &legal->capacity, legal->count + 1, sizeof move);
        assert_non_null(legal->items);
        legal->items[legal->count++] = move;
    }
}

static bool may_take(const struct referee *referee, char piece, bool is_king)
{
    return is_letter(piece) && to_lower(piece) != referee->man &&
           (is_king || is_lower(piece) || !referee->rules->men_spare_kings);
}

static bool capture(const struct referee *referee, const struct reference_route *so_far,
                    bool is_king, struct heading last);

static bool jump(const struct referee *referee, struct reference_route move, bool is_king,
                 struct heading heading)
{
    const bool flies = is_king && !referee->rules->short_kings;
    int victim = cell_towards(referee, move.route.steps[move.route.count - 1], heading);
    while (flies && is_empty(&move, victim)) {
        victim = cell_towards(referee, victim, heading);
    }
    const int behind = cell_towards(referee, victim, heading);
    if (!is_empty(&move, behind) || !may_take(referee, move.after[victim], is_king)) {
        return false;
    }
    move.taken[strlen(move.taken)] = is_upper(move.after[victim]) ? 'k' : 'm';
    move.after[victim] = referee->rules->orthogonal ? DMK_EMPTY : JUMPED;
    is_king |= referee->rules->crowns_in_passing && is_far_row(referee, behind);

    struct route landings = {0};
    for (int to = behind; is_empty(&move, to) && (flies || to == behind);) {
        route_add(&landings, to);
        to = cell_towards(referee, to, heading);
    }
    int16_t *landing = &move.route.steps[move.route.count++];
    bool goes_on = false;
    for (int i = 0; i < landings.count; i++) {
        *landing = landings.steps[i];
        goes_on |= capture(referee, &move, is_king, heading);
    }
    for (int i = 0; i < landings.count && !goes_on; i++) {
        *landing = landings.steps[i];
        finish(referee, move, is_king);
    }
    return true;
}

static bool capture(const struct referee *referee, const struct reference_route *so_far,
                    bool is_king, struct heading last)
{
    struct heading headings[8];
    bool jumped = false;
    for (int i = headings_of(referee->rules, true, headings) - 1; i >= 0; i--) {
        const struct heading heading = headings[i];
        const bool turns_back = heading.down == -last.down && heading.right == -last.right;
        const bool backwards = heading.down * referee->forwards < 0;
        if (!turns_back && (is_king || !backwards || referee->rules->men_take_back)) {
            jumped |= jump(referee, *so_far, is_king, heading);
        }
    }
    return jumped;
}

static void walk(const struct referee *referee, struct reference_route move)
{
    struct heading headings[8];
    const bool flies = move.by_king && !referee->rules->short_kings;
    move.route.count = 2;
    for (int i = headings_of(referee->rules, false, headings) - 1; i >= 0; i--) {
        int to = cell_towards(referee, move.route.steps[0], headings[i]);
        while (is_empty(&move, to) && (move.by_king || headings[i].down != -referee->forwards)) {
            move.route.steps[1] = (int16_t)to;
            finish(referee, move, move.by_king);
            to = flies ? cell_towards(referee, to, headings[i]) : DMK_NO_CELL;
        }
    }
}

/* A move that has just picked up its piece. */
static struct reference_route lift(const struct setup *setup, int from)
{
    struct reference_route move = {.by_king = is_upper(setup_piece(setup, from))};
    for (int cell = 0; cell < REFERENCE_CELLS; cell++) {
        move.after[cell] = (char)(cell == from ? DMK_EMPTY : setup_piece(setup, cell));
    }
    route_add(&move.route, from);
    return move;
}

void reference_generate(const struct reference_rules *rules, const struct setup *setup,
                        struct reference_routes *legal)
{
    const bool white = setup_turn(setup).colour == DMK_WHITE;
    const struct referee referee = {rules, setup, legal, white ? 'w' : 'b', white ? -1 : 1};
    legal->count = 0;
    for (int pass = 0; pass < 2 && legal->count == 0; pass++) {
        for (int from = 0; from < setup_cell_count(setup); from++) {
            if (to_lower((char)setup_piece(setup, from)) != referee.man) {
                continue;
            }
            const struct reference_route move = lift(setup, from);
            if (pass == 0) {
                capture(&referee, &move, move.by_king, (struct heading){0, 0});
            } else {
                walk(&referee, move);
            }
        }
    }
}
