/* Writes the tables of weights.h from a formula: each shape has a worth of its own, and each pair
 * of shapes that cross on a point adds the product of their forces. The terms are rounded from a
 * rough fit to freestyle self-play. */
#include "games/gomoku/weights.h"
#include "classes.h"

enum { FORCE_SCALE = 8, SUSPECT_URGENCY_DIVISOR = 4 };

struct term {
    int worth;
    int force;
};

/* By shape and role. A stone alone counts for nothing, so that an empty board is level. */
static const struct term value_terms[SHAPE_COUNT][2] = {
    [SHAPE_CLOSED_TWO] = {{2, 0}, {0, 3}},        [SHAPE_OPEN_TWO] = {{6, 6}, {1, 7}},
    [SHAPE_BROAD_TWO] = {{6, 8}, {1, 8}},         [SHAPE_WIDE_TWO] = {{2, 9}, {0, 9}},
    [SHAPE_CLOSED_THREE] = {{16, 8}, {13, 9}},    [SHAPE_OPEN_THREE] = {{47, 8}, {32, 19}},
    [SHAPE_WIDE_THREE] = {{53, 23}, {34, 25}},    [SHAPE_CLOSED_FOUR] = {{74, 74}, {68, 48}},
    [SHAPE_OPEN_FOUR] = {{184, 106}, {184, 106}},
};

static const struct term urgency_terms[SHAPE_COUNT][2] = {
    [SHAPE_CLOSED_ONE] = {{6, 0}, {1, 0}},       [SHAPE_OPEN_ONE] = {{18, 0}, {1, 0}},
    [SHAPE_CLOSED_TWO] = {{19, 3}, {0, 4}},      [SHAPE_OPEN_TWO] = {{46, 3}, {11, 6}},
    [SHAPE_BROAD_TWO] = {{73, 3}, {20, 8}},      [SHAPE_WIDE_TWO] = {{95, 4}, {33, 6}},
    [SHAPE_CLOSED_THREE] = {{80, 7}, {37, 6}},   [SHAPE_OPEN_THREE] = {{153, 14}, {88, 17}},
    [SHAPE_WIDE_THREE] = {{222, 0}, {144, 5}},   [SHAPE_CLOSED_FOUR] = {{179, 0}, {128, 25}},
    [SHAPE_OPEN_FOUR] = {{1000, 20}, {242, 30}}, [SHAPE_FIVE] = {{4000, 0}, {2000, 0}},
};

static int weigh(const struct term terms[SHAPE_COUNT][2], const int shapes[DIRECTIONS],
                 enum role role)
{
    int worth = 0;
    int crossings = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        worth += terms[shapes[i]][role].worth;
        for (int j = 0; j < i; j++) {
            crossings += terms[shapes[i]][role].force * terms[shapes[j]][role].force;
        }
    }
    return worth + crossings / FORCE_SCALE;
}

/* A point that Black may not take is of no use to Black, and White need not guard it. */
static void weigh_class(const int shapes[DIRECTIONS], bool fouls_apply, int values[2],
                        int urgencies[2])
{
    const bool suspect = threat_of(shapes, fouls_apply) == THREAT_SUSPECT;
    for (enum role role = ROLE_MOVER; role <= ROLE_WAITER; role++) {
        values[role] = suspect ? 0 : weigh(value_terms, shapes, role);
        urgencies[role] =
            weigh(urgency_terms, shapes, role) / (suspect ? SUSPECT_URGENCY_DIVISOR : 1);
    }
}

static void write_weights(FILE *out, const char *name, bool renju)
{
    static int values[2][CLASS_COUNT][2];
    static int urgencies[2][CLASS_COUNT][2];
    int shapes[DIRECTIONS] = {0};
    for (int i = 0; i < CLASS_COUNT; i++, next_class(shapes)) {
        weigh_class(shapes, false, values[DMK_WHITE][i], urgencies[DMK_WHITE][i]);
        weigh_class(shapes, renju, values[DMK_BLACK][i], urgencies[DMK_BLACK][i]);
    }
    const int extents[] = {2, CLASS_COUNT, 2, 0};
    fprintf(out, "const struct gomoku_weights %s = {", name);
    write_array(out, (const int *)values, extents);
    fputc(',', out);
    write_array(out, (const int *)urgencies, extents);
    fputs(", {0}, DIRECT_ONE};\n", out);
}

static void write_tables(FILE *out)
{
    fputs("#include \"gomoku/weights.h\"\n#include \"nn/network.h\"\n", out);
    write_weights(out, "gomoku_plain_weights", false);
    write_weights(out, "gomoku_renju_weights", true);
}

int main(int count, char **arguments)
{
    return write_file(count == 2 ? arguments[1] : "", write_tables);
}
