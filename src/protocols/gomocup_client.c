/* A gomoku player behind the Gomocup protocol. */
#include <inttypes.h>

#include "gomoku/opening.h"
#include "protocols/client.h"
#include "protocols/gomocup_text.h"

/* An answer to SWAP2BOARD is up to three of our moves, which are then handed out one by one. */
enum { LONGEST_PLAN = 3 };

struct plan {
    int count;
    uint64_t keys[LONGEST_PLAN]; /* of the position that each move is for */
    struct move moves[LONGEST_PLAN];
};

struct gomocup_state {
    bool is_blank; /* it has had START, and no stone since */
    struct bookmark bookmark;
    struct plan plan;
};

static bool is_complaint(struct span word)
{
    return span_is(word, "ERROR") || span_is(word, "UNKNOWN");
}

static dmk_status greet(struct client *client, struct fault *fault)
{
    TRY(client_send(client, "ABOUT\n", fault));
    for (;;) {
        struct span line;
        TRY(client_receive(client, &line, fault));
        struct span rest = line;
        const struct span word = span_take_word(&rest);
        if (!span_is(word, "MESSAGE") && !span_is(word, "DEBUG")) {
            client_set_name(client, gomocup_about_value(line, "name"),
                            gomocup_about_value(line, "version"));
            return DMK_OK;
        }
    }
}

static dmk_status new_game(struct client *client, struct fault *fault)
{
    (void)fault;
    *(struct gomocup_state *)client->state = (struct gomocup_state){0};
    return DMK_OK;
}

/* Getting ready */

static struct move planned_move(const struct plan *plan, const struct position *position)
{
    for (int i = 0; i < plan->count; i++) {
        if (plan->keys[i] == position_key(position)) {
            return plan->moves[i];
        }
    }
    return NO_MOVE;
}

static bool can_be_told_the_turn(const struct gomocup_state *state, const struct record *record)
{
    return bookmark_is_one_behind(state->bookmark, record) &&
           step_is_cell(gomoku_step(record_move(record, record->ply - 1)));
}

static dmk_status check_opening(const struct position *position, struct fault *fault)
{
    const struct stage *stage = gomoku_stage(gomoku_of(&position->setup));
    const bool is_asked_in_swap2 = stage->stones == 0 || stage->task == TASK_CHOOSE;
    if (stage->rule == OPENING_NONE || (stage->rule == OPENING_SWAP2 && is_asked_in_swap2)) {
        return DMK_OK;
    }
    return FAIL(fault, DMK_UNSUPPORTED,
                "the Gomocup protocol has no words for this stage of the opening rule {0}",
                as_phrase(gomoku_opening_names[stage->rule].label));
}

static dmk_status start_board(struct client *client, int size, struct fault *fault)
{
    buffer_printf(&client->out, "START %d\n", size);
    TRY(client_send(client, "", fault));
    for (;;) {
        struct span line;
        TRY(client_receive(client, &line, fault));
        const struct span word = span_take_word(&line);
        if (span_is(word, "OK")) {
            return DMK_OK;
        }
        if (is_complaint(word)) {
            return FAIL(fault, DMK_UNSUPPORTED, "{0} does not play on a board of {1}x{1}: {2}",
                        as_text(client->player->name), as_number(size), as_span(span_trim(line)));
        }
    }
}

/* Some engines add the stones of BOARD to those that they hold, so START always comes first. */
static dmk_status prepare(struct client *client, const struct question *question,
                          struct fault *fault)
{
    struct gomocup_state *state = client->state;
    const struct position *position = record_position(question->record);
    if (move_exists(planned_move(&state->plan, position)) ||
        can_be_told_the_turn(state, question->record)) {
        return DMK_OK;
    }
    TRY(check_opening(position, fault));
    if (state->is_blank) {
        return DMK_OK;
    }
    TRY(start_board(client, position->setup.rows, fault));
    *state = (struct gomocup_state){.is_blank = true};
    buffer_printf(&client->out, "INFO rule %d\nINFO timeout_match %" PRId64 "\n",
                  gomocup_rule_of(position), question->limits.time_left_ms);
    struct span options = span_of_buffer(&client->options);
    for (struct span name, value; player_take_option(&options, &name, &value);) {
        buffer_printf(&client->out, "INFO %.*s %.*s\n", (int)name.length, name.start,
                      (int)value.length, value.start);
    }
    return client_send(client, "", fault);
}

/* Asking */

static void write_limits(const struct limits *limits, struct buffer *out)
{
    /* Engines that know neither of the other limits go by the time, so it is never endless. */
    enum { UNTIMED_TURN_MS = 30000 };
    const int64_t allowed_ms = player_time_in_limits(limits);
    const int64_t untimed_ms = limits->infinite ? INT32_MAX : UNTIMED_TURN_MS;
    buffer_printf(out, "INFO timeout_turn %" PRId64 "\nINFO time_left %" PRId64 "\n",
                  allowed_ms > 0 ? allowed_ms : untimed_ms,
                  limits->time_left_ms > 0 ? limits->time_left_ms : INT32_MAX);
    if (limits->depth > 0) {
        buffer_printf(out, "INFO max_depth %d\n", limits->depth);
    }
    if (limits->nodes > 0) {
        buffer_printf(out, "INFO max_node %" PRIu64 "\n", limits->nodes);
    }
}

