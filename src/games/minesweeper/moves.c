/* Opening, chording and flagging. What is legal depends only on what the player can see. */
#include "minesweeper/rules.h"

enum { FLAG_STEP = FIRST_CHOICE };

/* A click opens a covered cell and chords a number; the other button turns a flag on or off. */
static enum action click_action(const struct setup *setup, int cell)
{
    return tile_is_number(minefield_tile(setup, cell)) ? ACTION_CHORD : ACTION_OPEN;
}

static enum action toggle_action(const struct setup *setup, int cell)
{
    return tile_has_flag(minefield_tile(setup, cell)) ? ACTION_UNFLAG : ACTION_FLAG;
}

static bool can_click(const struct setup *setup, int cell)
{
    const int tile = minefield_tile(setup, cell);
    if (!tile_is_number(tile)) {
        return tile_can_be_opened(tile);
    }
    return minefield_count_around(setup, cell, tile_can_be_opened) > 0 &&
           minefield_count_around(setup, cell, tile_has_flag) == tile;
}

static bool can_toggle(const struct setup *setup, int cell)
{
    return !tile_is_number(minefield_tile(setup, cell)) && !minefield_is_untouched(setup);
}

bool minesweeper_reach(const struct setup *setup, int from, struct reach *reach)
{
    for (int cell = 0; from == DMK_NO_CELL && cell < setup_cell_count(setup); cell++) {
        if (!minefield_is_over(setup) && can_click(setup, cell)) {
            cell_set_add(&reach->enters, cell);
        }
    }
    return true;
}

void minesweeper_list_moves(const struct position *position, struct move_list *list)
{
    const struct setup *setup = &position->setup;
    for (int cell = 0; !minefield_is_over(setup) && cell < setup_cell_count(setup); cell++) {
        if (can_click(setup, cell)) {
            move_list_add(list, minesweeper_move(click_action(setup, cell), cell));
        }
        if (can_toggle(setup, cell)) {
            move_list_add(list, minesweeper_move(toggle_action(setup, cell), cell));
        }
    }
}

static void chord(struct setup *setup, int cell)
{
    const struct neighbours around = grid_neighbours(minefield_grid(setup), cell);
    for (int i = 0; i < around.count; i++) {
        if (tile_can_be_opened(minefield_tile(setup, around.cells[i]))) {
            minefield_open(setup, around.cells[i]);
        }
    }
}

void minesweeper_play(struct position *position, struct move move)
{
    const int cell = minesweeper_move_cell(move);
    switch (minesweeper_move_action(move)) {
    case ACTION_OPEN:
        minefield_open(&position->setup, cell);
        break;
    case ACTION_CHORD:
        chord(&position->setup, cell);
        break;
    default:
        minefield_toggle_flag(&position->setup, cell);
    }
}

/* Refusals */

static dmk_status check_click(const struct setup *setup, int cell, struct fault *fault)
{
    if (can_click(setup, cell)) {
        return DMK_OK;
    }
    const int tile = minefield_tile(setup, cell);
    const struct cell_name name = cell_name(setup, cell);
    if (tile_has_flag(tile)) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} has a flag: take it off first",
                    as_text(name.text));
    }
    if (minefield_count_around(setup, cell, tile_can_be_opened) == 0) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is open, with nothing left to open around it",
                    as_text(name.text));
    }
    const int flags = minefield_count_around(setup, cell, tile_has_flag);
    return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} needs {1} next to it to open the rest, and has {2}",
                as_text(name.text), as_count(tile, "{0} flag", "{0} flags"), as_number(flags));
}

static dmk_status check_flags_allowed(const struct setup *setup, struct fault *fault)
{
    if (minefield_is_untouched(setup)) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "open a cell before you place a flag");
    }
    return DMK_OK;
}

static dmk_status check_flag(const struct setup *setup, enum action action, int cell,
                             struct fault *fault)
{
    TRY(check_flags_allowed(setup, fault));
    const struct cell_name name = cell_name(setup, cell);
    if (!can_toggle(setup, cell)) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is open, and only a covered cell can have a flag",
                    as_text(name.text));
    }
    if (action == toggle_action(setup, cell)) {
        return DMK_OK;
    }
    if (action == ACTION_UNFLAG) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} has no flag", as_text(name.text));
    }
    return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} has a flag already: \"unflag {0}\" takes it off",
                as_text(name.text));
}

