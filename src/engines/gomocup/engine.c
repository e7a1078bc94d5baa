/* Damoku as a Gomocup brain, with swap2 and Yixin's commands for analysis. */
#include "base/language.h"
#include "core/view.h"
#include "engines/gomocup/brain.h"
#include "engines/gomocup/text.h"
#include "gomoku/state.h"

static void write_error(struct span cause, struct buffer *out)
{
    buffer_printf(out, "ERROR %.*s\n", (int)cause.length, cause.start);
}

static void clear_board(struct brain *brain, enum listing listing)
{
    brain->stones.count = 0;
    brain->listing = listing;
    brain->board_fault.status = DMK_OK;
}

/* Games */

static dmk_status restart(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest;
    struct brain *brain = loop->own;
    struct settings settings;
    TRY(brain_check_started(brain, fault));
    TRY(brain_settings(brain, &settings, fault));
    TRY(setup_start(&brain->stones.grid, &settings, fault));
    clear_board(brain, NOT_LISTING);
    gomocup_info_reset_clock(&brain->info);
    TRY(gomocup_info_fit_table(&brain->info, loop, fault));
    engine_loop_new_game(loop);
    buffer_add(&loop->out, "OK\n");
    return DMK_OK;
}

static dmk_status start(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    struct brain *brain = loop->own;
    if (!span_to_int(span_trim(rest), LEAST_SIDE, MAX_STONES_SIDE, &brain->size)) {
        return FAIL(fault, DMK_UNSUPPORTED, "the size must be from {0} to {1}",
                    as_number(LEAST_SIDE), as_number(MAX_STONES_SIDE));
    }
    return restart(loop, rest, fault);
}

static dmk_status start_rectangle(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    const struct span width = span_trim(span_take_until(&rest, ','));
    if (progress_number(width) != progress_number(span_trim(rest))) {
        return FAIL(fault, DMK_UNSUPPORTED, "the board must be square");
    }
    return start(loop, width, fault);
}

static dmk_status begin(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest;
    return brain_take_turn(loop, 0, fault);
}

static dmk_status hear_turn(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    struct brain *brain = loop->own;
    TRY(brain_check_board(brain, fault));
    TRY(owned_stones_add(&brain->stones, rest, THEIRS, fault));
    return brain_take_turn(loop, 0, fault);
}

static dmk_status take_back(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    struct brain *brain = loop->own;
    TRY(brain_check_board(brain, fault));
    TRY(owned_stones_remove(&brain->stones, rest, fault));
    buffer_add(&loop->out, "OK\n");
    return DMK_OK;
}

/* Boards */

static dmk_status list_to_play(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    clear_board(loop->own, LISTING_TO_PLAY);
    return DMK_OK;
}

static dmk_status list_to_show(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    clear_board(loop->own, LISTING_TO_SHOW);
    return DMK_OK;
}

static dmk_status list_swap2(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    clear_board(loop->own, LISTING_SWAP2);
    return DMK_OK;
}

/* A whole listing has one answer, so a bad stone is reported at DONE. */
static dmk_status hear_other(struct engine_loop *loop, struct span line, struct fault *fault)
{
    (void)fault;
    struct brain *brain = loop->own;
    if (brain->listing == NOT_LISTING) {
        buffer_add(&loop->out, "UNKNOWN\n");
    } else if (brain_check_board(brain, NULL) == DMK_OK) {
        const enum owner owner = brain->listing == LISTING_SWAP2 ? THEIRS : NO_OWNER;
        brain->board_fault.status =
            owned_stones_add(&brain->stones, line, owner, &brain->board_fault);
    }
    return DMK_OK;
}

static dmk_status end_listing(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest;
    struct brain *brain = loop->own;
    const enum listing listing = brain->listing;
    brain->listing = NOT_LISTING;
    TRY(brain_check_board(brain, fault));
    switch (listing) {
    case LISTING_TO_PLAY:
        return brain_take_turn(loop, 0, fault);
    case LISTING_SWAP2:
        return brain_open_with_swap2(loop, fault);
    case LISTING_TO_SHOW:
        owned_stones_find_colour(&brain->stones);
        return DMK_OK;
    default:
        return FAIL(fault, DMK_REFUSED, "DONE must follow BOARD");
    }
}

/* Analysis, and the rest */

static dmk_status find_best(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    return brain_take_turn(loop, (int)max_int64(min_int64(progress_number(rest), MAX_LINES), 1),
                           fault);
}

static dmk_status show_forbidden(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest;
    struct position position;
    struct view view;
    TRY(brain_position(loop->own, DMK_BLACK, &position, fault));
    view_of_position(&view, &position);
    const int size = position.setup.columns;
    buffer_add(&loop->out, "FORBID ");
    for (int cell = 0; cell < size * size; cell++) {
        if (view.cells[cell].marks & MARK_FORBIDDEN) {
            buffer_printf(&loop->out, "%02d%02d", cell % size, cell / size);
        }
    }
    buffer_add(&loop->out, ".\n");
    return DMK_OK;
}

/* INFO has no answer, so a manager would take ERROR for that of its next command. */
static dmk_status hear_info(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    struct brain *brain = loop->own;
    if (gomocup_info_read(&brain->info, loop, rest, fault) != DMK_OK) {
        buffer_printf(&loop->out, "MESSAGE %s\n", message_words(&fault->cause, NULL).text);
    }
    return DMK_OK;
}

static dmk_status introduce(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    buffer_printf(&loop->out, "name=\"Damoku\", version=\"%s\", author=\"the Damoku project\"\n",
                  dmk_version());
    return DMK_OK;
}

static dmk_status open_gomocup(struct engine_loop *loop, struct fault *fault)
{
    (void)fault;
    struct brain *brain = loop->own;
    brain->info = gomocup_info_preset(&loop->engine_options);
    return DMK_OK;
}

static const struct protocol_command commands[] = {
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
    {"END", handle_quit, AT_ONCE},
    {"YXBOARD", list_to_show, IN_TURN},
    {"YXNBEST", find_best, IN_TURN},
    {"YXSTOP", handle_stop, AT_ONCE},
    {"YXHASHCLEAR", handle_clear_hash, IN_TURN},
    {"YXSHOWFORBID", show_forbidden, IN_TURN},
    {"YXSHOWINFO", NULL, IN_TURN},
    {NULL, hear_other, IN_TURN},
};

const struct engine_protocol gomocup_engine = {.commands = commands,
                                               .makes_table = true,
                                               .state_size = sizeof(struct brain),
                                               .open = open_gomocup,
                                               .write_error = write_error,
                                               .write_report = gomocup_write_progress};
