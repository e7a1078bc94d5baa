/* Damoku as a UCI engine, for every game of two players. */
#include "protocols/uci/options.h"
#include "protocols/uci/text.h"

/* Reductions can hide a mate for this many plies beyond its length. */
enum { MATE_SEARCH_MARGIN = 14 };

struct uci_state {
    struct uci_options options;
    struct position fallback; /* any position, to read "go" by when there is none */
    struct limits limits;
    struct move_list only; /* the root moves to choose from; empty for all */
};

static void write_complaint(struct span cause, struct buffer *out)
{
    buffer_printf(out, "info string error: %.*s\n", (int)cause.length, cause.start);
}

static dmk_status introduce(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    buffer_printf(&responder->out, "id name Damoku %s\nid author the Damoku project\n",
                  dmk_version());
    uci_options_write(&responder->knobs, &responder->out);
    buffer_add(&responder->out, "uciok\n");
    return DMK_OK;
}

static dmk_status confirm(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    buffer_add(&responder->out, "readyok\n");
    return DMK_OK;
}

static dmk_status set_option(struct responder *responder, struct span rest, struct fault *fault)
{
    struct uci_state *uci = responder->own;
    return uci_options_set(&uci->options, responder, rest, fault);
}

static dmk_status refuse(struct responder *responder, struct span line, struct fault *fault)
{
    (void)responder;
    return FAIL(fault, DMK_BAD_ARGUMENT, "the command \"{0}\" is not known",
                as_span(span_take_word(&line)));
}

/* Positions */

static dmk_status new_game(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest;
    const struct uci_state *uci = responder->own;
    responder_new_game(responder);
    return responder_set_start(responder, &uci->options.settings, fault);
}

/* A GUI may send a null move, which no engine may play. */
static dmk_status read_any_move(const struct position *position, struct span text,
                                struct move *move, struct fault *fault)
{
    if (span_is(text, "0000")) {
        *move = NULL_MOVE;
        return DMK_OK;
    }
    return uci_spelling.read(position, text, move, fault);
}

static dmk_status set_position(struct responder *responder, struct span rest, struct fault *fault)
{
    static const struct move_spelling with_null_moves = {.read = read_any_move};
    const struct uci_state *uci = responder->own;
    struct span moves = rest;
    struct span word = span_take_word(&moves);
    while (word.length > 0 && !span_is(word, "moves")) {
        word = span_take_word(&moves);
    }
    const struct span start = {rest.start, rest.length - moves.length};
    struct fault why;
    dmk_status status = uci_read_position(&responder->record, &uci->options.settings, start, &why);
    if (status == DMK_OK) {
        status = spelling_play_moves(&with_null_moves, &responder->record, moves, &why);
    }
    responder->has_position = status == DMK_OK;
    if (status != DMK_OK) {
        return FAIL(fault, status, "illegal position: {0}", as_message(&why.cause));
    }
    return DMK_OK;
}

/* Searches */

static void write_game_over(const struct record *record, struct buffer *answer)
{
    const struct outcome outcome = record_board_outcome(record);
    if (outcome.winner == DMK_NOBODY) {
        buffer_add(answer, "info depth 0 score cp 0\n");
    } else if (outcome.winner != position_turn(record_position(record)).colour) {
        buffer_add(answer, "info depth 0 score mate 0\n");
    }
    buffer_add(answer, uci_engine.no_move);
}

static dmk_status think(struct responder *responder, struct buffer *answer, struct fault *fault)
{
    const struct uci_state *uci = responder->own;
    const struct search_request request = {.limits = uci->limits,
                                           .lines = responder->knobs.values[KNOB_LINES],
                                           .only = uci->only.count > 0 ? &uci->only : NULL};
    struct report report;
    const dmk_status status = uci->only.failed
                                  ? fault_no_memory(fault)
                                  : responder_search(responder, request, &report, fault);
    if (status == DMK_GAME_OVER) {
        write_game_over(&responder->record, answer);
        return DMK_OK;
    }
    TRY(status);
    buffer_add(answer, "bestmove ");
    uci_spelling.write(record_position(&responder->record), report_best_move(&report), answer);
    struct position next;
    const struct move reply = responder_expected_reply(responder, &report, &next);
    if (move_exists(reply)) {
        buffer_add(answer, " ponder ");
        uci_spelling.write(&next, reply, answer);
    }
    buffer_add_char(answer, '\n');
    return DMK_OK;
}

