#include "terminal/commands/answers.h"

#include "record/material.h"
#include "terminal/play/narration.h"

dmk_status answer_with(const struct play *play, struct buffer *text, struct fault *fault)
{
    const bool whole = !text->failed;
    if (whole) {
        play->output.show(play->output.context, buffer_text(text));
    }
    buffer_free(text);
    return whole ? DMK_OK : fault_no_memory(fault);
}

static void add_message(const struct play *play, struct message message, struct buffer *out)
{
    message_write(&message, play->language, out);
}

static void add_move(const struct play *play, const struct position *position, struct move move,
                     struct buffer *out)
{
    const struct move_text text = position_move_text(position, move, NOTATION_STANDARD);
    language_write_moves(play->language, text.text, out);
}

/* Ends a line with ": a1, b2". */
static void add_cells(const struct setup *setup, const struct cell_set *cells, struct buffer *out)
{
    const char *separator = ": ";
    for (int cell = DMK_NO_CELL; (cell = cell_set_next(cells, cell)) != DMK_NO_CELL;) {
        buffer_printf(out, "%s%s", separator, cell_name(setup, cell).text);
        separator = ", ";
    }
    buffer_add_char(out, '\n');
}

dmk_status answer_board(struct play *play, struct span argument, struct fault *fault)
{
    if (span_is(argument, "on") || span_is(argument, "off")) {
        play->repeats_board = span_is(argument, "on");
    } else if (argument.length > 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "type board, board on or board off");
    }
    if (play->output.show_board != NULL && !span_is(argument, "off")) {
        play->output.show_board(play->output.context);
    }
    if (!live_is_over(play_live(play))) {
        play_say(play, TONE_STATE, narrate_turn(play));
    }
    return DMK_OK;
}

static void keep_moves_from(const struct position *position, int cell, struct move_list *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (steps_of_move(position, list->moves[i]).steps[0] == cell) {
            list->moves[kept++] = list->moves[i];
        }
    }
    list->count = kept;
}

dmk_status answer_moves(struct play *play, struct span argument, struct fault *fault)
{
    TRY(play_check_open(play, fault));
    const struct position *position = play_position(play);
    const int from = argument.length > 0 ? cell_read(&position->setup, argument) : DMK_NO_CELL;
    if (argument.length > 0) {
        if (from == DMK_NO_CELL) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" is not on the board", as_span(argument));
        }
        struct next_steps next;
        TRY(steps_next(position, &(struct route){1, {(int16_t)from}}, &next, fault));
    }

    struct move_list legal = {0};
    struct buffer text = {.failed = position_moves(position, &legal, NULL) != DMK_OK};
    if (from != DMK_NO_CELL) {
        keep_moves_from(position, from, &legal);
    }
    const struct argument count =
        as_count((int64_t)legal.count, "{0} legal move", "{0} legal moves");
    add_message(play, MESSAGE("{0}", count), &text);
    for (size_t i = 0; i < legal.count; i++) {
        buffer_add(&text, i == 0 ? ": " : ", ");
        add_move(play, position, legal.moves[i], &text);
    }
    buffer_add_char(&text, '\n');
    move_list_free(&legal);
    return answer_with(play, &text, fault);
}

static bool spells(const struct play *play, struct span text, const char *phrase)
{
    return span_is(text, language_translate(NULL, phrase)) ||
           span_is(text, language_translate(play->language, phrase));
}

/* Whether the text is "knights", "black", "black knight" or nothing. */
static bool describes(const struct play *play, struct span text, const struct piece_type *piece)
{
    struct span rest = text;
    if (spells(play, span_take_word(&rest), colour_name(piece->colour))) {
        text = span_trim(rest);
    }
    return text.length == 0 || spells(play, text, piece->name) || spells(play, text, piece->plural);
}

static void add_places(const struct play *play, const struct piece_type *piece,
                       const struct cell_set *cells, struct buffer *out)
{
    const struct argument name = as_phrase(cell_set_count(cells) > 1 ? piece->plural : piece->name);
    if (play_game(play)->seats == 1) {
        add_message(play, MESSAGE("{0}", name), out);
    } else {
        add_message(play,
                    piece->colour == DMK_WHITE ? MESSAGE("White's {0}", name)
                                               : MESSAGE("Black's {0}", name),
                    out);
    }
    add_cells(&play_position(play)->setup, cells, out);
}

