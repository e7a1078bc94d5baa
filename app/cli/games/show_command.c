#include "base/wrap.h"
#include "cli/commands.h"
#include "cli/game_flags.h"
#include "command/help.h"
#include "command/output.h"
#include "json/state_line.h"

/* Past this, as on an open gomoku board, a list of the moves tells nobody anything. */
enum { MOST_MOVES_LISTED = 80 };

static void write_paragraph(const char *text, struct buffer *page)
{
    wrap_add(page, text, 0, PAGE_WIDTH);
}

static void write_message(const struct call *call, struct message message, struct buffer *page)
{
    if (!message_is_empty(&message)) {
        write_paragraph(message_words(&message, call->language).text, page);
    }
}

static void write_legal_moves(const struct call *call, const struct position *position,
                              struct buffer *page)
{
    struct move_list legal = {0};
    struct buffer line = {0};
    page->failed |= position_moves(position, &legal, NULL) != DMK_OK;
    const struct message count =
        MESSAGE("{0}", as_count((int64_t)legal.count, "{0} legal move", "{0} legal moves"));
    message_write(&count, call->language, &line);
    for (size_t i = 0; legal.count <= MOST_MOVES_LISTED && i < legal.count; i++) {
        const struct move_text move =
            position_move_text(position, legal.moves[i], NOTATION_STANDARD);
        buffer_add(&line, i == 0 ? ": " : " ");
        language_write_moves(call->language, move.text, &line);
    }
    page->failed |= line.failed;
    write_paragraph(buffer_text(&line), page);
    buffer_free(&line);
    move_list_free(&legal);
}

static void write_state(const struct call *call, const struct record *record,
                        const struct view *view, struct buffer *page)
{
    const struct game *game = record_game(record);
    const struct outcome outcome = record_outcome(record);
    if (outcome.ending != NULL) {
        write_message(call, outcome_describe(game, outcome), page);
        return;
    }
    if (game->seats == 2) {
        const bool white = position_turn(record_position(record)).colour == DMK_WHITE;
        write_message(call, white ? MESSAGE("White to move") : MESSAGE("Black to move"), page);
    }
    write_message(call, view->prompt, page);
    if (outcome.claim != NULL) {
        write_message(call, MESSAGE("A draw may be claimed: {0}", as_phrase(outcome.claim->reason)),
                      page);
    }
    write_legal_moves(call, record_position(record), page);
}

static dmk_status show(const struct call *call, const struct record *record, struct fault *fault)
{
    struct buffer page = {0};
    if (call_has(call, "json")) {
        state_line_write(record, json_object(), &page);
        return output_buffer(&page, fault);
    }
    struct view view;
    record_view(record, &view);
    view_write_diagram(&view, call_has(call, "flip"), &page);
    buffer_add_char(&page, '\n');
    setup_write(&view.setup, FOR_PLAYERS, &page);
    buffer_add_char(&page, '\n');
    write_state(call, record, &view, &page);
    return output_buffer(&page, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    return call_with_record(call, show, fault);
}

static const struct flag flags[] = {
    FLAG_POSITION, FLAG_MOVES, {"flip", NULL, PHRASE("Put Black at the bottom"), 0}, FLAG_JSON, {0},
};

static const char *const examples[] = {
    "damoku show chess --moves \"e4 e5 Nf3\"",
    "damoku show draughts --position W:W28,K46:B19,23 --json",
    "damoku show gomoku --size 9 --moves \"e5 d4\"",
    NULL,
};

const struct command show_command = {
    .name = "show",
    .summary = PHRASE("Print a board, its legal moves and its result"),
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
