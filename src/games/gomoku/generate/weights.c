/* Writes the tables of weights.h from a formula: each shape has a worth of its own, and each pair
 * of shapes that cross on a point adds the product of their forces. */
#include "games/gomoku/weights.h"
#include "classes.h"

enum { FORCE_SCALE = 8, MOVER_PERCENT = 150, BLOCK_PERCENT = 70 };

static const struct {
    int worth;
    int force;
    int urgency;
} terms[SHAPE_COUNT] = {
    [SHAPE_DEAD] = {0, 0, 0},          [SHAPE_FOUL] = {0, 0, 0},
    [SHAPE_CLOSED_ONE] = {0, 0, 2},    [SHAPE_OPEN_ONE] = {0, 0, 4},
    [SHAPE_CLOSED_TWO] = {1, 1, 10},   [SHAPE_OPEN_TWO] = {1, 3, 22},
    [SHAPE_BROAD_TWO] = {2, 4, 30},    [SHAPE_WIDE_TWO] = {2, 4, 36},
    [SHAPE_CLOSED_THREE] = {3, 6, 36}, [SHAPE_OPEN_THREE] = {7, 13, 75},
    [SHAPE_WIDE_THREE] = {9, 15, 100}, [SHAPE_CLOSED_FOUR] = {8, 17, 60},
    [SHAPE_OPEN_FOUR] = {20, 17, 400}, [SHAPE_FIVE] = {0, 0, 1000},
};

static int crossings(const int shapes[DIRECTIONS])
{
    int sum = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        for (int j = 0; j < i; j++) {
            sum += terms[shapes[i]].force * terms[shapes[j]].force;
        }
    }
    return sum;
}

static void weigh(const int shapes[DIRECTIONS], bool fouls_apply, int values[2], int urgencies[2])
{
    int value = crossings(shapes) / FORCE_SCALE;
    int urgency = crossings(shapes);
    for (int i = 0; i < DIRECTIONS; i++) {
        value += terms[shapes[i]].worth;
        urgency += terms[shapes[i]].urgency;
    }
    /* A point that Black may not take is of no use to Black, and White need not guard it. */
    if (threat_of(shapes, fouls_apply) == THREAT_SUSPECT) {
        value = 0;
        urgency /= 4;
    }
    values[ROLE_MOVER] = value * MOVER_PERCENT / 100;
    values[ROLE_WAITER] = value;
    urgencies[ROLE_MOVER] = urgency;
    urgencies[ROLE_WAITER] = urgency * BLOCK_PERCENT / 100;
}

static void write_weights(FILE *out, const char *name, bool renju)
{
    static int values[2][CLASS_COUNT][2];
    static int urgencies[2][CLASS_COUNT][2];
    int shapes[DIRECTIONS] = {0};
    for (int i = 0; i < CLASS_COUNT; i++, next_class(shapes)) {
        weigh(shapes, false, values[DMK_WHITE][i], urgencies[DMK_WHITE][i]);
        weigh(shapes, renju, values[DMK_BLACK][i], urgencies[DMK_BLACK][i]);
    }
    const int extents[] = {2, CLASS_COUNT, 2, 0};
    fprintf(out, "const struct gomoku_weights %s = {", name);
    write_array(out, (const int *)values, extents);
    fputc(',', out);
    write_array(out, (const int *)urgencies, extents);
    fputs("};\n", out);
}

static void write_tables(FILE *out)
{
    fputs("#include \"gomoku/weights.h\"\n", out);
    write_weights(out, "gomoku_plain_weights", false);
    write_weights(out, "gomoku_renju_weights", true);
}

int main(int count, char **arguments)
{
    return write_file(count == 2 ? arguments[1] : "", write_tables);
}