static void write_position(const struct gomocup_state *state, const struct record *record,
                           struct buffer *out)
{
    const struct setup *setup = &record_position(record)->setup;
    const struct gomoku *game = gomoku_of(setup);
    if (gomoku_in_opening(game)) {
        gomocup_write_board(record, GOMOCUP_SWAP2_BOARD, out);
    } else if (can_be_told_the_turn(state, record)) {
        buffer_add(out, "TURN ");
        gomocup_write_point(setup, gomoku_step(record_move(record, record->ply - 1)), out);
        buffer_add_char(out, '\n');
    } else if (gomoku_count(game, DMK_EMPTY) == gomoku_cell_count(game)) {
        buffer_add(out, "BEGIN\n");
    } else {
        gomocup_write_board(record, GOMOCUP_BOARD, out);
    }
}

static dmk_status receive_answer(struct client *client, struct span *line, struct fault *fault)
{
    for (;;) {
        TRY(client_receive(client, line, fault));
        struct span rest = *line;
        const struct span word = span_take_word(&rest);
        if (is_complaint(word)) {
            return client_relay_error(*line, fault);
        }
        if (span_is(word, "MESSAGE")) {
            const struct progress progress = gomocup_read_progress(rest);
            client_note_progress(client, &gomocup_spelling, &progress);
        } else if (!span_is(word, "DEBUG") && !span_is(word, "INFO") && !span_is(word, "OK")) {
            return DMK_OK;
        }
    }
}

static bool plan_move(struct plan *plan, struct position *position, const char *text)
{
    struct move move;
    if (plan->count == LONGEST_PLAN ||
        position_read_move(position, span_of(text), NULL, &move, NULL) != DMK_OK) {
        return false;
    }
    plan->keys[plan->count] = position_key(position);
    plan->moves[plan->count++] = move;
    position_play(position, move);
    return true;
}

/* SWAP takes Black, one point takes White and plays it, and two points leave the choice open. */
static bool plan_swap2(struct plan *plan, struct position position, struct span answer)
{
    *plan = (struct plan){0};
    if (span_is(answer, "SWAP")) {
        return plan_move(plan, &position, "black");
    }
    int cells[LONGEST_PLAN];
    int count = 0;
    while (count < LONGEST_PLAN && gomocup_take_point(&position.setup, &answer, &cells[count])) {
        count++;
    }
    const bool chooses = gomoku_stage(gomoku_of(&position.setup))->task == TASK_CHOOSE;
    bool fits = answer.length == 0 && count > 0 &&
                (chooses ? plan_move(plan, &position, count == 1 ? "white" : "add")
                         : count == LONGEST_PLAN);
    for (int i = 0; fits && i < count; i++) {
        fits = cells[i] != DMK_NO_CELL &&
               plan_move(plan, &position, cell_name(&position.setup, cells[i]).text);
    }
    return fits;
}

static dmk_status think(struct client *client, const struct question *question,
                        struct answer *answer, struct fault *fault)
{
    struct gomocup_state *state = client->state;
    const struct position *position = record_position(question->record);
    answer->move = planned_move(&state->plan, position);
    if (move_exists(answer->move)) {
        return DMK_OK;
    }
    write_limits(&question->limits, &client->out);
    write_position(state, question->record, &client->out);
    *state = (struct gomocup_state){0};
    struct span line;
    TRY(client_send(client, "", fault));
    TRY(receive_answer(client, &line, fault));

    if (!gomoku_in_opening(gomoku_of(&position->setup))) {
        TRY(client_read_move(client, &gomocup_spelling, line, &answer->move, fault));
        state->bookmark = bookmark_after(question->record, answer->move);
        return DMK_OK;
    }
    if (!plan_swap2(&state->plan, *position, line)) {
        return FAIL(fault, DMK_REFUSED, "its answer \"{0}\" is illegal at this stage of swap2",
                    as_span(line));
    }
    answer->move = state->plan.moves[0];
    return DMK_OK;
}

static const struct dialect gomocup = {.family = "gomoku",
                                       .has_options = true,
                                       .stop = "YXSTOP\n",
                                       .quit = "END\n",
                                       .state_size = sizeof(struct gomocup_state),
                                       .greet = greet,
                                       .new_game = new_game,
                                       .prepare = prepare,
                                       .think = think};

static dmk_status open_gomocup(struct player *player, struct player_text text, struct fault *fault)
{
    return client_open(player, text, &gomocup, fault);
}

const struct player_kind gomocup_player = {"gomocup", open_gomocup, CLIENT_FUNCTIONS,
                                           .time_allowed = client_time_allowed};
