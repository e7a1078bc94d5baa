#include "engines/gomocup/stones.h"

#include "engines/gomocup/text.h"

static const char pass[] = "-1,-1";

/* Takes a point or a pass off `text`, with any comma after it. */
static dmk_status take_cell(const struct owned_stones *stones, struct span *text, int *cell,
                            struct fault *fault)
{
    const struct span whole = *text;
    if (span_starts_with(*text, pass)) {
        *text = span_after(*text, strlen(pass));
        *text = span_after(*text, span_starts_with(*text, ","));
        *cell = DMK_NO_CELL;
        return DMK_OK;
    }
    if (!gomocup_take_point(&stones->grid, text, cell)) {
        return FAIL(fault, DMK_BAD_NOTATION, "\"{0}\" is not a point: write x,y", as_span(whole));
    }
    if (*cell == DMK_NO_CELL) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is off the board", as_span(whole));
    }
    return DMK_OK;
}

/* The index of the last placement on this cell, or -1. */
static int find(const struct owned_stones *stones, int cell)
{
    int index = stones->count - 1;
    while (index >= 0 && stones->placements[index].cell != cell) {
        index--;
    }
    return index;
}

dmk_status owned_stones_place(struct owned_stones *stones, struct placement placement,
                              struct fault *fault)
{
    if (stones->count == COUNT_OF(stones->placements)) {
        return FAIL(fault, DMK_TOO_LARGE, "there are too many moves");
    }
    stones->placements[stones->count++] = placement;
    return DMK_OK;
}

dmk_status owned_stones_add(struct owned_stones *stones, struct span text, enum owner owner,
                            struct fault *fault)
{
    struct span rest = text;
    int cell = DMK_NO_CELL;
    TRY(take_cell(stones, &rest, &cell, fault));
    if (cell != DMK_NO_CELL && find(stones, cell) >= 0) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is taken", as_span(text));
    }
    int field = (int)owner;
    if (owner == NO_OWNER && !span_to_int(span_trim(rest), OURS, THEIRS, &field)) {
        return FAIL(fault, DMK_BAD_NOTATION, "\"{0}\" is not a stone: write x,y,1 or x,y,2",
                    as_span(text));
    }
    return owned_stones_place(stones, (struct placement){cell, (enum owner)field}, fault);
}

dmk_status owned_stones_remove(struct owned_stones *stones, struct span text, struct fault *fault)
{
    struct span rest = text;
    int cell = DMK_NO_CELL;
    TRY(take_cell(stones, &rest, &cell, fault));
    const int index = find(stones, cell);
    if (index < 0) {
        return FAIL(fault, DMK_REFUSED, "there is no stone on {0}", as_span(text));
    }
    stones->count--;
    memmove(&stones->placements[index], &stones->placements[index + 1],
            (size_t)(stones->count - index) * sizeof(struct placement));
    return DMK_OK;
}

/* The counts tell, whatever the order. Where no game could have led to them, Black came first. */
void owned_stones_find_colour(struct owned_stones *stones)
{
    int their_lead = 0;
    for (int i = 0; i < stones->count; i++) {
        their_lead += stones->placements[i].owner == THEIRS ? 1 : -1;
    }
    const bool is_black =
        their_lead == 0 || (their_lead != 1 && stones->placements[0].owner == OURS);
    stones->colour = is_black ? DMK_BLACK : DMK_WHITE;
}

dmk_status owned_stones_position(const struct owned_stones *stones, const struct settings *settings,
                                 dmk_colour turn, struct position *position, struct fault *fault)
{
    struct setup setup;
    TRY(setup_start(&setup, settings, fault));
    for (int i = 0; i < stones->count; i++) {
        const struct placement placed = stones->placements[i];
        const dmk_colour colour = placed.owner == OURS ? stones->colour : opposite(stones->colour);
        if (placed.cell != DMK_NO_CELL) {
            TRY(setup_put(&setup, placed.cell, stone_of(colour), fault));
        }
    }
    TRY(setup_set_turn(&setup, turn, fault));
    return position_from_setup(position, &setup, fault);
}