static void read_root_moves(struct responder *responder, struct span text, struct move_list *list)
{
    for (struct span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        struct move move;
        struct fault why;
        if (uci_spelling.read(record_position(&responder->record), word, &move, &why) == DMK_OK) {
            move_list_add(list, move);
        } else {
            const struct message cause = MESSAGE("the move \"{0}\" cannot be played: {1}",
                                                 as_span(word), as_message(&why.cause));
            responder_complain(responder, &cause, &responder->out);
        }
    }
}

/* The book's move goes through a token search, and so is pondered and reported like any other. */
static void consult_book(struct responder *responder)
{
    struct uci_state *uci = responder->own;
    const bool analyses = uci->limits.infinite || uci->limits.mate > 0 || uci->only.count > 0 ||
                          responder->knobs.values[KNOB_LINES] > 1;
    if (analyses || !uci->options.own_book) {
        return;
    }
    const struct move move = book_choose(&uci->options.book, &responder->record, responder->seed);
    if (move_exists(move)) {
        move_list_add(&uci->only, move);
        uci->limits = (struct limits){.depth = 1};
    }
}

static dmk_status go(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)fault;
    struct uci_state *uci = responder->own;
    /* Without a position the search fails, but the order still says when it must answer. */
    const struct position *position =
        responder->has_position ? record_position(&responder->record) : &uci->fallback;
    const struct uci_go go = uci_read_go(position, rest);
    uci->limits = go.limits;
    if (go.limits.mate > 0 && go.limits.depth == 0 && !go.limits.infinite) {
        uci->limits.depth = 2 * go.limits.mate + MATE_SEARCH_MARGIN;
    }
    move_list_clear(&uci->only);
    if (responder->has_position) {
        read_root_moves(responder, go.only, &uci->only);
        consult_book(responder);
    }
    const enum thinking_mode timed = go.ponder ? THINK_ON_THEIR_TIME : THINK_TO_THE_LIMITS;
    responder_think(responder, think, go.limits.infinite ? THINK_UNTIL_STOPPED : timed);
    return DMK_OK;
}

static dmk_status open_uci(struct responder *responder, struct fault *fault)
{
    struct uci_state *uci = responder->own;
    TRY(uci_options_open(&uci->options, responder, fault));
    uci->fallback = *record_position(&responder->record);
    return DMK_OK;
}

static void close_uci(struct responder *responder)
{
    struct uci_state *uci = responder->own;
    book_close(&uci->options.book);
    move_list_free(&uci->only);
}

static const struct order orders[] = {
    {"uci", introduce, IN_TURN},
    {"isready", confirm, AT_ONCE},
    {"setoption", set_option, IN_TURN},
    {"ucinewgame", new_game, SUPERSEDES},
    {"position", set_position, SUPERSEDES},
    {"go", go, SUPERSEDES},
    {"ponderhit", obey_ponder_hit, ENDS_PONDERING},
    {"stop", obey_stop, AT_ONCE},
    {"quit", obey_quit, AT_ONCE},
    {"debug", NULL, AT_ONCE},
    {"register", NULL, AT_ONCE},
    {NULL, refuse, AT_ONCE},
};

const struct engine_protocol uci_engine = {.orders = orders,
                                           .naming = BY_FIRST_KNOWN_WORD,
                                           .state_size = sizeof(struct uci_state),
                                           .open = open_uci,
                                           .close = close_uci,
                                           .write_complaint = write_complaint,
                                           .no_move = "bestmove (none)\n",
                                           .write_report = uci_write_info};
