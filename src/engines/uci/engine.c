/* Damoku as a UCI engine, for every game of two players. */
#include "engines/uci/options.h"
#include "engines/uci/text.h"

/* Reductions can hide a mate for this many plies beyond its length. */
enum { MATE_SEARCH_MARGIN = 14 };

struct uci_state {
    struct uci_options options;
    struct position fallback; /* any position, to read "go" by when there is none */
    struct limits limits;
    struct move_list only; /* the root moves to choose from; empty for all */
};

static void write_error(struct span cause, struct buffer *out)
{
    buffer_printf(out, "info string error: %.*s\n", (int)cause.length, cause.start);
}

static dmk_status introduce(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    buffer_printf(&loop->out, "id name Damoku %s\nid author the Damoku project\n", dmk_version());
    uci_options_write(&loop->engine_options, &loop->out);
    buffer_add(&loop->out, "uciok\n");
    return DMK_OK;
}

static dmk_status confirm(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    buffer_add(&loop->out, "readyok\n");
    return DMK_OK;
}

static dmk_status set_option(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    struct uci_state *uci = loop->own;
    return uci_options_set(&uci->options, loop, rest, fault);
}

static dmk_status refuse(struct engine_loop *loop, struct span line, struct fault *fault)
{
    (void)loop;
    return FAIL(fault, DMK_BAD_ARGUMENT, "the command \"{0}\" is not known",
                as_span(span_take_word(&line)));
}

/* Positions */

static dmk_status new_game(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest;
    const struct uci_state *uci = loop->own;
    engine_loop_new_game(loop);
    return engine_loop_set_start(loop, &uci->options.settings, fault);
}

/* A GUI may send a null move, which no engine may play. */
static dmk_status read_any_move(const struct position *position, struct span text,
                                struct move *move, struct fault *fault)
{
    if (span_is(text, "0000")) {
        *move = NULL_MOVE;
        return DMK_OK;
    }
    return uci_move_format.read(position, text, move, fault);
}

static dmk_status set_position(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    static const struct move_format with_null_moves = {.read = read_any_move};
    const struct uci_state *uci = loop->own;
    struct span moves = rest;
    struct span word = span_take_word(&moves);
    while (word.length > 0 && !span_is(word, "moves")) {
        word = span_take_word(&moves);
    }
    const struct span start = {rest.start, rest.length - moves.length};
    struct fault why;
    dmk_status status = uci_read_position(&loop->record, &uci->options.settings, start, &why);
    if (status == DMK_OK) {
        status = move_format_play_moves(&with_null_moves, &loop->record, moves, &why);
    }
    loop->has_position = status == DMK_OK;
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

static dmk_status think(struct engine_loop *loop, struct buffer *answer, struct fault *fault)
{
    const struct uci_state *uci = loop->own;
    const struct search_request request = {.limits = uci->limits,
                                           .lines =
                                               loop->engine_options.values[ENGINE_OPTION_LINES],
                                           .only = uci->only.count > 0 ? &uci->only : NULL};
    struct report report;
    const dmk_status status = uci->only.failed ? fault_no_memory(fault)
                                               : engine_loop_search(loop, request, &report, fault);
    if (status == DMK_GAME_OVER) {
        write_game_over(&loop->record, answer);
        return DMK_OK;
    }
    TRY(status);
    buffer_add(answer, "bestmove ");
    uci_move_format.write(record_position(&loop->record), report_best_move(&report), answer);
    struct position next;
    const struct move reply = engine_loop_expected_reply(loop, &report, &next);
    if (move_exists(reply)) {
        buffer_add(answer, " ponder ");
        uci_move_format.write(&next, reply, answer);
    }
    buffer_add_char(answer, '\n');
    return DMK_OK;
}

static void read_root_moves(struct engine_loop *loop, struct span text, struct move_list *list)
{
    for (struct span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        struct move move;
        struct fault why;
        if (uci_move_format.read(record_position(&loop->record), word, &move, &why) == DMK_OK) {
            move_list_add(list, move);
        } else {
            const struct message cause = MESSAGE("the move \"{0}\" cannot be played: {1}",
                                                 as_span(word), as_message(&why.cause));
            engine_loop_write_error(loop, &cause, &loop->out);
        }
    }
}

/* The book's move goes through a token search, and so is pondered and reported like any other. */
static void consult_book(struct engine_loop *loop)
{
    struct uci_state *uci = loop->own;
    const bool analyses = uci->limits.infinite || uci->limits.mate > 0 || uci->only.count > 0 ||
                          loop->engine_options.values[ENGINE_OPTION_LINES] > 1;
    if (analyses || !uci->options.own_book) {
        return;
    }
    const struct move move = book_choose(&uci->options.book, &loop->record, loop->seed);
    if (move_exists(move)) {
        move_list_add(&uci->only, move);
        uci->limits = (struct limits){.depth = 1};
    }
}

static dmk_status go(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)fault;
    struct uci_state *uci = loop->own;
    /* Without a position the search fails, but the command still says when it must answer. */
    const struct position *position =
        loop->has_position ? record_position(&loop->record) : &uci->fallback;
    const struct uci_go go = uci_read_go(position, rest);
    uci->limits = go.limits;
    if (go.limits.mate > 0 && go.limits.depth == 0 && !go.limits.infinite) {
        uci->limits.depth = 2 * go.limits.mate + MATE_SEARCH_MARGIN;
    }
    move_list_clear(&uci->only);
    if (loop->has_position) {
        read_root_moves(loop, go.only, &uci->only);
        consult_book(loop);
    }
    const enum thinking_mode timed = go.ponder ? THINK_ON_THEIR_TIME : THINK_TO_THE_LIMITS;
    engine_loop_think(loop, think, go.limits.infinite ? THINK_UNTIL_STOPPED : timed);
    return DMK_OK;
}

static dmk_status open_uci(struct engine_loop *loop, struct fault *fault)
{
    struct uci_state *uci = loop->own;
    TRY(uci_options_open(&uci->options, loop, fault));
    uci->fallback = *record_position(&loop->record);
    return DMK_OK;
}

static void close_uci(struct engine_loop *loop)
{
    struct uci_state *uci = loop->own;
    book_close(&uci->options.book);
    move_list_free(&uci->only);
}

static const struct protocol_command commands[] = {
    {"uci", introduce, IN_TURN},
    {"isready", confirm, AT_ONCE},
    {"setoption", set_option, IN_TURN},
    {"ucinewgame", new_game, SUPERSEDES},
    {"position", set_position, SUPERSEDES},
    {"go", go, SUPERSEDES},
    {"ponderhit", handle_ponder_hit, ENDS_PONDERING},
    {"stop", handle_stop, AT_ONCE},
    {"quit", handle_quit, AT_ONCE},
    {"debug", NULL, AT_ONCE},
    {"register", NULL, AT_ONCE},
    {NULL, refuse, AT_ONCE},
};

const struct engine_protocol uci_engine = {.commands = commands,
                                           .naming = BY_FIRST_KNOWN_WORD,
                                           .state_size = sizeof(struct uci_state),
                                           .open = open_uci,
                                           .close = close_uci,
                                           .write_error = write_error,
                                           .no_move = "bestmove (none)\n",
                                           .write_report = uci_write_info};
