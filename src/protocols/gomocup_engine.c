/* Damoku as a Gomocup brain, with swap2 and Yixin's commands for analysis. */
#include "base/language.h"
#include "core/view.h"
#include "gomoku/state.h"
#include "protocols/gomocup_info.h"
#include "protocols/gomocup_stones.h"
#include "protocols/gomocup_text.h"

enum { PROPOSED_STONES = 3, ADDED_STONES = 2, SWAP2_SEARCHES = 2 };

/* The command whose stones are being listed, up to DONE. */
enum listing { NOT_LISTING, LISTING_TO_PLAY, LISTING_TO_SHOW, LISTING_SWAP2 };

struct gomocup_state {
    int size; /* 0 before START */
    struct gomocup_info info;
    struct owned_stones stones;
    enum listing listing;
    struct fault board_fault; /* the first in the last listing; it stands until the next board */
    int lines;                /* as YXNBEST asks for, or 0 in play */
};

static void write_complaint(struct span cause, struct buffer *out)
{
    buffer_printf(out, "ERROR %.*s\n", (int)cause.length, cause.start);
}

static dmk_status settings_of(const struct gomocup_state *state, struct settings *settings,
                              struct fault *fault)
{
    TRY(gomocup_read_rule(state->info.rule, settings, fault));
    settings->values[OPTION_SIZE] = state->size;
    return DMK_OK;
}

static dmk_status check_started(const struct gomocup_state *state, struct fault *fault)
{
    return state->size > 0 ? DMK_OK : FAIL(fault, DMK_REFUSED, "START must come first");
}

static dmk_status check_board(const struct gomocup_state *state, struct fault *fault)
{
    TRY(check_started(state, fault));
    const struct fault *first = &state->board_fault;
    return first->status == DMK_OK ? DMK_OK
                                   : FAIL(fault, first->status, "{0}", as_message(&first->cause));
}

static dmk_status position_of(const struct gomocup_state *state, dmk_colour turn,
                              struct position *position, struct fault *fault)
{
    struct settings settings;
    TRY(check_board(state, fault));
    TRY(settings_of(state, &settings, fault));
    return owned_stones_position(&state->stones, &settings, turn, position, fault);
}

static void clear_board(struct gomocup_state *state, enum listing listing)
{
    state->stones.count = 0;
    state->listing = listing;
    state->board_fault.status = DMK_OK;
}

/* Thinking */

static dmk_status find_move(struct responder *responder, int searches, struct move *move,
                            struct fault *fault)
{
    struct gomocup_state *state = responder->own;
    struct search_request request = {.limits = gomocup_info_limits(&state->info, searches),
                                     .lines = state->lines};
    request.limits.hurry = state->lines == 0;
    struct report report;
    TRY(responder_search(responder, request, &report, fault));
    state->info.time_left_ms -= report.elapsed_ms;
    *move = report_best_move(&report);
    return DMK_OK;
}

static dmk_status think(struct responder *responder, struct buffer *answer, struct fault *fault)
{
    struct gomocup_state *state = responder->own;
    struct move move;
    TRY(find_move(responder, 1, &move, fault));
    const int cell = step_is_cell(gomoku_step(move)) ? gomoku_step(move) : DMK_NO_CELL;
    TRY(owned_stones_place(&state->stones, (struct placement){cell, OURS}, fault));
    gomocup_spelling.write(record_position(&responder->record), move, answer);
    buffer_add_char(answer, '\n');
    return DMK_OK;
}

static dmk_status take_turn(struct responder *responder, int lines, struct fault *fault)
{
    struct gomocup_state *state = responder->own;
    struct position position;
    owned_stones_find_colour(&state->stones);
    TRY(position_of(state, state->stones.colour, &position, fault));
    TRY(record_start(&responder->record, &position, fault));
    responder->has_position = true;
    state->lines = lines;
    responder_think(responder, think, THINK_TO_THE_LIMITS);
    return DMK_OK;
}

/* Swap2 */

/* Acts until the turn passes. Black is then ours, unless we have just played White's stone: had the
 * opponent taken Black, the manager would send the board again. */
