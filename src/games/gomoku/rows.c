#include "gomoku/rows.h"

/* The line through a point. Places on it are counted from that point, in either sense. */
struct ray {
    const char *cells;
    int cell;
    int stride;
    int first; /* the places that are on the board */
    int last;
};

/* The places of the first points, either side of a row, that do not belong to it. */
struct ends {
    int before;
    int after;
};

static ALWAYS_INLINE struct ray ray_through(const struct stones *stones, int cell, int direction)
{
    const int size = stones->size;
    const int above = cell / size;
    const int left = cell % size;
    const int below = size - 1 - above;
    const int right = size - 1 - left;
    switch (direction) {
    case 0:
        return (struct ray){stones->cells, cell, 1, -left, right};
    case 1:
        return (struct ray){stones->cells, cell, size, -above, below};
    case 2:
        return (struct ray){stones->cells, cell, size + 1, -min_int(above, left),
                            min_int(below, right)};
    default:
        return (struct ray){stones->cells, cell, size - 1, -min_int(above, right),
                            min_int(below, left)};
    }
}

static int ray_cell(const struct ray *ray, int place)
{
    return place >= ray->first && place <= ray->last ? ray->cell + place * ray->stride
                                                     : DMK_NO_CELL;
}

static int ray_piece(const struct ray *ray, int place)
{
    const int cell = ray_cell(ray, place);
    return cell == DMK_NO_CELL ? DMK_OFF_BOARD : ray->cells[cell];
}

/* The row that `stone` makes at `place`, whether or not it is there yet. */
static struct ends row_ends(const struct ray *ray, int place, int stone)
{
    struct ends ends = {place - 1, place + 1};
    while (ray_piece(ray, ends.before) == stone) {
        ends.before--;
    }
    while (ray_piece(ray, ends.after) == stone) {
        ends.after++;
    }
    return ends;
}

static int row_length(struct ends ends)
{
    return ends.after - ends.before - 1;
}

static bool makes_five(const struct stones *stones, enum gomoku_rule rule, int cell, int stone)
{
    const int enemy = stone == BLACK_STONE ? WHITE_STONE : BLACK_STONE;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct ray ray = ray_through(stones, cell, direction);
        const struct ends ends = row_ends(&ray, 0, stone);
        const bool enclosed =
            ray_piece(&ray, ends.before) == enemy && ray_piece(&ray, ends.after) == enemy;
        if (row_wins(rule, stone == BLACK_STONE, row_length(ends), enclosed)) {
            return true;
        }
    }
    return false;
}

bool gomoku_stone_wins(const struct stones *stones, enum gomoku_rule rule, int cell)
{
    return stones->cells[cell] != DMK_EMPTY && makes_five(stones, rule, cell, stones->cells[cell]);
}

/* Renju. Below, the ray's own point holds the black stone that is being judged. */

static bool completes_five(const struct ray *ray, int place)
{
    return ray_piece(ray, place) == DMK_EMPTY &&
           row_length(row_ends(ray, place, BLACK_STONE)) == FIVE;
}

/* A straight four has two ways to five, but counts once. */
static int count_fours(const struct ray *ray, struct ends ends)
{
    const int ways = completes_five(ray, ends.before) + completes_five(ray, ends.after);
    return row_length(ends) == FIVE - 1 ? min_int(ways, 1) : ways;
}

static bool makes_straight_four(const struct ray *ray, int place)
{
    if (ray_piece(ray, place) != DMK_EMPTY) {
        return false;
    }
    const struct ends ends = row_ends(ray, place, BLACK_STONE);
    return row_length(ends) == FIVE - 1 && ray_piece(ray, ends.before) == DMK_EMPTY &&
           ray_piece(ray, ends.after) == DMK_EMPTY &&
           ray_piece(ray, ends.before - 1) != BLACK_STONE &&
           ray_piece(ray, ends.after + 1) != BLACK_STONE;
}

static bool may_make_straight_four(struct stones *stones, const struct ray *ray, int place)
{
    const int cell = ray_cell(ray, place);
    return makes_straight_four(ray, place) && !makes_five(stones, RULE_RENJU, cell, BLACK_STONE) &&
           gomoku_foul(stones, cell) == FOUL_NONE;
}

static enum foul judge_stone(struct stones *stones, int cell)
{
    struct ray rays[DIRECTIONS];
    struct ends ends[DIRECTIONS];
    bool overline = false;
    int fours = 0;
    int seeming_threes = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        rays[i] = ray_through(stones, cell, i);
        ends[i] = row_ends(&rays[i], 0, BLACK_STONE);
        if (row_length(ends[i]) == FIVE) {
            return FOUL_NONE;
        }
        overline |= row_length(ends[i]) > FIVE;
        fours += count_fours(&rays[i], ends[i]);
        seeming_threes += makes_straight_four(&rays[i], ends[i].before) ||
                          makes_straight_four(&rays[i], ends[i].after);
    }
    if (overline || fours >= 2) {
        return overline ? FOUL_OVERLINE : FOUL_DOUBLE_FOUR;
    }

    int threes = 0;
    for (int i = 0; i < DIRECTIONS && seeming_threes >= 2 && threes < 2; i++) {
        threes += may_make_straight_four(stones, &rays[i], ends[i].before) ||
                  may_make_straight_four(stones, &rays[i], ends[i].after);
    }
    return threes >= 2 ? FOUL_DOUBLE_THREE : FOUL_NONE;
}

enum foul gomoku_foul(struct stones *stones, int cell)
{
    stones->cells[cell] = BLACK_STONE;
    const enum foul foul = judge_stone(stones, cell);
    stones->cells[cell] = DMK_EMPTY;
    return foul;
}

/* For each point and line through it, the black stones that could share a five with it. */
struct partners {
    uint8_t counts[MAX_CELLS][DIRECTIONS];
};

static void add_partner(struct partners *partners, const struct stones *stones, int cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct ray ray = ray_through(stones, cell, direction);
        for (int sense = -1; sense <= 1; sense += 2) {
            for (int distance = 1; distance < FIVE; distance++) {
                const int near = ray_cell(&ray, sense * distance);
                if (near == DMK_NO_CELL || stones->cells[near] == WHITE_STONE) {
                    break;
                }
                partners->counts[near][direction]++;
            }
        }
    }
}

/* A three or a four takes a pair of partners on its line. An overline takes two pairs, and so do
 * two fours on one line. */
static bool has_partners_for_a_foul(const struct partners *partners, int cell)
{
    int pairs = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        pairs += partners->counts[cell][direction] / 2;
    }
    return pairs >= 2;
}

struct cell_set gomoku_fouls(struct stones stones)
{
    const int cell_count = stones.size * stones.size;
    struct partners partners = {0};
    for (int cell = 0; cell < cell_count; cell++) {
        if (stones.cells[cell] == BLACK_STONE) {
            add_partner(&partners, &stones, cell);
        }
    }
    struct cell_set fouls = {0};
    for (int cell = 0; cell < cell_count; cell++) {
        if (has_partners_for_a_foul(&partners, cell) && stones.cells[cell] == DMK_EMPTY &&
            gomoku_foul(&stones, cell) != FOUL_NONE) {
            cell_set_add(&fouls, cell);
        }
    }
    return fouls;
}
