#include "picture/pointer.h"

static dmk_status take_pen(struct span *text, enum pen *pen, struct fault *fault)
{
    static const char *const names[PEN_COUNT] = {"green", "red", "blue", "yellow"};
    *pen = PEN_GREEN;
    if (memchr(text->start, ':', text->length) == NULL) {
        return DMK_OK;
    }
    const struct span name = span_trim(span_take_until(text, ':'));
    for (int i = 0; i < PEN_COUNT; i++) {
        if (span_is(name, names[i])) {
            *pen = (enum pen)i;
            return DMK_OK;
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" is not one of the colours {1}", as_span(name),
                as_text("green, red, blue, yellow"));
}

/* A cell's name ends with its digits, so "e2e4" needs nothing between its two. */
static struct span take_cell_name(struct span *text)
{
    size_t length = 0;
    while (length < text->length && !is_digit(text->start[length])) {
        length++;
    }
    while (length < text->length && is_digit(text->start[length])) {
        length++;
    }
    const struct span name = {text->start, length};
    *text = span_after(*text, length);
    return span_trim(name);
}

/* An x parts two cells only where it cannot be a column, as it can on the widest boards. */
static int read_next_cell(const struct setup *setup, struct span name)
{
    const int cell = cell_read(setup, name);
    if (cell == DMK_NO_CELL && name.length > 0 && (name.start[0] == '-' || name.start[0] == 'x')) {
        return cell_read(setup, span_trim(span_after(name, 1)));
    }
    return cell;
}

static dmk_status read_route(const struct setup *setup, struct span text, struct route *route,
                             struct fault *fault)
{
    for (struct span rest = text; rest.length > 0;) {
        const struct span name = take_cell_name(&rest);
        const int cell = route->count == 0 ? cell_read(setup, name) : read_next_cell(setup, name);
        if (cell == DMK_NO_CELL) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" names a cell that is not on the board",
                        as_span(text));
        }
        if (route->count == MAX_STEPS) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "an arrow can join at most {0} cells",
                        as_number(MAX_STEPS));
        }
        if (route->count == 0 || route->steps[route->count - 1] != cell) {
            route_add(route, cell);
        }
    }
    return DMK_OK;
}

static dmk_status read_list(struct pointers *pointers, const struct setup *setup, struct span text,
                            bool arrows, struct fault *fault)
{
    enum pen pen = PEN_GREEN;
    TRY(take_pen(&text, &pen, fault));
    int count = pointers->count;
    do {
        const struct span item = span_trim(span_take_until(&text, ','));
        struct pointer pointer = {.pen = pen};
        TRY(read_route(setup, item, &pointer.route, fault));
        if (arrows && pointer.route.count < 2) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "the arrow \"{0}\" needs two different cells",
                        as_span(item));
        }
        if (!arrows && pointer.route.count != 1) {
            return FAIL(fault, DMK_BAD_ARGUMENT,
                        "the mark \"{0}\" needs one cell; put commas between several",
                        as_span(item));
        }
        if (count == MAX_POINTERS) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "a diagram holds at most {0} arrows and marks",
                        as_number(MAX_POINTERS));
        }
        pointers->items[count++] = pointer;
    } while (text.length > 0);
    pointers->count = count;
    return DMK_OK;
}

dmk_status pointers_read_rings(struct pointers *pointers, const struct setup *setup,
                               struct span text, struct fault *fault)
{
    return read_list(pointers, setup, text, false, fault);
}

dmk_status pointers_read_arrows(struct pointers *pointers, const struct setup *setup,
                                struct span text, struct fault *fault)
{
    return read_list(pointers, setup, text, true, fault);
}