static dmk_status think_swap2(struct responder *responder, struct buffer *answer,
                              struct fault *fault)
{
    struct gomocup_state *state = responder->own;
    struct owned_stones *stones = &state->stones;
    struct record *record = &responder->record;
    const int given = stones->count;
    const int seat = position_turn(record_position(record)).seat;
    while (position_turn(record_position(record)).seat == seat) {
        struct move move;
        TRY(find_move(responder, SWAP2_SEARCHES, &move, fault));
        TRY(record_append(record, move, fault));
        if (step_is_cell(gomoku_step(move))) {
            TRY(owned_stones_place(stones, (struct placement){gomoku_step(move), OURS}, fault));
        }
    }
    const bool is_black = stones->count % 2 == 1;
    stones->colour = is_black ? DMK_BLACK : DMK_WHITE;
    for (int i = 0; i < stones->count; i++) {
        stones->placements[i].owner = (i % 2 == 0) == is_black ? OURS : THEIRS;
    }
    for (int i = given; i < stones->count; i++) {
        buffer_add(answer, i > given ? " " : "");
        gomocup_write_point(&stones->grid, stones->placements[i].cell, answer);
    }
    buffer_add(answer, stones->count == given ? "SWAP\n" : "\n");
    return DMK_OK;
}

static dmk_status open_with_swap2(struct responder *responder, struct fault *fault)
{
    struct gomocup_state *state = responder->own;
    const struct owned_stones *stones = &state->stones;
    if (stones->count != 0 && stones->count != PROPOSED_STONES &&
        stones->count != PROPOSED_STONES + ADDED_STONES) {
        return FAIL(fault, DMK_BAD_POSITION, "SWAP2BOARD takes 0, 3 or 5 stones");
    }
    struct settings settings;
    TRY(settings_of(state, &settings, fault));
    settings.values[OPTION_OPENING] = OPENING_SWAP2;
    TRY(responder_set_start(responder, &settings, fault));
    for (int i = 0; i < stones->count; i++) {
        if (stones->placements[i].cell == DMK_NO_CELL) {
            return FAIL(fault, DMK_ILLEGAL_MOVE, "nobody may pass during the opening");
        }
        if (i == PROPOSED_STONES) {
            TRY(record_append(&responder->record, gomoku_move(STEP_ADD_TWO), fault));
        }
        TRY(record_append(&responder->record, gomoku_move(stones->placements[i].cell), fault));
    }
    state->lines = 0;
    responder_think(responder, think_swap2, THINK_TO_THE_LIMITS);
    return DMK_OK;
}

/* Games */

static dmk_status restart(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest;
    struct gomocup_state *state = responder->own;
    struct settings settings;
    TRY(check_started(state, fault));
    TRY(settings_of(state, &settings, fault));
    TRY(setup_start(&state->stones.grid, &settings, fault));
    clear_board(state, NOT_LISTING);
    gomocup_info_reset_clock(&state->info);
    TRY(gomocup_info_fit_table(&state->info, responder, fault));
    responder_new_game(responder);
    buffer_add(&responder->out, "OK\n");
    return DMK_OK;
}

static dmk_status start(struct responder *responder, struct span rest, struct fault *fault)
{
    struct gomocup_state *state = responder->own;
    if (!span_to_int(span_trim(rest), LEAST_SIDE, MAX_STONES_SIDE, &state->size)) {
        return FAIL(fault, DMK_UNSUPPORTED, "the size must be from {0} to {1}",
                    as_number(LEAST_SIDE), as_number(MAX_STONES_SIDE));
    }
    return restart(responder, rest, fault);
}

static dmk_status start_rectangle(struct responder *responder, struct span rest,
                                  struct fault *fault)
{
    const struct span width = span_trim(span_take_until(&rest, ','));
    if (progress_number(width) != progress_number(span_trim(rest))) {
        return FAIL(fault, DMK_UNSUPPORTED, "the board must be square");
    }
    return start(responder, width, fault);
}

static dmk_status begin(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest;
    return take_turn(responder, 0, fault);
}

static dmk_status hear_turn(struct responder *responder, struct span rest, struct fault *fault)
{
    struct gomocup_state *state = responder->own;
    TRY(check_board(state, fault));
    TRY(owned_stones_add(&state->stones, rest, THEIRS, fault));
    return take_turn(responder, 0, fault);
}

static dmk_status take_back(struct responder *responder, struct span rest, struct fault *fault)
{
    struct gomocup_state *state = responder->own;
    TRY(check_board(state, fault));
    TRY(owned_stones_remove(&state->stones, rest, fault));
    buffer_add(&responder->out, "OK\n");
    return DMK_OK;
}

/* Boards */

static dmk_status list_to_play(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    clear_board(responder->own, LISTING_TO_PLAY);
    return DMK_OK;
}

static dmk_status list_to_show(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    clear_board(responder->own, LISTING_TO_SHOW);
    return DMK_OK;
}

