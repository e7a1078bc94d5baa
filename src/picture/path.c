#include "picture/path.h"

#include <math.h>

enum { THOUSAND = 1000, LARGEST_COORDINATE = 1000000 };

static bool take_number(struct span *path, double *number)
{
    *path = span_trim(*path);
    const bool negative = path->length > 0 && path->start[0] == '-';
    *path = span_after(*path, negative);

    struct span digits = {path->start, 0};
    while (digits.length < path->length &&
           (is_digit(path->start[digits.length]) || path->start[digits.length] == '.')) {
        digits.length++;
    }
    int64_t thousandths = 0;
    if (!span_to_thousandths(digits, (int64_t)LARGEST_COORDINATE * THOUSAND, &thousandths)) {
        return false;
    }
    *path = span_after(*path, digits.length);
    *number = (double)(negative ? -thousandths : thousandths) / THOUSAND;
    return true;
}

static int point_count(char command)
{
    switch (command) {
    case 'Z':
        return 0;
    case 'M':
    case 'L':
        return 1;
    case 'C':
        return 3;
    default:
        return -1;
    }
}

bool path_take_step(struct span *path, struct path_step *step)
{
    struct span rest = span_trim(*path);
    const int count = rest.length > 0 ? point_count(rest.start[0]) : -1;
    if (count < 0) {
        return false;
    }
    step->command = rest.start[0];
    rest = span_after(rest, 1);
    for (int i = 0; i < count; i++) {
        if (!take_number(&rest, &step->points[i].x) || !take_number(&rest, &step->points[i].y)) {
            return false;
        }
    }
    *path = rest;
    return true;
}

void path_add_step(struct buffer *path, char command, struct point point)
{
    buffer_add_char(path, command);
    path_add_number(path, point.x);
    buffer_add_char(path, ' ');
    path_add_number(path, point.y);
}

void path_add_number(struct buffer *out, double number)
{
    const int64_t thousandths = llround(fabs(number) * THOUSAND);
    if (number < 0 && thousandths > 0) {
        buffer_add_char(out, '-');
    }
    buffer_add_number(out, thousandths / THOUSAND);
    buffer_add_fraction(out, thousandths % THOUSAND);
}