static dmk_status check_not_over(const struct setup *setup, struct fault *fault)
{
    return minefield_is_over(setup) ? FAIL(fault, DMK_GAME_OVER, "the game is over") : DMK_OK;
}

/* Moves as text */

enum verb { VERB_OPEN, VERB_TOGGLE, VERB_FLAG, VERB_UNFLAG };

/* Takes a verb and the space or colon after it off the front, if there is one. */
static enum verb take_verb(struct span *text)
{
    static const char *const words[] = {
        [VERB_OPEN] = "open", [VERB_TOGGLE] = "f", [VERB_FLAG] = "flag", [VERB_UNFLAG] = "unflag"};
    struct span rest = *text;
    const bool has_colon = memchr(rest.start, ':', rest.length) != NULL;
    const struct span word = has_colon ? span_take_until(&rest, ':') : span_take_word(&rest);
    for (int verb = 0; verb < COUNT_OF(words); verb++) {
        if (span_is(span_trim(word), words[verb])) {
            *text = span_trim(rest);
            return (enum verb)verb;
        }
    }
    return VERB_OPEN;
}

dmk_status minesweeper_read_move(const struct position *position, struct span text,
                                 const char *letters, struct move *move, struct fault *fault)
{
    (void)letters;
    const struct setup *setup = &position->setup;
    TRY(check_not_over(setup, fault));
    struct span place = text;
    const enum verb verb = take_verb(&place);
    if (!cell_is_well_formed(place)) {
        return FAIL(fault, DMK_BAD_NOTATION,
                    "\"{0}\" is not a move: type c3 to open that cell, or f c3 to flag it",
                    as_span(text));
    }
    const int cell = cell_read(setup, place);
    if (cell == DMK_NO_CELL) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is off the board, which runs from a1 to {1}",
                    as_span(place), as_text(cell_name(setup, setup->columns - 1).text));
    }

    if (verb == VERB_OPEN) {
        TRY(check_click(setup, cell, fault));
        *move = minesweeper_move(click_action(setup, cell), cell);
        return DMK_OK;
    }
    const enum action named = verb == VERB_FLAG ? ACTION_FLAG : ACTION_UNFLAG;
    const enum action action = verb == VERB_TOGGLE ? toggle_action(setup, cell) : named;
    TRY(check_flag(setup, action, cell, fault));
    *move = minesweeper_move(action, cell);
    return DMK_OK;
}

void minesweeper_write_move(const struct position *position, struct move move,
                            enum notation notation, struct buffer *out)
{
    (void)notation;
    if (minesweeper_move_action(move) == ACTION_FLAG) {
        buffer_add(out, "flag:");
    } else if (minesweeper_move_action(move) == ACTION_UNFLAG) {
        buffer_add(out, "unflag:");
    }
    buffer_add(out, cell_name(&position->setup, minesweeper_move_cell(move)).text);
}

struct message minesweeper_describe_move(const struct position *position, struct move move)
{
    const struct cell_name name = cell_name(&position->setup, minesweeper_move_cell(move));
    switch (minesweeper_move_action(move)) {
    case ACTION_OPEN:
        return MESSAGE("open {0}", as_text(name.text));
    case ACTION_CHORD:
        return MESSAGE("open the cells around {0}", as_text(name.text));
    case ACTION_FLAG:
        return MESSAGE("flag on {0}", as_text(name.text));
    default:
        return MESSAGE("flag off {0}", as_text(name.text));
    }
}

/* Moves as steps */

void minesweeper_routes(const struct position *position, struct move move, route_visitor *visit,
                        void *context)
{
    (void)position;
    const enum action action = minesweeper_move_action(move);
    struct route route = {0};
    if (action == ACTION_FLAG || action == ACTION_UNFLAG) {
        route_add(&route, FLAG_STEP);
    }
    route_add(&route, minesweeper_move_cell(move));
    visit(&route, context);
}

dmk_status minesweeper_refuse_route(const struct position *position, const struct route *route,
                                    struct fault *fault)
{
    const struct setup *setup = &position->setup;
    TRY(check_not_over(setup, fault));
    if (step_is_cell(route->steps[0])) {
        TRY(check_click(setup, route->steps[0], fault));
    } else if (route->count > 1 && step_is_cell(route->steps[1])) {
        TRY(check_flag(setup, toggle_action(setup, route->steps[1]), route->steps[1], fault));
    } else {
        TRY(check_flags_allowed(setup, fault));
    }
    return FAIL(fault, DMK_ILLEGAL_MOVE, "a move is one cell, or the flag and then one cell");
}