dmk_status answer_where(struct play *play, struct span argument, struct fault *fault)
{
    const struct game *game = play_game(play);
    const struct setup *setup = &play_position(play)->setup;
    const int asked_cell = argument.length > 0 ? cell_read(setup, argument) : DMK_NO_CELL;
    struct buffer text = {0};
    bool understood = asked_cell != DMK_NO_CELL;
    for (const struct piece_type *piece = game->pieces; piece < game->pieces + game->piece_count;
         piece++) {
        const bool asked = describes(play, argument, piece);
        struct cell_set cells = {0};
        for (int cell = 0; cell < setup_cell_count(setup); cell++) {
            if ((asked || cell == asked_cell) && setup_piece(setup, cell) == piece->letter) {
                cell_set_add(&cells, cell);
            }
        }
        if (cell_set_count(&cells) > 0) {
            add_places(play, piece, &cells, &text);
        }
        understood |= asked;
    }
    if (!understood) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" is no piece or cell: try where {1}",
                    as_span(argument), as_phrase(game->pieces[0].plural));
    }
    if (text.length == 0) {
        add_message(play,
                    asked_cell != DMK_NO_CELL ? MESSAGE("{0} is empty", as_span(argument))
                                              : MESSAGE("There are none on the board"),
                    &text);
        buffer_add_char(&text, '\n');
    }
    return answer_with(play, &text, fault);
}

dmk_status answer_last(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument, (void)fault;
    play_say(play, TONE_NOTE, narrate_last_move(play));
    return DMK_OK;
}

dmk_status answer_history(struct play *play, struct span argument, struct fault *fault)
{
    const struct record *record = &play_live(play)->record;
    if (record->ply == 0) {
        return answer_last(play, argument, fault);
    }
    struct buffer text = {0};
    for (int ply = 0; ply < record->ply; ply++) {
        const int number = record_move_number(record, ply);
        if (ply == 0 || number != record_move_number(record, ply - 1)) {
            buffer_printf(&text, "%d. ", number);
        }
        add_move(play, &record->positions[ply], record_move(record, ply), &text);
        buffer_add_char(&text, ply + 1 < record->ply ? ' ' : '\n');
    }
    return answer_with(play, &text, fault);
}

dmk_status answer_clock(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument, (void)fault;
    const int white_seat = turn_colour_seat(live_turn(play_live(play)), DMK_WHITE);
    const struct clock_face white = narrate_clock(play, white_seat);
    const struct clock_face black = narrate_clock(play, 1 - white_seat);
    const struct message times =
        play_game(play)->seats == 1
            ? MESSAGE("{0}", as_text(white.text))
            : MESSAGE("White {0}, Black {1}", as_text(white.text), as_text(black.text));
    play_say(play, TONE_NOTE,
             time_control_is_set(play_live(play)->clock.control)
                 ? MESSAGE("Time left: {0}", as_message(&times))
                 : MESSAGE("Time used: {0}", as_message(&times)));
    return DMK_OK;
}

dmk_status answer_score(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    if (!game_has_armies(play_game(play))) {
        return FAIL(fault, DMK_UNSUPPORTED, "nothing is captured in this game");
    }
    const struct material material = material_of(&play_live(play)->record);
    const struct argument white =
        as_count((int64_t)strlen(material.captured[DMK_WHITE]), "{0} piece", "{0} pieces");
    const struct argument black =
        as_count((int64_t)strlen(material.captured[DMK_BLACK]), "{0} piece", "{0} pieces");
    play_say(play, TONE_NOTE,
             MESSAGE("White has taken {0} and Black {1}. Points on the board: White {2}, Black {3}",
                     white, black, as_number(material.on_board[DMK_WHITE]),
                     as_number(material.on_board[DMK_BLACK])));
    return DMK_OK;
}

dmk_status answer_position(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    struct buffer text = {0};
    setup_write(&play_position(play)->setup, FOR_PLAYERS, &text);
    buffer_add_char(&text, '\n');
    return answer_with(play, &text, fault);
}

dmk_status answer_odds(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    if (play_game(play)->rules->chances == NULL) {
        return FAIL(fault, DMK_UNSUPPORTED, "this game leaves nothing to chance");
    }
    TRY(play_check_open(play, fault));
    TRY(view_chances(&play->chances, play_position(play), fault));
    play->shows_chances = true;
    if (play->output.show_board == NULL) {
        play_say(play, TONE_NOTE,
                 MESSAGE("Each figure is a risk in per cent: o is safe, and ! is a mine"));
        return DMK_OK;
    }

    const struct setup *setup = &play_position(play)->setup;
    struct buffer text = {0};
    for (int risk = 0; risk <= CERTAIN; risk++) {
        struct cell_set cells = {0};
        for (int cell = 0; cell < setup_cell_count(setup); cell++) {
            if (play->chances.per_mille[cell] == risk) {
                cell_set_add(&cells, cell);
            }
        }
        if (cell_set_count(&cells) > 0) {
            const struct argument whole = as_number(risk / 10);
            const struct argument tenths = as_number(risk % 10);
            add_message(play,
                        play->chances.exact ? MESSAGE("Risk {0}.{1}%", whole, tenths)
                                            : MESSAGE("Risk about {0}.{1}%", whole, tenths),
                        &text);
            add_cells(setup, &cells, &text);
        }
    }
    return answer_with(play, &text, fault);
}

dmk_status answer_rules(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    struct buffer text = {0};
    narrate_rules(play_game(play), play->language, &text);
    return answer_with(play, &text, fault);
}