static dmk_status list_swap2(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    clear_board(responder->own, LISTING_SWAP2);
    return DMK_OK;
}

/* A whole listing has one answer, so a bad stone is reported at DONE. */
static dmk_status hear_other(struct responder *responder, struct span line, struct fault *fault)
{
    (void)fault;
    struct gomocup_state *state = responder->own;
    if (state->listing == NOT_LISTING) {
        buffer_add(&responder->out, "UNKNOWN\n");
    } else if (check_board(state, NULL) == DMK_OK) {
        const enum owner owner = state->listing == LISTING_SWAP2 ? THEIRS : NO_OWNER;
        state->board_fault.status =
            owned_stones_add(&state->stones, line, owner, &state->board_fault);
    }
    return DMK_OK;
}

static dmk_status end_listing(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest;
    struct gomocup_state *state = responder->own;
    const enum listing listing = state->listing;
    state->listing = NOT_LISTING;
    TRY(check_board(state, fault));
    switch (listing) {
    case LISTING_TO_PLAY:
        return take_turn(responder, 0, fault);
    case LISTING_SWAP2:
        return open_with_swap2(responder, fault);
    case LISTING_TO_SHOW:
        owned_stones_find_colour(&state->stones);
        return DMK_OK;
    default:
        return FAIL(fault, DMK_REFUSED, "DONE must follow BOARD");
    }
}

/* Analysis, and the rest */

static dmk_status find_best(struct responder *responder, struct span rest, struct fault *fault)
{
    return take_turn(responder, (int)max_int64(min_int64(progress_number(rest), MAX_LINES), 1),
                     fault);
}

static dmk_status show_forbidden(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest;
    struct position position;
    struct view view;
    TRY(position_of(responder->own, DMK_BLACK, &position, fault));
    view_of_position(&view, &position);
    const int size = position.setup.columns;
    buffer_add(&responder->out, "FORBID ");
    for (int cell = 0; cell < size * size; cell++) {
        if (view.cells[cell].marks & MARK_FORBIDDEN) {
            buffer_printf(&responder->out, "%02d%02d", cell % size, cell / size);
        }
    }
    buffer_add(&responder->out, ".\n");
    return DMK_OK;
}

/* INFO has no answer, so a manager would take ERROR for that of its next command. */
static dmk_status hear_info(struct responder *responder, struct span rest, struct fault *fault)
{
    struct gomocup_state *state = responder->own;
    if (gomocup_info_read(&state->info, responder, rest, fault) != DMK_OK) {
        buffer_printf(&responder->out, "MESSAGE %s\n", message_words(&fault->cause, NULL).text);
    }
    return DMK_OK;
}

static dmk_status introduce(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    buffer_printf(&responder->out,
                  "name=\"Damoku\", version=\"%s\", author=\"the Damoku project\"\n",
                  dmk_version());
    return DMK_OK;
}

static dmk_status open_gomocup(struct responder *responder, struct fault *fault)
{
    (void)fault;
    struct gomocup_state *state = responder->own;
    state->info = gomocup_info_preset(&responder->knobs);
    return DMK_OK;
}

static const struct order orders[] = {
    {"START", start, IN_TURN},
    {"RECTSTART", start_rectangle, IN_TURN},
    {"RESTART", restart, IN_TURN},
    {"BEGIN", begin, IN_TURN},
    {"TURN", hear_turn, IN_TURN},
    {"TAKEBACK", take_back, IN_TURN},
    {"BOARD", list_to_play, IN_TURN},
    {"SWAP2BOARD", list_swap2, IN_TURN},
    {"DONE", end_listing, IN_TURN},
    {"INFO", hear_info, IN_TURN},
    {"ABOUT", introduce, IN_TURN},
    {"END", obey_quit, AT_ONCE},
    {"YXBOARD", list_to_show, IN_TURN},
    {"YXNBEST", find_best, IN_TURN},
    {"YXSTOP", obey_stop, AT_ONCE},
    {"YXHASHCLEAR", obey_clear_hash, IN_TURN},
    {"YXSHOWFORBID", show_forbidden, IN_TURN},
    {"YXSHOWINFO", NULL, IN_TURN},
    {NULL, hear_other, IN_TURN},
};

const struct engine_protocol gomocup_engine = {.orders = orders,
                                               .makes_table = true,
                                               .state_size = sizeof(struct gomocup_state),
                                               .open = open_gomocup,
                                               .write_complaint = write_complaint,
                                               .write_report = gomocup_write_progress};
